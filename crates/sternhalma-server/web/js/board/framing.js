// How much of the board a narrow screen shows. Two players seldom go near the side corners, so those can be left
// off its edges, and every hole is larger for it.
import { opposite, pointOf } from "./geometry.js";

/** @import { Scene, Table } from "./types.js" */
/** @typedef {"close" | "wide"} Framing */

// Distances from the middle line, in holes.
/** Further out than this, a peg is not wholly in a close view. */
const EDGE = 4.9;
/** Further out than this, neither is the mark of a destination. */
const EDGE_FOR_MARKS = 5.2;
/** A peg further out than this could soon be there. */
const NEAR_EDGE = 4.4;

/**
 * @param {string} hole
 * @param {Table} table
 */
export const isOffEdge = (hole, { bottom }, edge = EDGE) => Math.abs(pointOf(hole, bottom).x) > edge;

/**
 * It allows for every legal move, so that nothing shifts between picking a peg up and putting it down.
 * @param {Table} table
 * @param {Scene} scene
 * @param {string | undefined} before
 * @returns {Framing | undefined} Nothing for a table that always needs the whole board.
 */
export function framingOf(table, { pegs, moves, trails = [], arrows = [], highlights = [] }, before) {
  const { colours, bottom } = table;
  if ([...colours.keys()].some((corner) => corner !== bottom && corner !== opposite(bottom))) return undefined;
  const hasPegBeyond = (/** @type {number} */ edge) => [...pegs.keys()].some((hole) => isOffEdge(hole, table, edge));
  const marked = [...[...(moves ?? []), ...trails, ...arrows].flatMap(({ route }) => route), ...highlights];
  if (hasPegBeyond(EDGE) || marked.some((hole) => isOffEdge(hole, table, EDGE_FOR_MARKS))) return "wide";
  // Otherwise the view would go in and out with every turn.
  const isSettled = moves && !hasPegBeyond(NEAR_EDGE);
  return before === "wide" && !isSettled ? "wide" : "close";
}
