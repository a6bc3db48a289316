// The first lesson's tasks. Red is to move in each, under the standard rules.
import { isHop } from "../board/chains.js";
import { positionText } from "../board/geometry.js";
import { endsOf, readMove } from "../game/moves.js";

/** @import { LineState } from "../../protocol.js" */

/**
 * @typedef {object} Task
 * @property {"step" | "hop" | "chain" | "lock" | "win" | "block"} name
 * @property {string} position
 * @property {string} answer A route that does it. Its ends are ringed.
 * @property {(line: LineState) => boolean} isDone Whether a legal move did it.
 * @property {string} [refusal] The reason for a refusal that does it instead.
 */

/**
 * @param {string} red
 * @param {string} blue
 */
function position(red, blue) {
  /** @type {(holes: string, corner: number) => [string, number][]} */
  const pegs = (holes, corner) => holes.split(" ").map((hole) => [hole, corner]);
  return positionText(new Map([...pegs(red, 1), ...pegs(blue, 4)]), 1);
}

/** @param {string} answer */
const exactly = (answer) => ({ answer, isDone: (/** @type {LineState} */ line) => line.played[0] === endsOf(answer) });

/** @param {LineState} line */
const isWon = (line) => line.winner === 1;

/** @type {Task[]} */
export const TASKS = [
  {
    name: "step",
    position: position("a1 b1 b2 c1 c2 c3 d1 d2 d3 d4", "n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"),
    answer: "d2-e7",
    isDone: (line) => !isHop(readMove(line.played_routes[0])),
  },
  {
    name: "hop",
    position: position("a1 b1 b2 c1 c2 c3 d1 d3 d4 g6", "h6 n1 n2 n4 o1 o2 o3 p1 p2 q1"),
    ...exactly("g6-i6"),
  },
  {
    name: "chain",
    position: position("a1 b1 b2 c1 c2 c3 d1 e7 f7 j4", "h6 i4 n1 n4 o1 o2 o3 p1 p2 q1"),
    ...exactly("e7-g7-i5-i3-k5"),
  },
  {
    name: "lock",
    position: position("g6 h5 i5 i6 j5 j7 k5 k6 l8 n2", "c2 d2 e6 e7 f5 f7 g4 g8 h7 i3"),
    answer: "n2-m6",
    isDone: () => false,
    refusal: "goal_locked",
  },
  {
    name: "win",
    position: position("j5 n1 n3 n4 o1 o2 o3 p1 p2 q1", "a1 b1 b2 c1 c2 c3 d1 e8 k5 m6"),
    answer: "j5-l5-n2",
    isDone: isWon,
  },
  {
    name: "block",
    position: position("j6 m8 n1 n2 n4 o1 o2 o3 p1 p2", "a1 b1 b2 c1 c2 d1 e6 f6 g7 q1"),
    answer: "m8-n3",
    isDone: isWon,
  },
];
