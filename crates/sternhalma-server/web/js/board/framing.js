// How much of the board a narrow screen shows. Two players seldom go near the side corners, so those can be left
// off its edges, and every hole is larger for it.
import { opposite, pointOf } from "./geometry.js";

/** @import { Scene, Table } from "./types.js" */
/** @typedef {"close" | "wide"} Framing */

/** Holes further than this from the middle line are not wholly in a close view. */
const EDGE = 4.9;
/** A peg further out than this could soon be there. */
const NEAR_EDGE = 3.9;

/**
 * @param {string} hole
 * @param {Table} table
 */
export const isOffEdge = (hole, { bottom }) => Math.abs(pointOf(hole, bottom).x) > EDGE;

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
  const routes = [...(moves ?? []), ...trails, ...arrows].flatMap(({ route }) => route);
  if ([...pegs.keys(), ...routes, ...highlights].some((hole) => isOffEdge(hole, table))) return "wide";
  // Otherwise the view would go in and out with every turn.
  const isSettled = moves && [...pegs.keys()].every((hole) => Math.abs(pointOf(hole, bottom).x) < NEAR_EDGE);
  return before === "wide" && !isSettled ? "wide" : "close";
}
