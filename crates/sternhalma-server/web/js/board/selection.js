// Which peg is picked up, and where the moves that the board was handed let it go.
import { opposite, stepsBetween, tipOf } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Move } from "./types.js" */

/**
 * @typedef {object} Controls What the pointer and the keys may do to the board.
 * @property {Selection} selection
 * @property {() => number} bottom
 * @property {(hole: string) => void} activate
 * @property {(hole: string | undefined) => void} select
 * @property {(hole: string | undefined) => void} showRoute
 * @property {(hole: string, point?: Point) => void} carry
 * @property {(hole: string) => void} focus
 */

/** @param {Move} move */
export const destination = ({ route }) => route[route.length - 1];

export class Selection {
  /** @type {string | undefined} */
  peg;
  /** @type {number | undefined} The corner whose pegs may be picked up. */
  mover;
  /** @type {Move[]} */
  moves = [];

  /** The pegs that have a move, furthest forward first. */
  movable() {
    return this.#forwardFirst([...new Set(this.moves.map(({ route }) => route[0]))]);
  }

  /** Where the selected peg can go, furthest forward first. */
  targets() {
    return this.#forwardFirst(this.moves.filter(({ route }) => route[0] === this.peg).map(destination));
  }

  /** @param {string | undefined} hole */
  moveTo(hole) {
    return this.moves.find((move) => move.route[0] === this.peg && destination(move) === hole);
  }

  /** @param {string[]} holes */
  #forwardFirst(holes) {
    const goal = tipOf(opposite(this.mover ?? 1));
    return holes.sort((a, b) => stepsBetween(a, goal) - stepsBetween(b, goal) || a.localeCompare(b));
  }
}
