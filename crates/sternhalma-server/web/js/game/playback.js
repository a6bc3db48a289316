// Which moment of the game the board shows. It follows the session one animated move at a time,
// or stays where the player has stepped to.
import { PACES, paceOf } from "../pace.js";
import { soundOf } from "../sound.js";
import { PASS, pegsAfter, readMove } from "./moves.js";
import { sharedLength } from "./session.js";

/** @import { Board } from "../board/board.js" */
/** @import { Pegs } from "../board/geometry.js" */
/** @import { Session, Turn } from "./session.js" */

/** Further behind than this, the board jumps ahead. */
const LONGEST_BACKLOG = 8;
const TOSS_MS = 1500;
const PASS_MS = 1100;

export class Playback {
  /** @type {Turn[]} The moves up to the moment shown. */
  shown;
  #moment;
  /** @type {Pegs | undefined} A finisher's pegs must stay on the board until the last has landed. */
  #pegsInFlight;
  #busy = false;
  #endPause = () => {};
  #session;
  #board;
  #listener;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {{ply?: number}} moment How many moves in the player has stepped to. Otherwise the board is live.
   * @param {{onChange: () => void, onTurn: (turn: Turn) => void}} listener
   */
  constructor(session, board, moment, listener) {
    this.#session = session;
    this.#board = board;
    this.#listener = listener;
    this.#moment = moment;
    this.shown = session.line.slice(0, moment.ply);
  }

  get pegs() {
    return this.#pegsInFlight ?? this.shown.at(-1)?.pegs ?? this.#session.start;
  }

  /** The corner to move at the moment shown. */
  get turn() {
    const { line, state } = this.#session;
    return line[this.shown.length]?.corner ?? (state.started ? state.turn : null) ?? undefined;
  }

  /** The last move shown, other than a pass of a corner that is home. */
  get latest() {
    return this.shown.findLast((turn) => !this.#session.isSkipped(turn));
  }

  get isLookingBack() {
    return this.#moment.ply !== undefined;
  }

  /** Whether the board shows the position that the server has. */
  get isCurrent() {
    const { turns, state, pending } = this.#session;
    return !pending && this.shown.length === turns.length && sharedLength(this.shown, state.played) === turns.length;
  }

  get isSettled() {
    return this.isCurrent && !this.#busy;
  }

  get length() {
    return this.#session.line.length;
  }

  /** The number of moves that the board is showing or making for. */
  get ply() {
    return this.#moment.ply ?? this.length;
  }

  /** @param {number} ply From the last move on, the board is live again. */
  stepTo(ply) {
    this.#moment.ply = ply >= this.length ? undefined : Math.max(ply, 0);
    this.hurry();
    this.follow();
  }

  /** Holds the starting position for as long as the coin or die needs. */
  holdForToss() {
    this.shown = [];
    void this.#while(this.#pause(TOSS_MS));
  }

  hurry() {
    this.#board.hurry();
    this.#endPause();
  }

  /** Takes the next step toward the moment that should be shown. */
  follow() {
    const { line } = this.#session;
    if (this.ply >= line.length) this.#moment.ply = undefined;
    if (this.#busy) return this.#listener.onChange();
    const wanted = line.slice(0, this.ply);
    const shared = sharedLength(
      this.shown,
      wanted.map(({ route }) => route),
    );
    const [behind, ahead] = [wanted.length - shared, this.shown.length - shared];
    if (ahead === 0 && behind > 0 && behind <= (this.isLookingBack ? 1 : LONGEST_BACKLOG)) {
      return void this.#advance(wanted[shared], behind);
    }
    const undone = ahead === 1 && behind === 0 ? this.shown[shared].route : PASS;
    this.shown = wanted;
    this.#listener.onChange();
    if (undone === PASS) return;
    const { route, swap } = readMove(undone);
    void this.#while(this.#board.animate({ route: route.reverse(), swap }, { speed: 2 }));
  }

  /**
   * @param {Turn} turn
   * @param {number} backlog
   * @returns {Promise<void> | void}
   */
  #advance(turn, backlog) {
    if (this.#session.isSkipped(turn)) {
      this.shown = [...this.shown, turn];
      return this.follow();
    }
    this.#busy = true;
    this.#pegsInFlight = pegsAfter(this.pegs, turn.route);
    this.shown = [...this.shown, turn];
    this.#listener.onTurn(turn);
    this.#listener.onChange();
    if (turn.route === PASS) return this.#while(this.#pause(PASS_MS / backlog));
    const move = readMove(turn.route);
    const onLanding = soundOf(move);
    const isComputers = this.#session.seat(turn.corner).kind === "computer";
    const pace = PACES[isComputers ? paceOf(this.#session.state.pace_ms) : "normal"];
    return this.#while(this.#board.animate(move, { speed: pace.speed * (0.8 + 0.2 * backlog), onLanding }));
  }

  /** @param {Promise<unknown>} spectacle */
  async #while(spectacle) {
    this.#busy = true;
    await spectacle;
    this.#busy = false;
    this.#pegsInFlight = undefined;
    this.follow();
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#endPause = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
}
