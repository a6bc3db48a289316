// What a press on a hole means: it picks a peg up, hops it on, takes a hop back, or makes the move.
//
// A press on a first hop is ambiguous, since it may be a whole move by two taps or the start of a chain. So if that
// chain could go on toward the goal, the peg rests there for a moment before the move is made.
import { t } from "../i18n.js";
import { preferences } from "../storage.js";
import { announce } from "../ui/announce.js";
import { isHop } from "./chains.js";
import { pegsMoved } from "./geometry.js";
import { Selection } from "./selection.js";

/** @import { Pegs } from "./geometry.js" */
/** @import { Listener, Move, Scene } from "./types.js" */

export const PAUSE_MS = 3000;

export class Hand {
  selection = new Selection();
  /** @type {string[] | undefined} A chain that was walked by hand, and that the host has yet to show. */
  walked;
  /** @type {Pegs} */
  #pegs = new Map();
  #timer = 0;
  #listener;
  #view;

  /**
   * @param {Listener | undefined} listener
   * @param {{draw: () => void, hop: (route: string[], hopsBefore: number) => void}} view
   */
  constructor(listener, view) {
    this.#listener = listener;
    this.#view = view;
  }

  /** The pegs, with the one in hand where it has got to. */
  get pegs() {
    const path = this.walked ?? this.selection.path;
    return path.length > 1 ? pegsMoved(this.#pegs, path[0], path[path.length - 1]) : this.#pegs;
  }

  /** Whether the move will be made by itself in a moment. */
  get isPausing() {
    return this.#timer !== 0;
  }

  /** What to do next, in the middle of a chain. */
  get advice() {
    const { hasHopped, at, options } = this.selection;
    if (!hasHopped) return undefined;
    if (!this.selection.mayStopAt(at)) return t("chain.passing");
    return t(this.isPausing ? "chain.pausing" : options.size > 0 ? "chain.more" : "chain.end");
  }

  /** @param {Scene} scene */
  follow({ pegs, turn, moves, detours = [] }) {
    const { selection } = this;
    const isSame = pegs.size === this.#pegs.size && [...pegs].every(([hole, peg]) => this.#pegs.get(hole) === peg);
    const mover = moves && turn;
    const path = isSame && mover === selection.mover ? selection.path : [];
    if (!isSame) this.walked = undefined;
    if (path.length === 0) this.wait();
    this.#pegs = pegs;
    Object.assign(selection, { mover, moves: moves ?? [], detours });
    selection.hold(path);
  }

  /** @param {string} hole */
  press(hole) {
    const { path, peg, at, mover, options, hasHopped } = this.selection;
    const move = options.get(hole);
    if (hasHopped && hole === at) this.finish();
    else if (hasHopped && path.includes(hole)) this.#retreat(path.indexOf(hole) + 1);
    else if (move) this.#take(move);
    else if (hasHopped) this.#tell();
    else if (hole === peg) this.pick(undefined);
    else if (mover && (this.#pegs.get(hole) === mover || this.selection.movable().includes(hole))) this.pick(hole);
    else this.#listener?.onMiss(hole, this.#pegs.get(peg ?? "") === mover ? peg : undefined);
  }

  /** @param {string | undefined} hole Without one, the peg is put down where it was picked up. */
  pick(hole) {
    this.#hold(hole ? [hole] : []);
    const targets = this.selection.targets();
    if (hole && targets.length === 0) return this.#listener?.onStuck?.();
    if (hole) announce(t("board.selected", { hole, count: targets.length, targets }));
    this.#listener?.onSelect?.();
  }

  /** Takes back the last hop. */
  takeBack() {
    if (this.selection.hasHopped) this.#retreat(this.selection.path.length - 1);
  }

  /** Makes the move that has been hopped so far. */
  finish() {
    const { path, at, hasHopped } = this.selection;
    if (!hasHopped) return;
    if (!this.selection.mayStopAt(at)) return this.#tell();
    this.walked = path;
    void this.#play({ route: path });
  }

  /** Someone who is still busy with the peg is not hurried. */
  wait() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Ends the pause, and says so. */
  linger() {
    if (!this.isPausing) return;
    this.#hold(this.selection.path);
    this.#listener?.onSelect?.();
  }

  /** @param {Move} move */
  #take(move) {
    const { selection } = this;
    const { route } = move;
    const made = selection.path.length - 1;
    const isFirstHop = route.length === 2 && isHop(move);
    const mustWait = made > 0 || (isFirstHop && (preferences().hopByHop || !selection.mayStopAt(route[1])));
    if (!mustWait && !(isFirstHop && selection.couldGoFurther(move))) return void this.#play(move);
    this.#hold(route, !mustWait);
    this.#view.hop(route.slice(made), made);
    this.#tell();
  }

  /** @param {number} length */
  #retreat(length) {
    this.#hold(this.selection.path.slice(0, length));
    if (length > 1) this.#tell();
    else this.pick(this.selection.peg);
  }

  /** @param {Move} move */
  async #play(move) {
    this.pick(undefined);
    try {
      await this.#listener?.onMove(move);
    } finally {
      if (this.walked === move.route) {
        this.walked = undefined;
        this.#view.draw();
      }
    }
  }

  /** @param {string[]} path @param {boolean} [pauses] */
  #hold(path, pauses) {
    this.wait();
    if (pauses) this.#timer = setTimeout(() => this.finish(), PAUSE_MS);
    this.selection.hold(path);
    this.#view.draw();
  }

  #tell() {
    const targets = this.selection.targets();
    const { at: hole } = this.selection;
    announce(t(targets.length > 0 ? "chain.at" : "chain.atEnd", { hole, targets, advice: this.advice }));
    this.#listener?.onSelect?.();
  }
}
