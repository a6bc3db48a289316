// The server's wire types. docs/http.md says which route takes which.
// Generated from /api/openapi.json by `cargo build && npm run protocol`.

export type Wire =
  | Absence
  | Account
  | Action
  | Actions
  | Advice
  | Analysis
  | AnalysisRequest
  | Answer
  | Argument
  | Attempt
  | AttemptResult
  | Blocking
  | BoardSeat
  | BriefGameState
  | BriefSituation
  | BriefState
  | Chances
  | ChartPoint
  | ChartedRating
  | ChatEntry
  | ChatKind
  | Claim
  | ClientMessage
  | Clock
  | Colour
  | Corner
  | Corners
  | Created
  | Decline
  | Deletion
  | Device
  | Entered
  | EntrantClaim
  | EntrantCode
  | EntrantStatus
  | ErrorCode
  | EventBoard
  | EventCreated
  | EventGame
  | EventHoldings
  | EventMessage
  | EventRound
  | EventSeat
  | EventSettings
  | EventStanding
  | EventState
  | EventSystem
  | Export
  | ExportedGame
  | ExportedPlayer
  | Finish
  | FreeChat
  | GameId
  | GameKeys
  | GameRatings
  | GameState
  | GameTerms
  | GoalLock
  | Halt
  | Hint
  | History
  | HistoryMove
  | Holdings
  | Hole
  | Hops
  | Join
  | Joined
  | JudgedAttempt
  | Judgement
  | KeptGame
  | KeptSeats
  | Leader
  | Leaderboard
  | Leads
  | Level
  | Line
  | LineState
  | LosingMove
  | LostSeat
  | Mark
  | MyGames
  | Name
  | NewChat
  | NewEntrant
  | NewEvent
  | NewGame
  | NewLink
  | NewMove
  | NewOffer
  | NewPhrase
  | NewPlayer
  | NewReport
  | NewSeek
  | NewSubscription
  | Offer
  | OfferKind
  | OpenSeek
  | OpenSeeks
  | OwnEntry
  | OwnReport
  | Pace
  | Pause
  | Pegs
  | PendingLink
  | Phrase
  | PlayedMove
  | Position
  | Presence
  | Problem
  | Profile
  | Progress
  | PushState
  | Puzzle
  | PuzzleEntry
  | PuzzleGrade
  | PuzzleHint
  | PuzzleKind
  | PuzzleList
  | Qr
  | QrRequest
  | RatedGame
  | RatedResult
  | Rating
  | Ratings
  | Reach
  | ReclaimAnswer
  | Recovery
  | RecoveryCode
  | Refusal
  | Remark
  | Rename
  | ReportReason
  | Resignation
  | Review
  | ReviewStatus
  | Route
  | Rules
  | Ruleset
  | Ruling
  | Score
  | Seat
  | SeatKind
  | SeatLink
  | SeatRating
  | SeekState
  | SeekTerms
  | ServerInfo
  | ServerMessage
  | SignedIn
  | SignedUp
  | Situation
  | Stall
  | Standing
  | State
  | SubscriptionKeys
  | Substitute
  | Summaries
  | Summary
  | SummaryRequest
  | Teams
  | Termination
  | Timestamp
  | Token
  | Toss
  | Tree
  | TreeMove
  | Undoes
  | Verdict;
/**
 * Why someone does not play a seat that was theirs: they resigned it, they left it to a
 * computer, a computer was seated while they were away, someone else took it by a link, or they ran
 * out of time.
 */
export type Absence = "resigned" | "left" | "away" | "replaced" | "timeout";
/**
 * One line of 1 to 64 characters.
 */
export type Name = string;
/**
 * Milliseconds since 1970.
 */
export type Timestamp = number;
export type Action =
  | "move"
  | "hint"
  | "resign"
  | "reclaim"
  | "takeback"
  | "draw"
  | "rematch"
  | "answer"
  | "concede"
  | "allow_hints"
  | "play_on"
  | "pause";
export type ErrorCode =
  | "malformed"
  | "no_token"
  | "signed_out"
  | "not_your_turn"
  | "not_your_seat"
  | "link_expired"
  | "foreign_host"
  | "foreign_origin"
  | "banned"
  | "help_not_allowed"
  | "not_in_this_game"
  | "chat_off"
  | "phrases_only"
  | "blocked"
  | "suspended"
  | "wrong_recovery"
  | "not_host"
  | "wrong_code"
  | "not_found"
  | "no_such_game"
  | "no_such_player"
  | "no_such_seek"
  | "no_such_event"
  | "no_such_entrant"
  | "wrong_method"
  | "too_slow"
  | "wrong_ply"
  | "stale_version"
  | "not_started"
  | "game_over"
  | "not_over"
  | "no_open_seat"
  | "seat_taken"
  | "seat_in_use"
  | "offer_pending"
  | "no_offer"
  | "nothing_to_take_back"
  | "cannot_draw"
  | "cannot_resign"
  | "cannot_allow_hints"
  | "cannot_play_on"
  | "out_of_time"
  | "paused"
  | "cannot_decide"
  | "name_taken"
  | "name_is_fixed"
  | "round_in_progress"
  | "event_over"
  | "event_full"
  | "entries_closed"
  | "too_few_entrants"
  | "too_large"
  | "bad_seats"
  | "bad_rules"
  | "bad_position"
  | "bad_setting"
  | "bad_name"
  | "bad_chat"
  | "bad_move"
  | "bad_record"
  | "bad_report"
  | "bad_subscription"
  | "no_such_seat"
  | "illegal_move"
  | "game_too_long"
  | "too_long_to_review"
  | "too_many_requests"
  | "too_many_games"
  | "too_many_connections"
  | "too_many_seeks"
  | "too_many_blocks"
  | "too_many_reports"
  | "must_wait"
  | "damaged"
  | "internal"
  | "server_full"
  | "closing"
  | "storage_failed"
  | "outcome_unknown"
  | "disk_full";
/**
 * A move with every hole on its way, such as `c1-e5-g5`.
 */
export type Route = string;
/**
 * Such as `d1`.
 */
export type Hole = string;
export type Corner = number;
export type Argument = string | number;
export type AttemptResult = "unfinished" | "solved" | "failed";
export type Blocking = "fill" | "swap" | "allow";
export type Colour = number;
/**
 * The same for every viewer.
 */
export type BriefGameState = BriefSituation &
  GameTerms & {
    /**
     * By corner, for each seat that is a person's.
     */
    actions: {
      [k: string]: Actions;
    };
    /**
     * With a clock or days, each corner's milliseconds left. The mover's is counted down to `deadline`.
     */
    clocks: {
      [k: string]: number;
    } | null;
    deadline: Timestamp | null;
    first: Corner;
    /**
     * Among strangers, those who have turned on free chat.
     */
    free_chat?: Corner[];
    halt: Halt | null;
    hints: boolean;
    /**
     * For a host who has no seat.
     */
    host_actions: Actions;
    host_seat: Corner | null;
    id: GameId;
    /**
     * The legal moves that would make a rival the winner at once. It is left out if none or all would.
     */
    losing?: LosingMove[];
    move_seconds: number | null;
    /**
     * The chat is turned off.
     */
    muted: boolean;
    offer: Offer | null;
    /**
     * The least time that a computer takes over a move.
     */
    pace_ms: number;
    /**
     * The clock and the computers wait.
     */
    paused: boolean;
    /**
     * Not all of them have, so a message must be a `Phrase`.
     */
    phrases_only?: boolean;
    /**
     * The last six moves at most, oldest first.
     */
    recent: PlayedMove[];
    rematch: GameId | null;
    /**
     * Whether the game may be reviewed and analysed now.
     */
    reviewable: boolean;
    score: Score;
    seats: Seat[];
    /**
     * The corners that have filled every hole that they can reach, but with too few pegs for it to count.
     */
    short_of_pegs: Corner[];
    stall: Stall | null;
    /**
     * The winner's seat is a person's, but a computer won for it.
     */
    stand_in_won: boolean;
    /**
     * Each team, or else each seat, in corner order. It is empty until the game is over.
     */
    standings: Standing[];
    /**
     * False while a seat is open.
     */
    started: boolean;
    toss: Toss | null;
    /**
     * Rises with every change to this state.
     */
    version: number;
    /**
     * Each team is one player, so what is done to one of its seats is done to all.
     */
    whole_teams: boolean;
  };
/**
 * What the rules alone say of a game, stored or not.
 */
export type BriefSituation = BriefState & {
  /**
   * The other hops that a chain may make, each as the peg's hole and the hop's two ends.
   */
  detours?: Hole[][];
  /**
   * Each of `legal` with every hole on its way, in the same order.
   */
  routes: Route[];
  rules: Rules;
  ruleset: Ruleset;
  /**
   * The corners of each team. It is empty in a game without teams.
   */
  teams: Corner[][];
};
export type Termination = "filled" | "stalled" | "resigned" | "agreed" | "timeout" | "aborted" | "adjudicated";
/**
 * The rules that differ from the standard game's.
 */
export type Rules = string;
export type Corners = "open" | "pass";
export type Finish = "first" | "all";
export type GoalLock = "landing" | "turn" | "off";
export type Hops = "short" | "long";
export type Pegs = "10" | "15";
export type Teams = "none" | "2" | "3";
/**
 * Whoever has a game's id can watch it.
 */
export type GameId = string;
/**
 * Why a game that is not over goes no further: it has as many moves as a game may have, or a
 * computer at solitaire has stopped making progress.
 */
export type Halt = "too_long" | "cannot_finish";
export type OfferKind = "takeback" | "draw" | "rematch" | "hints" | "play_on";
/**
 * What a take-back would undo.
 */
export type Undoes = "move" | "resignation" | "draw";
export type SeatKind = "human" | "open" | "computer";
export type Level = number;
export type Toss = "coin" | "die";
export type ChartedRating = Rating & {
  /**
   * After each of the latest games, oldest first.
   */
  history: ChartPoint[];
};
export type ChatKind =
  | "said"
  | "phrase"
  | "free_chat_on"
  | "free_chat_off"
  | "joined"
  | "renamed"
  | "forgotten"
  | "link_issued"
  | "link_withdrawn"
  | "seat_moved"
  | "computer_took_seat"
  | "reclaimed"
  | "reclaim_asked"
  | "reclaim_declined"
  | "resigned"
  | "timed_out"
  | "out_of_time"
  | "declined"
  | "withdrawn"
  | "lapsed"
  | "taken_back"
  | "resignation_lifted"
  | "draw_lifted"
  | "hints_allowed"
  | "played_on";
export type ClientMessage =
  | {
      tokens: string[];
      type: "hello";
    }
  | {
      type: "ping";
    };
/**
 * A secret of ASCII letters and digits: 32 for a seat, and 40 for a player.
 */
export type Token = string;
export type EntrantStatus = "playing" | "left" | "removed";
/**
 * Each row's pegs, and the corner to move.
 */
export type Position = string;
export type EventMessage =
  | {
      event: EventState;
      type: "event";
    }
  | {
      boards: EventBoard[];
      type: "boards";
    }
  | (EventHoldings & {
      type: "entry";
    });
export type EventSystem = "round_robin" | "swiss" | "tables";
/**
 * Games with a clock, and games with days for each move, are rated apart.
 */
export type Pace = "live" | "daily";
export type RatedResult = "loss" | "draw" | "win";
export type ReportReason = "abuse" | "cheating" | "name" | "other";
export type OpenSeek = SeekTerms & {
  id: string;
  made: Timestamp;
  name: Name;
  provisional: boolean;
  rating: number;
};
/**
 * The same for every viewer.
 */
export type GameState = Situation &
  GameTerms & {
    /**
     * By corner, for each seat that is a person's.
     */
    actions: {
      [k: string]: Actions;
    };
    /**
     * With a clock or days, each corner's milliseconds left. The mover's is counted down to `deadline`.
     */
    clocks: {
      [k: string]: number;
    } | null;
    deadline: Timestamp | null;
    first: Corner;
    /**
     * Among strangers, those who have turned on free chat.
     */
    free_chat?: Corner[];
    halt: Halt | null;
    hints: boolean;
    /**
     * For a host who has no seat.
     */
    host_actions: Actions;
    host_seat: Corner | null;
    id: GameId;
    /**
     * The legal moves that would make a rival the winner at once. It is left out if none or all would.
     */
    losing?: LosingMove[];
    move_seconds: number | null;
    /**
     * The chat is turned off.
     */
    muted: boolean;
    offer: Offer | null;
    /**
     * The least time that a computer takes over a move.
     */
    pace_ms: number;
    /**
     * The clock and the computers wait.
     */
    paused: boolean;
    /**
     * Not all of them have, so a message must be a `Phrase`.
     */
    phrases_only?: boolean;
    /**
     * The last six moves at most, oldest first.
     */
    recent: PlayedMove[];
    rematch: GameId | null;
    /**
     * Whether the game may be reviewed and analysed now.
     */
    reviewable: boolean;
    score: Score;
    seats: Seat[];
    /**
     * The corners that have filled every hole that they can reach, but with too few pegs for it to count.
     */
    short_of_pegs: Corner[];
    stall: Stall | null;
    /**
     * The winner's seat is a person's, but a computer won for it.
     */
    stand_in_won: boolean;
    /**
     * Each team, or else each seat, in corner order. It is empty until the game is over.
     */
    standings: Standing[];
    /**
     * False while a seat is open.
     */
    started: boolean;
    toss: Toss | null;
    /**
     * Rises with every change to this state.
     */
    version: number;
    /**
     * Each team is one player, so what is done to one of its seats is done to all.
     */
    whole_teams: boolean;
  };
/**
 * What the rules alone say of a game, stored or not.
 */
export type Situation = State & {
  /**
   * The other hops that a chain may make, each as the peg's hole and the hop's two ends.
   */
  detours?: Hole[][];
  /**
   * Each of `legal` with every hole on its way, in the same order.
   */
  routes: Route[];
  rules: Rules;
  ruleset: Ruleset;
  /**
   * The corners of each team. It is empty in a game without teams.
   */
  teams: Corner[][];
};
export type HistoryMove = PlayedMove & {
  /**
   * From the record that the game was opened from.
   */
  comment: string | null;
  /**
   * After the move.
   */
  position: Position;
};
/**
 * Where a line leads.
 */
export type LineState = Situation & {
  /**
   * Each of `played` with every hole on its way.
   */
  played_routes: Route[];
  /**
   * The position before the first move.
   */
  start: Position;
};
/**
 * How good a move was, from the best verdict to the worst.
 */
export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
export type Leader = Rating & {
  name: Name;
};
export type Mark = "!" | "?" | "!!" | "??" | "!?" | "?!";
export type MyGames = Summaries & {
  /**
   * The `from` of the next page, if there is one.
   */
  next: number | null;
};
export type Summary = GameTerms &
  Progress & {
    id: GameId;
    rematch: GameId | null;
    rules: Rules;
    seats: Seat[];
    /**
     * The corners of each team. It is empty in a game without teams.
     */
    teams: Corner[][];
    updated: Timestamp;
    you: Holdings;
  };
/**
 * What strangers can always say. Each reads it in their own language.
 */
export type Phrase = "hello" | "good_luck" | "nice_move" | "oops" | "thanks" | "good_game";
/**
 * Played under the standard rules.
 */
export type Puzzle = PuzzleEntry & {
  position: Position;
  /**
   * One answer, as routes. A race is played out to its end, with the rival's best replies.
   */
  solution: Route[];
  /**
   * The hops of the longest chain, or else the moves that fill the goal.
   */
  target: number;
};
export type PuzzleGrade = "easy" | "medium" | "hard";
/**
 * The longest chain, finish in so many moves, or the only move that wins the race.
 */
export type PuzzleKind = "chain" | "finish" | "race";
/**
 * "loopback": started without --lan. "proxy": use the page's own origin.
 */
export type Reach = "loopback" | "lan" | "proxy";
export type ReviewStatus = "none" | "running" | "stopped" | "complete";
export type ServerMessage =
  | {
      state: BriefGameState;
      type: "state";
    }
  | (Presence & {
      type: "presence";
    })
  | (Holdings & {
      type: "you";
    })
  | {
      entries: ChatEntry[];
      type: "chat";
    }
  | {
      type: "pong";
    };
export type SignedUp = SignedIn & RecoveryCode;

export interface Account {
  /**
   * The players whom they have blocked.
   */
  blocked: Name[];
  /**
   * Oldest first.
   */
  devices: Device[];
  name: Name;
}
export interface Device {
  /**
   * It is the one that asks.
   */
  current: boolean;
  id: string;
  /**
   * Its browser and system, if it said.
   */
  label: string;
  /**
   * It is told of their turns in daily games.
   */
  notified: boolean;
  /**
   * When it last came back, to within an hour.
   */
  seen: Timestamp;
  since: Timestamp;
}
/**
 * What someone may do now, and the code with which each of the rest would be refused.
 */
export interface Actions {
  allowed: Action[];
  refused: {
    [k: string]: ErrorCode;
  };
}
/**
 * A move that the engine recommends.
 */
export interface Advice {
  /**
   * The play that is expected after it.
   */
  continuation: Route[];
  /**
   * How many moves the mover, or their team, is then ahead. In solitaire, those still needed, as
   * a negative number.
   */
  lead: number;
  /**
   * What is good about the move, unless the rules show it to be a bad one.
   */
  remark: Remark;
  /**
   * The move.
   */
  route: Route;
}
/**
 * Why a move is good or bad, in one sentence. What it says of the board has been checked there by
 * the rules. docs/learning.md lists the codes, and the arguments of each.
 */
export interface Remark {
  code: string;
  count: number | null;
  /**
   * In English, with the players called by their corners.
   */
  message: string;
  peg: Hole | null;
  rival: Corner | null;
  route?: Route | null;
}
export interface Analysis {
  /**
   * Up to three moves, best first.
   */
  best: Advice[];
  chances: Chances;
}
/**
 * By corner, from 0 to 1: each player's chance of finishing first, if they are fairly matched.
 * Partners each have their team's. Whatever is missing from the sum, with each team counted once,
 * is the chance of a draw.
 */
export interface Chances {
  [k: string]: number;
}
export interface AnalysisRequest {
  /**
   * From 1 to 3, the default. Each searches five times as much as the one before.
   */
  effort?: number | null;
  line: Line;
}
/**
 * Moves from a position, in no stored game.
 */
export interface Line {
  /**
   * Each by its ends or by its route.
   */
  moves?: string[] | null;
  /**
   * Two, if left out. A `position` says who plays in it.
   */
  players?: number | null;
  /**
   * Left out, the start for `players`, with corner 1 to move.
   */
  position?: string | null;
  rules?: string | null;
}
export interface Answer {
  accept: boolean;
  /**
   * The offer's `id`.
   */
  offer: number;
}
export interface Attempt {
  /**
   * From the puzzle's position, each by its ends or by its route.
   */
  moves?: string[] | null;
}
export interface BoardSeat {
  colour: Colour;
  /**
   * Whether a device of theirs has the game open.
   */
  connected: boolean;
  corner: Corner;
}
/**
 * What the rules say of a game.
 */
export interface BriefState {
  /**
   * The legal moves.
   */
  legal: string[];
  /**
   * Whether the game has ended.
   */
  over: boolean;
  /**
   * The corners placed so far, or the winning team's.
   */
  places: number[];
  /**
   * The moves so far.
   */
  played?: string[];
  /**
   * The position's text.
   */
  position: string;
  reason: Termination | null;
  /**
   * The corner to move, until the game is over.
   */
  turn: number | null;
  /**
   * The winner of a finished game that was not drawn: of a team, its lowest corner.
   */
  winner: number | null;
}
/**
 * Every rule in force, defaults included.
 */
export interface Ruleset {
  blocking: Blocking;
  corners: Corners;
  finish: Finish;
  goal_lock: GoalLock;
  hops: Hops;
  pegs: Pegs;
  teams: Teams;
}
/**
 * What kind of game it is.
 */
export interface GameTerms {
  clock: Clock | null;
  event: GameId | null;
  move_days: number | null;
  rated: boolean;
  /**
   * The server paired the players, and nobody is the host.
   */
  strangers: boolean;
}
/**
 * Clocks start once every seat has moved.
 */
export interface Clock {
  /**
   * The seconds that each move adds, up to 180.
   */
  increment?: number;
  /**
   * Each seat's time for the game, 15 to 10800.
   */
  seconds: number;
}
export interface LosingMove {
  /**
   * By its ends, as in `legal`.
   */
  move: string;
  /**
   * Who would win, or take the next place.
   */
  winner: Corner;
}
export interface Offer {
  /**
   * The corners that have said yes. For a rematch, so may someone who has a stand-in.
   */
  agreed: Corner[];
  by: Corner;
  /**
   * A host who has no seat made it, and `by` is merely the first corner.
   */
  by_host: boolean;
  corner: Corner | null;
  id: number;
  kind: OfferKind;
  /**
   * For a take-back, the number of moves that would remain.
   */
  ply: number | null;
  undoes: Undoes | null;
  /**
   * The corners that have yet to accept.
   */
  waiting: Corner[];
}
export interface PlayedMove {
  corner: Corner;
  /**
   * The number of moves before this one.
   */
  ply: number;
  route: Route;
}
/**
 * The finished games of a series of rematches, up to and including this one.
 */
export interface Score {
  draws: number;
  games: number;
  /**
   * In the order of `seats`. Each seat of a team has the team's wins.
   */
  wins: number[];
}
export interface Seat {
  absence: Absence | null;
  colour: Colour;
  corner: Corner;
  /**
   * The distance that decides a stalled game.
   */
  distance: number;
  goal: Hole[];
  /**
   * The moves that the computer made for this seat before the game.
   */
  head_start: number;
  /**
   * Hints are allowed for this seat, though not for the whole table.
   */
  hints: boolean;
  kind: SeatKind;
  level: Level | null;
  name: Name | null;
  /**
   * The name is one that its holder has taken on this server, and cannot be changed.
   */
  named: boolean;
  /**
   * Another seat has the same name, so add the colour to it.
   */
  namesake: boolean;
  /**
   * A computer plays a seat that is a person's.
   */
  stand_in: boolean;
  /**
   * Someone who lost this seat has asked its holder to give it back.
   */
  wanted_back: boolean;
}
/**
 * What is left before the game stalls, unless someone makes progress.
 */
export interface Stall {
  leader: Corner | null;
  moves: number;
  /**
   * Whether the players should be warned.
   */
  near: boolean;
  rounds: number;
}
export interface Standing {
  corners: Corner[];
  /**
   * From 1. Those who are level share a place, as all do in a draw.
   */
  place: number;
  resigned: boolean;
  /**
   * The steps that would have brought every peg home on an empty board; 0 for those who finished.
   */
  steps_left: number;
}
export interface ChartPoint {
  at: Timestamp;
  rating: number;
}
export interface Rating {
  deviation: number;
  games: number;
  /**
   * The deviation is over 110.
   */
  provisional: boolean;
  rating: number;
}
export interface ChatEntry {
  at: Timestamp;
  corner: Corner | null;
  kind: ChatKind;
  /**
   * Rises by one with each entry.
   */
  n: number;
  name: Name | null;
  /**
   * The words, for "said"; a `Phrase`, for "phrase"; the offer's kind, for "declined", "withdrawn" and "lapsed"; the
   * move, for "taken_back"; and the new name, for "renamed".
   */
  text: string | null;
}
export interface Claim {
  /**
   * 32 random letters and digits, with which a claim can be repeated. Left out, the server makes one.
   */
  token?: string | null;
}
export interface Created {
  id: GameId;
  /**
   * Holds every "human" seat, and is the game's host.
   */
  token: Token;
}
/**
 * A run of moves over which a player lost most of their chance without making a mistake.
 */
export interface Decline {
  /**
   * The player, who in a team game stands for the team.
   */
  corner: Corner;
  /**
   * Where it begins, as a place in the review's chances: the number of moves before it.
   */
  from: number;
  /**
   * What the player's or the team's own moves in between lost in all, in moves.
   */
  loss: number;
  /**
   * Where it ends, likewise.
   */
  to: number;
}
export interface Deletion {
  /**
   * False if some games have yet to forget the player, which they soon will.
   */
  complete: boolean;
}
export interface Entered {
  entrant: number;
  /**
   * Holds the entrant's seat in each of their games.
   */
  token: Token;
}
export interface EntrantClaim {
  code: string;
  /**
   * As for joining.
   */
  token?: string | null;
}
export interface EntrantCode {
  /**
   * Good for one claim, within 15 minutes.
   */
  code: string;
  /**
   * `/e/{id}#code={code}`
   */
  path: string;
}
/**
 * A game of the latest round, for a screen that shows them all.
 */
export interface EventBoard {
  game: GameId;
  last: Route | null;
  moves: number;
  position: Position;
  seats: BoardSeat[];
  turn: Corner | null;
}
export interface EventCreated {
  id: string;
  /**
   * The host's.
   */
  token: Token;
}
export interface EventGame {
  id: GameId;
  /**
   * As in a `Ruling`. It is null while the game goes on.
   */
  places: number[] | null;
  /**
   * The host gave those places.
   */
  ruled: boolean;
  /**
   * In corner order, which is the order of play.
   */
  seats: EventSeat[];
}
export interface EventSeat {
  entrant: number;
  name: Name;
  /**
   * Won in this round.
   */
  points: number | null;
}
/**
 * What a set of tokens holds in an event.
 */
export interface EventHoldings {
  entrant: OwnEntry | null;
  host: boolean;
}
export interface OwnEntry {
  game: GameId | null;
  /**
   * Oldest first.
   */
  games: GameId[];
  name: Name;
  number: number;
  status: EntrantStatus;
}
/**
 * The same for every viewer.
 */
export interface EventState {
  cannot_join: ErrorCode | null;
  cannot_start: ErrorCode | null;
  chat: boolean;
  clock: Clock | null;
  id: string;
  /**
   * The number of rounds in all.
   */
  length: number;
  name: Name;
  open: boolean;
  over: boolean;
  paused: boolean;
  players: number;
  /**
   * A game is going on.
   */
  playing: boolean;
  round: EventRound | null;
  /**
   * The games of each round so far.
   */
  rounds: GameId[][];
  rules: Rules;
  /**
   * Best first.
   */
  standings: EventStanding[];
  system: EventSystem;
}
export interface EventRound {
  /**
   * Those who have a bye.
   */
  byes: EventSeat[];
  games: EventGame[];
  /**
   * From 1.
   */
  number: number;
  /**
   * Those whose opponent in a round robin had gone.
   */
  walkovers: EventSeat[];
}
export interface EventStanding {
  entrant: number;
  games: number;
  left: boolean;
  name: Name;
  /**
   * The sum over the games that have counted. It breaks ties.
   */
  opponents_points: number;
  points: number;
  /**
   * From 1. Those who are level on both kinds of points share it.
   */
  rank: number;
}
/**
 * Whatever is left out stays as it is.
 */
export interface EventSettings {
  chat?: boolean | null;
  /**
   * Whether people may join.
   */
  open?: boolean | null;
  paused?: boolean | null;
}
export interface Export {
  games: ExportedGame[];
  next: GameId | null;
  player: ExportedPlayer | null;
}
export interface ExportedGame {
  id: GameId;
  record: string;
  /**
   * What the player wrote there.
   */
  said: ChatEntry[];
}
export interface ExportedPlayer {
  /**
   * When they lately made no first move.
   */
  aborts: Timestamp[];
  account: Account;
  /**
   * With every rated game.
   */
  profile: Profile;
  /**
   * Those that they have made, and that are still open.
   */
  reports: OwnReport[];
  seeks: OpenSeek[];
}
export interface Profile {
  /**
   * The latest rated games, newest first.
   */
  games: RatedGame[];
  name: Name;
  ratings: Ratings;
  since: Timestamp;
}
export interface RatedGame {
  change: number;
  ended: Timestamp;
  id: GameId | null;
  opponent: Name | null;
  pace: Pace;
  result: RatedResult;
}
export interface Ratings {
  daily: ChartedRating;
  live: ChartedRating;
}
/**
 * As its maker sees it.
 */
export interface OwnReport {
  about: Name;
  game: GameId | null;
  made: Timestamp;
  note: string | null;
  reason: ReportReason;
}
/**
 * Equal terms have the same JSON.
 */
export interface SeekTerms {
  clock: Clock | null;
  move_days: number | null;
  players: number;
  rated: boolean;
  rules: string;
}
export interface FreeChat {
  on: boolean;
}
export interface GameKeys {
  id: string;
  tokens?: string[] | null;
}
export interface GameRatings {
  /**
   * Empty unless the game is rated.
   */
  seats: SeatRating[];
}
export interface SeatRating {
  /**
   * Null until the game is over, and if it was aborted.
   */
  change: number | null;
  corner: Corner;
  provisional: boolean;
  /**
   * Before the result counted.
   */
  rating: number;
}
/**
 * What the rules say of a game.
 */
export interface State {
  /**
   * The legal moves.
   */
  legal: string[];
  /**
   * Whether the game has ended.
   */
  over: boolean;
  /**
   * The corners placed so far, or the winning team's.
   */
  places: number[];
  /**
   * The moves so far.
   */
  played: string[];
  /**
   * The position's text.
   */
  position: string;
  reason: Termination | null;
  /**
   * The corner to move, until the game is over.
   */
  turn: number | null;
  /**
   * The winner of a finished game that was not drawn: of a team, its lowest corner.
   */
  winner: number | null;
}
export interface Hint {
  advice: Advice;
  /**
   * The position that it is for, in case the game has moved on.
   */
  position: string;
}
export interface History {
  moves: HistoryMove[];
  /**
   * The position before `moves[0]`.
   */
  start: Position;
  version: number;
}
/**
 * What a set of tokens holds in a game.
 */
export interface Holdings {
  /**
   * The seats that they play.
   */
  corners: Corner[];
  host: boolean;
  /**
   * The seats that they played before, and may reclaim. Left out if there are none.
   */
  lost?: LostSeat[];
}
export interface LostSeat {
  cause: Absence;
  corner: Corner;
}
export interface Join {
  /**
   * Left out, the first open seat.
   */
  corner?: number | null;
  name?: string | null;
  /**
   * 32 random letters and digits, with which a repeat takes no second seat. Left out, the server makes one.
   */
  token?: string | null;
}
export interface Joined {
  corner: Corner;
  /**
   * Holds the seat.
   */
  token: Token;
}
export interface JudgedAttempt {
  line: LineState;
  result: AttemptResult;
}
/**
 * What the engine makes of one move of a game.
 */
export interface Judgement {
  /**
   * The engine's move, or theirs if that is as good.
   */
  best: Route;
  /**
   * Who moved.
   */
  corner: Corner;
  /**
   * What it lost against the best, in moves.
   */
  loss: number;
  /**
   * What was wrong with an inaccuracy or worse, and otherwise what was right.
   */
  remark: Remark;
  /**
   * Their move.
   */
  route: Route;
  /**
   * Whether a computer made the move in a person's seat. It then counts for and against nobody.
   */
  stand_in: boolean;
  /**
   * How good their move was.
   */
  verdict: Verdict;
}
export interface KeptGame {
  id: string;
  tokens: string[];
}
export interface KeptSeats {
  /**
   * The latest first.
   */
  games: KeptGame[];
}
export interface Leaderboard {
  daily: Leader[];
  /**
   * Best first, with provisional ratings after all others.
   */
  live: Leader[];
}
/**
 * By corner: how many moves each player is ahead of their nearest rival, or behind the leader as
 * a negative number. Partners each have their team's. It measures the race alone, and so knows
 * nothing of stalls and resignations.
 */
export interface Leads {
  [k: string]: number;
}
export interface Summaries {
  games: Summary[];
}
/**
 * How far a game has got.
 */
export interface Progress {
  halt: Halt | null;
  moves: number;
  over: boolean;
  position: Position;
  reason: Termination | null;
  /**
   * The winner's seat is a person's, but a computer won for it.
   */
  stand_in_won: boolean;
  started: boolean;
  turn: Corner | null;
  winner: Corner | null;
}
export interface NewChat {
  /**
   * Which of the caller's seats speaks. Left out, the first.
   */
  corner?: number | null;
  text: string;
}
export interface NewEntrant {
  name: string;
  /**
   * One of the client's making, as for a seat, so that the request can be repeated.
   */
  token?: string | null;
}
export interface NewEvent {
  clock?: Clock | null;
  name: string;
  /**
   * At a full table: 3, 4 or 6 for `tables`, where it is 4 if left out, and otherwise 2.
   */
  players?: number | null;
  /**
   * From 1 to 30, for `swiss` and `tables`.
   */
  rounds?: number | null;
  rules?: string | null;
  system: EventSystem;
}
export interface NewGame {
  clock?: Clock | null;
  /**
   * In the order of `seats`: different numbers from 1 to 6. By default, each seat's corner.
   */
  colours?: number[] | null;
  /**
   * The corner that starts. Left out, a coin or die decides, unless there is a `position`.
   */
  first?: number | null;
  /**
   * In the order of `seats`: how many moves the computer makes for it beforehand, 0 to 10.
   */
  head_starts?: number[] | null;
  /**
   * Allows hints and analysis during a game with other people.
   */
  hints?: boolean | null;
  /**
   * Instead of either, the days for each move, 1 to 14.
   */
  move_days?: number | null;
  /**
   * A time limit for each person's move, 1 to 3600.
   */
  move_seconds?: number | null;
  /**
   * In the order of `seats`.
   */
  names?: (string | null)[] | null;
  /**
   * The least time that a computer takes over a move, up to 5000, so that people can follow.
   */
  pace_ms?: number | null;
  position?: string | null;
  rules?: string | null;
  /**
   * In the order of `seats`: whether hints are allowed for that seat alone.
   */
  seat_hints?: boolean[] | null;
  /**
   * In corner order: "human", "open" or "computer:N".
   */
  seats: string[];
  /**
   * Each team is one player with several colours. A team's seats must then be alike.
   */
  whole_teams?: boolean | null;
}
export interface NewLink {
  /**
   * Whether the link makes its claimant the host. Left out, it does if it is for the only seat that the host has held.
   */
  host?: boolean | null;
}
export interface NewMove {
  /**
   * By its ends or by its route.
   */
  move: string;
  /**
   * The number of moves already played.
   */
  ply: number;
  /**
   * The version of the state that the sender saw.
   */
  version?: number | null;
}
export interface NewOffer {
  /**
   * For hints, the seat that is to have them. Left out, the caller's.
   */
  corner?: number | null;
  kind: OfferKind;
  /**
   * The version of the state that the sender saw, so that a repeat does not take back twice.
   */
  version?: number | null;
}
export interface NewPhrase {
  phrase: Phrase;
}
export interface NewPlayer {
  name: string;
}
export interface NewReport {
  game?: GameId | null;
  /**
   * For the operator alone.
   */
  note?: string | null;
  reason: ReportReason;
}
export interface NewSeek {
  clock?: Clock | null;
  move_days?: number | null;
  /**
   * 2, 3, 4 or 6. Left out, 2.
   */
  players?: number | null;
  /**
   * Only a game of two can be.
   */
  rated?: boolean | null;
  rules?: string | null;
}
/**
 * A browser's `PushSubscription` as JSON, and a title.
 */
export interface NewSubscription {
  endpoint: string;
  keys: SubscriptionKeys;
  /**
   * Each notification's, in the player's language. Left out, it is "Your turn".
   */
  title?: string | null;
}
/**
 * In base64url.
 */
export interface SubscriptionKeys {
  auth: string;
  p256dh: string;
}
export interface OpenSeeks {
  /**
   * Newest first.
   */
  seeks: OpenSeek[];
}
export interface Pause {
  /**
   * False goes on with the game.
   */
  paused: boolean;
}
/**
 * A seat's link that has not been used.
 */
export interface PendingLink {
  corner: Corner;
  expires: Timestamp;
}
/**
 * Who is there, and what follows from that.
 */
export interface Presence {
  /**
   * The seats whose players are connected.
   */
  corners: Corner[];
  host_away_from: Timestamp | null;
  links: PendingLink[];
  /**
   * The server's clock.
   */
  now: Timestamp;
  /**
   * The seats that the host may give to a computer or make a link for, beside their own.
   */
  unattended: Corner[];
  watchers: number;
}
export interface Problem {
  /**
   * What a translation needs. docs/http.md lists them for each code.
   */
  args: {
    [k: string]: Argument;
  };
  code: ErrorCode;
  /**
   * In English.
   */
  message: string;
}
export interface PushState {
  /**
   * Null unless this device is notified.
   */
  endpoint: string | null;
  /**
   * The `applicationServerKey` to subscribe with, in base64url.
   */
  key: string;
}
export interface PuzzleEntry {
  grade: PuzzleGrade;
  kind: PuzzleKind;
  number: number;
}
export interface PuzzleHint {
  /**
   * The most of the attempt's moves after which a move is still to be found that solves the puzzle.
   */
  after: number;
  /**
   * That move.
   */
  route: Route;
}
export interface PuzzleList {
  /**
   * In the order of their numbers, which run from 1.
   */
  puzzles: PuzzleEntry[];
}
/**
 * Draw `path` in black on a white square `size` wide. The margin is included.
 */
export interface Qr {
  path: string;
  size: number;
}
export interface QrRequest {
  text: string;
}
export interface ReclaimAnswer {
  accept: boolean;
}
export interface Recovery {
  name: string;
  /**
   * Letter case, spaces and hyphens do not matter.
   */
  recovery: string;
}
export interface RecoveryCode {
  /**
   * It signs in another device. The server keeps only its hash.
   */
  recovery: string;
}
export interface Refusal {
  error: Problem;
}
export interface Rename {
  /**
   * Empty for no name.
   */
  name: string;
}
export interface Resignation {
  /**
   * Left out, the seat to move if it is the caller's, or else the caller's first.
   */
  corner?: number | null;
  /**
   * Whether the caller agrees, for all their seats, that the team resigns. Left out, they do unless they name a corner.
   */
  team?: boolean | null;
  /**
   * The version of the state that the sender saw.
   */
  version?: number | null;
}
export interface Review {
  /**
   * By corner, from 0 to 100, over the moves that each player made themselves.
   */
  accuracy: {
    [k: string]: number;
  };
  /**
   * Before each of `moves`, and in a complete review after the last too.
   */
  chances: Chances[];
  /**
   * Where those players lost the game by small steps. It is empty until the review is complete.
   */
  declines: Decline[];
  /**
   * At the same moments as `chances`. Left out if empty, as it is in an older review.
   */
  leads?: Leads[];
  /**
   * The three errors that mattered most, as places in `moves`: people's, if people played.
   */
  moments: number[];
  /**
   * One for each move so far.
   */
  moves: Judgement[];
  /**
   * An earlier version made it, and starting the review makes a truer one. Left out if false.
   */
  outdated?: boolean;
  status: ReviewStatus;
  /**
   * The number of moves in the game.
   */
  total: number;
}
export interface Ruling {
  /**
   * For each seat, from 1, with the same place for those who are level. If it is empty, the game
   * does not count. Left out, a game is decided as it stands, or has the result that it ended with.
   */
  places?: number[] | null;
}
export interface SeatLink {
  /**
   * `/g/{id}#seat={token}`
   */
  path: string;
  /**
   * Good for one claim, within a day.
   */
  token: Token;
}
export interface SeekState {
  game: GameId | null;
  id: string;
}
export interface ServerInfo {
  /**
   * Origins for other devices, the likeliest first. Empty unless `reach` is "lan" and there is a network.
   */
  addresses: string[];
  name: string;
  reach: Reach;
  version: string;
}
export interface SignedIn {
  /**
   * As it was first written.
   */
  name: Name;
  /**
   * This device's. It holds all the player's seats.
   */
  token: Token;
}
export interface Substitute {
  /**
   * 1 to 8. Left out, 3.
   */
  level?: number | null;
}
export interface SummaryRequest {
  /**
   * At most 100.
   */
  games: GameKeys[];
}
/**
 * A game with its variations and comments, in no stored game.
 */
export interface Tree {
  /**
   * One for each seat, in corner order, and all different.
   */
  colours?: Colour[] | null;
  /**
   * On the starting position.
   */
  comment?: string | null;
  /**
   * Each after its parent.
   */
  moves: TreeMove[];
  /**
   * Whether the game had ended when it was read. In a request it changes nothing.
   */
  over?: boolean;
  /**
   * Before the first move. Left out, the start for two players, with corner 1 to move.
   */
  position?: string | null;
  rules?: string | null;
  /**
   * The rest of the record that the tree was read from. Send it back to keep the tags and the result.
   */
  source?: string | null;
}
export interface TreeMove {
  /**
   * Whether it begins a variation. Any move does if another already goes on with its parent's line.
   */
  branches?: boolean;
  comment?: string | null;
  mark?: Mark | null;
  /**
   * The place in `moves` of the move before it, from 0. A first move has none.
   */
  parent?: number | null;
  /**
   * The comment before the first move of a variation.
   */
  preface?: string | null;
  /**
   * A request may give only its ends.
   */
  route: string;
}
