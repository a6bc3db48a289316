// What a board is handed, and what it reports. Only the type checker reads this file.
/** @import { Colour } from "./colours.js" */
/** @import { Pegs, Point } from "./geometry.js" */

/** @typedef {{colours: Map<number, Colour>, bottom: number, pegsEach: number, teams?: number[][]}} Table Who plays, seen from where. */
/** @typedef {{route: string[], swap?: boolean}} Move */
/**
 * @typedef {object} Line
 * @property {string[]} route
 * @property {number} corner
 * @property {"advice" | "later"} [kind] Of an arrow: the engine's move, in a colour that no player has, or a later move.
 */

/**
 * @typedef {object} Scene
 * @property {Pegs} pegs
 * @property {number} [turn] The corner to move.
 * @property {Move[]} [moves] Its legal moves. Given only while the person at this board may move.
 * @property {string[][]} [detours] The hops that those leave out, each as the peg's hole and the hop's ends.
 * @property {boolean} [beacon] Whether to light the board in the mover's colour, for people who sit around it.
 * @property {Line[]} [trails] Moves just made.
 * @property {Line[]} [arrows] Moves to point out.
 * @property {string[]} [highlights] Holes to ring.
 */

/**
 * @typedef {object} Listener
 * @property {(move: Move) => unknown} onMove One of the scene's moves was chosen. A peg that was hopped there by hand
 *   stays there until the promise that this returns is settled.
 * @property {(hole: string, selected: string | undefined) => void} onMiss A press chose no peg and no move.
 * @property {() => void} [onSelect] A peg was picked up, hopped on or put down.
 * @property {() => void} [onStuck] The peg that was picked up has no move.
 */

/**
 * @typedef {object} Controls What the pointer and the keys may do to the board, beside what a hand does.
 * @property {() => number} bottom
 * @property {(hole: string | undefined) => void} showRoute
 * @property {(hole: string, point?: Point) => void} carry
 * @property {(hole: string) => void} focus
 */

export {};
