// The server's wire types. docs/http.md says which route takes which.
// Corners are 1 to 6, holes are "d1", and moves are "d1-e5", "c1-e5-g5", "m5=n1" or "pass".
// Generated from src/protocol by `UPDATE_PROTOCOL=1 cargo test --workspace --lib typescript`.

export type NewGame = {
/**
 * In corner order: "human", "open" or "computer:N".
 */
seats: Array<string>, rules?: string, position?: string,
/**
 * The corner that starts. Left out, a coin or die decides, unless there is a `position`.
 */
first?: number,
/**
 * In the order of `seats`.
 */
names?: Array<string | null>,
/**
 * In the order of `seats`: different numbers from 1 to 6. By default, each seat's corner.
 */
colours?: Array<number>,
/**
 * A time limit for each person's move, 1 to 3600.
 */
move_seconds?: number,
/**
 * The least time that a computer takes over a move, up to 5000, so that people can follow.
 */
pace_ms?: number,
/**
 * Allows hints and analysis during a game with other people.
 */
hints?: boolean, };

export type Join = { name?: string,
/**
 * Left out, the first open seat.
 */
corner?: number,
/**
 * 32 random letters and digits, with which a repeat takes no second seat. Left out, the server makes one.
 */
token?: string, };

export type NewMove = {
/**
 * By its ends or by its route.
 */
move: string,
/**
 * The number of moves already played.
 */
ply: number,
/**
 * The version of the state that the sender saw.
 */
version?: number, };

export type Resignation = {
/**
 * Left out, the seat to move if it is the caller's, or else the caller's first.
 */
corner?: number, };

export type NewOffer = { kind: OfferKind, };

export type Answer = {
/**
 * The offer's `id`.
 */
offer: number, accept: boolean, };

export type NewChat = { text: string,
/**
 * Which of the caller's seats speaks. Left out, the first.
 */
corner?: number, };

export type Rename = {
/**
 * Empty for no name.
 */
name: string, };

export type Substitute = {
/**
 * 1 to 8. Left out, 3.
 */
level?: number, };

export type SummaryRequest = {
/**
 * At most 100.
 */
games: Array<GameKeys>, };

export type GameKeys = { id: string, tokens?: Array<string>, };

export type QrRequest = { text: string, };

export type GameState = { id: string,
/**
 * Rises with every change to this state.
 */
version: number,
/**
 * The last six moves at most, oldest first.
 */
recent: Array<PlayedMove>,
/**
 * False while a seat is open.
 */
started: boolean, seats: Array<Seat>, first: number,
/**
 * How `first` was drawn; null when it was named.
 */
toss: Toss | null,
/**
 * Null when the game is over or cannot stall.
 */
stall: Stall | null, offer: Offer | null, move_seconds: number | null,
/**
 * When a computer moves for the person to move, in the server's milliseconds (see `now`).
 */
deadline: number | null, hints: boolean,
/**
 * The game that follows this one. The same tokens hold the same seats there.
 */
rematch: string | null, position: string, turn: number | null, played: Array<string>, legal: Array<string>, over: boolean, winner: number | null, places: Array<number>, reason: Reason | null,
/**
 * Each of `legal` with every hole on its way, in the same order.
 */
routes: Array<string>, rules: string, ruleset: Ruleset, };

/**
 * Why a game ended: "filled", "stalled", "resigned" or "agreed".
 */
export type Reason = "filled" | "stalled" | "resigned" | "agreed";

export type Toss = "coin" | "die";

/**
 * Every rule in force, defaults included.
 */
export type Ruleset = { blocking: "fill" | "swap" | "allow", goal_lock: "landing" | "turn" | "off", corners: "open" | "pass", hops: "short" | "long", pegs: "10" | "15", finish: "first" | "all", };

/**
 * What is left before the game stalls, unless someone makes progress.
 */
export type Stall = { moves: number, rounds: number, };

export type PlayedMove = {
/**
 * The number of moves before this one.
 */
ply: number, corner: number, route: string, };

export type Seat = { corner: number, kind: SeatKind, name: string | null, colour: number, level: number | null,
/**
 * A computer plays a seat that was a person's.
 */
stand_in: boolean, goal: Array<string>,
/**
 * The distance that decides a stalled game.
 */
distance: number, };

export type SeatKind = "human" | "open" | "computer";

export type Offer = { id: number, kind: OfferKind, by: number,
/**
 * The corners that have yet to accept.
 */
waiting: Array<number>,
/**
 * For a take-back, the number of moves that would remain.
 */
ply: number | null, };

export type OfferKind = "takeback" | "draw" | "rematch";

export type Created = { id: string,
/**
 * Holds every "human" seat, and is the game's host.
 */
token: string, };

export type Joined = { token: string, corner: number, };

export type SeatLink = { token: string,
/**
 * `/g/{id}#seat={token}`
 */
path: string, };

/**
 * What a set of tokens may do in a game.
 */
export type Holdings = { corners: Array<number>, host: boolean, };

export type History = { version: number,
/**
 * The position before `moves[0]`.
 */
start: string, moves: Array<HistoryMove>, };

export type HistoryMove = { ply: number, corner: number, route: string,
/**
 * After the move.
 */
position: string,
/**
 * From the record that the game was opened from.
 */
comment: string | null, };

export type Summaries = { games: Array<Summary>, };

export type Summary = { id: string, seats: Array<Seat>, rules: string, position: string, moves: number, started: boolean, turn: number | null, over: boolean, winner: number | null, reason: Reason | null,
/**
 * Milliseconds since 1970.
 */
updated: number, you: Holdings, };

export type ServerInfo = { name: string, version: string,
/**
 * "loopback": started without --lan. "proxy": use the page's own origin.
 */
reach: Reach,
/**
 * Origins for other devices, the likeliest first. Empty unless `reach` is "lan" and there is a network.
 */
addresses: Array<string>, };

export type Reach = "loopback" | "lan" | "proxy";

/**
 * Draw `path` in black on a white square `size` wide. The margin is included.
 */
export type Qr = { size: number, path: string, };

/**
 * Moves from a position, in no stored game.
 */
export type Line = {
/**
 * Left out, the start for `players`, with corner 1 to move.
 */
position?: string,
/**
 * Two, if left out. A `position` says who plays in it.
 */
players?: number, rules?: string,
/**
 * Each by its ends or by its route.
 */
moves?: Array<string>, };

/**
 * Where a line leads.
 */
export type LineState = {
/**
 * The position before the first move.
 */
start: string,
/**
 * Each of `played` with every hole on its way.
 */
played_routes: Array<string>, position: string, turn: number | null, played: Array<string>, legal: Array<string>, over: boolean, winner: number | null, places: Array<number>, reason: Reason | null,
/**
 * Each of `legal` with every hole on its way, in the same order.
 */
routes: Array<string>, rules: string, ruleset: Ruleset, };

export type Hint = {
/**
 * The position that it is for, in case the game has moved on.
 */
position: string, advice: Advice, };

/**
 * A move that the engine recommends.
 */
export type Advice = { route: string,
/**
 * The play that is expected after it.
 */
continuation: Array<string>,
/**
 * How many moves the mover is then ahead. In solitaire, those still needed, as a negative number.
 */
lead: number, remark: Remark, };

/**
 * One sentence about a move. docs/learning.md lists the codes, and the arguments of each.
 */
export type Remark = { code: string,
/**
 * In English.
 */
message: string, peg: string | null, rival: number | null, count: number | null, };

export type AnalysisRequest = { line: Line,
/**
 * From 1 to 3, the default. Each searches five times as much as the one before.
 */
effort?: number, };

export type Analysis = {
/**
 * Up to three moves, best first.
 */
best: Array<Advice>, chances: Chances, };

/**
 * By corner, from 0 to 1: the chance that each player still on the board is the next to finish.
 */
export type Chances = Record<number, number | undefined>;

/**
 * The database keeps this too, so a new field needs a default.
 */
export type Review = { status: ReviewStatus,
/**
 * The number of moves in the game.
 */
total: number,
/**
 * One for each move so far.
 */
moves: Array<Judgement>,
/**
 * Before each of `moves`, and in a complete review after the last too.
 */
chances: Array<Chances>,
/**
 * By corner, from 0 to 100.
 */
accuracy: Record<number, number | undefined>,
/**
 * The three errors that mattered most, as places in `moves`: people's, if people played.
 */
moments: Array<number>, };

export type ReviewStatus = "none" | "running" | "stopped" | "complete";

export type Judgement = { corner: number, route: string,
/**
 * The engine's move, or `route` if that is as good.
 */
best: string, verdict: Verdict,
/**
 * In moves.
 */
loss: number,
/**
 * What was wrong with an inaccuracy or worse, and otherwise what was right.
 */
remark: Remark, };

/**
 * "best", "good", "inaccuracy", "mistake" or "blunder".
 */
export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type ClientMessage = { "type": "hello", tokens: Array<string>, } | { "type": "ping" };

export type ServerMessage = { "type": "state", state: GameState, } | { "type": "presence", corners: Array<number>, watchers: number, now: number, } | { "type": "you" } & Holdings | { "type": "chat", entries: Array<ChatEntry>, } | { "type": "pong" };

export type ChatEntry = {
/**
 * Rises by one with each entry.
 */
n: number,
/**
 * Milliseconds since 1970.
 */
at: number, kind: ChatKind,
/**
 * Whom it is from or about; null for a host who has no seat.
 */
corner: number | null,
/**
 * The words, for "said"; the offer's kind, for "declined".
 */
text: string | null, };

export type ChatKind = "said" | "joined" | "link_issued" | "seat_moved" | "computer_took_seat" | "resigned" | "timed_out" | "declined" | "taken_back";

export type PuzzleList = {
/**
 * In the order of their numbers, which run from 1.
 */
puzzles: Array<PuzzleEntry>, };

export type PuzzleEntry = { number: number, kind: PuzzleKind, grade: PuzzleGrade, };

/**
 * The longest chain, finish in so many moves, or the only move that wins the race.
 */
export type PuzzleKind = "chain" | "finish" | "race";

export type PuzzleGrade = "easy" | "medium" | "hard";

/**
 * Played under the standard rules.
 */
export type Puzzle = { number: number, kind: PuzzleKind, grade: PuzzleGrade, position: string,
/**
 * The hops of the longest chain, or else the moves that fill the goal.
 */
target: number,
/**
 * One answer, as routes. A race is played out to its end, with the rival's best replies.
 */
solution: Array<string>, };

export type Attempt = {
/**
 * From the puzzle's position, each by its ends or by its route.
 */
moves?: Array<string>, };

export type JudgedAttempt = { result: AttemptResult, line: LineState, };

export type AttemptResult = "unfinished" | "solved" | "failed";

export type Refusal = { error: Problem, };

export type Problem = { code: ErrorCode,
/**
 * In English.
 */
message: string,
/**
 * What a translation needs. docs/http.md lists them for each code.
 */
args: { [key in string]: Argument }, };

export type Argument = string | number;

export type ErrorCode = "malformed" | "no_token" | "not_your_turn" | "not_your_seat" | "link_expired" | "foreign_host" | "foreign_origin" | "help_not_allowed" | "not_found" | "no_such_game" | "wrong_method" | "too_slow" | "wrong_ply" | "stale_version" | "not_started" | "game_over" | "not_over" | "no_open_seat" | "seat_taken" | "seat_in_use" | "offer_pending" | "no_offer" | "nothing_to_take_back" | "cannot_draw" | "cannot_resign" | "too_large" | "bad_seats" | "bad_rules" | "bad_position" | "bad_setting" | "bad_name" | "bad_chat" | "bad_move" | "bad_record" | "no_such_seat" | "illegal_move" | "game_too_long" | "too_long_to_review" | "too_many_requests" | "too_many_games" | "too_many_connections" | "damaged" | "internal" | "server_full" | "closing" | "storage_failed" | "disk_full";
