// The server's wire types. docs/http.md says which route takes which.
// Corners are 1 to 6, holes are "d1", and moves are "d1-e5", "c1-e5-g5", "m5=n1" or "pass".

export type NewGame = {
  /** In corner order: "human", "open" or "computer:N". */
  seats: Array<string>,
  rules?: string,
  position?: string,
  /** Left out, a coin or die decides. */
  first?: number,
  /** In the order of `seats`. */
  names?: Array<string | null>,
  /** In the order of `seats`: different numbers from 1 to 6. By default a seat's colour is its corner. */
  colours?: Array<number>,
  /** A time limit for each person's move, 1 to 3600. */
  move_seconds?: number,
  /** The least time that a computer takes over a move, up to 5000, so that people can follow. Default 0. */
  pace_ms?: number,
  /** Allows hints and analysis during a game with other people. */
  hints?: boolean,
};
export type Created = { id: string, token: string };
export type Join = { name?: string, corner?: number };
export type Joined = { token: string, corner: number };
export type NewMove = { move: string, ply: number, version?: number };
export type Resignation = { corner?: number };
export type NewOffer = { kind: OfferKind };
export type Answer = { offer: number, accept: boolean };
export type NewChat = { text: string, corner?: number };
export type Rename = { name: string };
export type Substitute = { level?: number };
export type SeatLink = { token: string, /** "/g/{id}#seat={token}" */ path: string };

export type GameState = {
  id: string,
  version: number,
  position: string,
  turn: number | null,
  played: Array<string>,
  legal: Array<string>,
  over: boolean,
  winner: number | null,
  places: Array<number>,
  reason: Reason | null,
  /** Each of `legal` with every hole on its way, in the same order. */
  routes: Array<string>,
  /** The last six moves at most, oldest first. */
  recent: Array<PlayedMove>,
  /** False while a seat is open. */
  started: boolean,
  seats: Array<Seat>,
  first: number,
  /** How `first` was drawn; null when it was named. */
  toss: Toss | null,
  rules: string,
  ruleset: Ruleset,
  /** Holes that hold someone else's peg in a player's goal. */
  blockers: Array<string>,
  /** Null when the game is over or cannot stall. */
  stall: Stall | null,
  offer: Offer | null,
  move_seconds: number | null,
  /** When a computer moves for the person to move, in the server's milliseconds (see `now`). */
  deadline: number | null,
  hints: boolean,
  /** The game that follows this one. The same tokens hold the same seats there. */
  rematch: string | null,
};
export type Reason = "filled" | "stalled" | "resigned" | "agreed";
export type Toss = "coin" | "die";
export type Ruleset = {
  blocking: "fill" | "swap" | "allow",
  goal_lock: "landing" | "turn" | "off",
  corners: "open" | "pass",
  hops: "short" | "long",
  pegs: "10" | "15",
  finish: "first" | "all",
};
/** What is left before the game stalls, unless someone makes progress. */
export type Stall = { moves: number, rounds: number };
export type PlayedMove = { /** Moves played before this one. */ ply: number, corner: number, route: string };
export type SeatKind = "human" | "open" | "computer";
export type Seat = {
  corner: number,
  kind: SeatKind,
  name: string | null,
  colour: number,
  level: number | null,
  /** A computer plays a seat that was a person's. */
  stand_in: boolean,
  goal: Array<string>,
  /** The distance that decides a stalled game. */
  distance: number,
};
export type OfferKind = "takeback" | "draw" | "rematch";
export type Offer = {
  id: number,
  kind: OfferKind,
  by: number,
  /** The corners that have yet to accept. */
  waiting: Array<number>,
  /** For a take-back, the number of moves that would remain. */
  ply: number | null,
};

export type History = {
  version: number,
  /** The position before `moves[0]`. */
  start: string,
  moves: Array<HistoryMove>,
};
export type HistoryMove = { ply: number, corner: number, route: string, /** After the move. */ position: string, comment: string | null };

/** What a set of tokens may do in a game. */
export type Holdings = { corners: Array<number>, host: boolean };

export type SummaryRequest = { games: Array<GameKeys> };
export type GameKeys = { id: string, tokens?: Array<string> };
export type Summaries = { games: Array<Summary> };
export type Summary = {
  id: string,
  seats: Array<Seat>,
  rules: string,
  position: string,
  moves: number,
  started: boolean,
  turn: number | null,
  over: boolean,
  winner: number | null,
  reason: Reason | null,
  /** Milliseconds since 1970. */
  updated: number,
  you: Holdings,
};

export type Reach = "loopback" | "lan" | "proxy";
export type ServerInfo = {
  name: string,
  version: string,
  /** Differs for each launch. */
  instance: string,
  /** "loopback": started without --lan. "proxy": use the page's own origin. */
  reach: Reach,
  /** Origins for other devices, the likeliest first. Empty unless `reach` is "lan" and there is a network. */
  addresses: Array<string>,
};
export type QrRequest = { text: string };
/** Draw `path` in black on a white square `size` wide. The margin is included. */
export type Qr = { size: number, path: string };

export type ChatKind = "said" | "joined" | "link_issued" | "seat_moved" | "computer_took_seat" | "resigned" | "timed_out" | "declined" | "taken_back";
export type ChatEntry = {
  /** Rises by one with each entry. */
  n: number,
  at: number,
  kind: ChatKind,
  /** Whom it is from or about; null for a host who has no seat. */
  corner: number | null,
  /** The words, for "said"; the offer's kind, for "declined". */
  text: string | null,
};

export type ClientMessage = { type: "hello", tokens: Array<string> } | { type: "ping" };
export type ServerMessage =
  | { type: "state", state: GameState }
  | { type: "presence", corners: Array<number>, watchers: number, now: number }
  | { type: "you", corners: Array<number>, host: boolean }
  | { type: "chat", entries: Array<ChatEntry> }
  | { type: "pong" };

export type Refusal = { error: Problem };
export type Problem = { code: ErrorCode, message: string, args: { [key: string]: string | number } };
export type ErrorCode = string;
