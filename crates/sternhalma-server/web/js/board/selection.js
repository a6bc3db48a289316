// Which peg is picked up, how far it has hopped, and where the moves that the board was handed let it go.
import { hopsOf, waysOn } from "./chains.js";
import { opposite, stepsBetween, tipOf } from "./geometry.js";

/** @import { Move } from "./types.js" */

/** @param {Move} move */
const destination = ({ route }) => route[route.length - 1];

export class Selection {
  /** @type {number | undefined} The corner whose pegs may be picked up. */
  mover;
  /** @type {Move[]} */
  moves = [];
  /** @type {string[][]} */
  detours = [];
  /** @type {string[]} Where the picked peg was, and each hole that it has hopped to since. */
  path = [];
  /** @type {Map<string, Move>} What a press on each hole would make of the move. */
  options = new Map();

  /** @returns {string | undefined} */
  get peg() {
    return this.path[0];
  }

  /** Where that peg is now. */
  get at() {
    return this.path.at(-1);
  }

  get hasHopped() {
    return this.path.length > 1;
  }

  /** @param {string[]} path */
  hold(path) {
    this.path = path;
    const [peg] = path;
    const moves = this.hasHopped ? [] : this.moves;
    const hops = hopsOf(peg, this.moves, this.detours);
    /** @param {string[]} route */
    const leadsOn = (route) => [...waysOn(route, hops).keys()].some((hole) => this.mayStopAt(hole));
    const chains = [...waysOn(path, hops)].filter(
      ([hole, route]) => this.mayStopAt(hole) || (route.length === path.length + 1 && leadsOn(route)),
    );
    this.options = new Map(chains.map(([hole, route]) => [hole, { route }]));
    for (const move of moves) {
      if (move.route[0] === peg) this.options.set(destination(move), move);
      else if (move.swap && destination(move) === peg) this.options.set(move.route[0], move);
    }
  }

  /**
   * Some rules let a chain pass through holes in which it may not end.
   * @param {string | undefined} hole
   */
  mayStopAt(hole) {
    return this.moves.some((move) => move.route[0] === this.peg && destination(move) === hole);
  }

  /**
   * Whether more hops would take the peg nearer its goal than this route does.
   * @param {Move} move
   */
  couldGoFurther(move) {
    const further = [...waysOn(move.route, hopsOf(move.route[0], this.moves, this.detours)).keys()];
    return further.some((hole) => this.mayStopAt(hole) && this.#toGo(hole) < this.#toGo(destination(move)));
  }

  /** The pegs that have a move, furthest forward first, and then those that can be swapped with. */
  movable() {
    if (this.hasHopped) return this.path.slice(-1);
    const blockers = this.moves.filter(({ swap }) => swap).map(destination);
    return [...this.#forwardFirst([...new Set(this.moves.map(({ route }) => route[0]))]), ...new Set(blockers)];
  }

  /** Where the picked peg can go, furthest forward first. */
  targets() {
    return this.#forwardFirst([...this.options.keys()]);
  }

  /** @param {string} hole */
  #toGo(hole) {
    return stepsBetween(hole, tipOf(opposite(this.mover ?? 1)));
  }

  /** @param {string[]} holes */
  #forwardFirst(holes) {
    return holes.sort((a, b) => this.#toGo(a) - this.#toGo(b) || a.localeCompare(b));
  }
}
