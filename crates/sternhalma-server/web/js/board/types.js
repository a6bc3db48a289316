// What a board is handed, and what it reports. Only the type checker reads this file.
/** @import { Colour } from "./colours.js" */
/** @import { Pegs } from "./geometry.js" */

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
 * @property {Line[]} [trails] Moves just made.
 * @property {Line[]} [arrows] Moves to point out.
 * @property {string[]} [highlights] Holes to ring.
 */

/**
 * @typedef {object} Listener
 * @property {(move: Move) => void} onMove One of the scene's moves was chosen.
 * @property {(hole: string, selected: string | undefined) => void} onMiss A press chose no peg and no move.
 * @property {() => void} [onSelect] A peg was picked up or put down.
 * @property {() => void} [onStuck] The peg that was picked up has no move.
 */

export {};
