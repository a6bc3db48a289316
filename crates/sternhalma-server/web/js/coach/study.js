// What is on the analysis board, as data: where it comes from, and its address.
import { CORNERS, cornersIn } from "../board/geometry.js";
import { endsOf } from "../game/moves.js";
import { gameRoutes, readTree } from "../network.js";
import { newId, studies } from "./kept.js";
import { addMove, childrenIn, lineThrough, promote } from "./tree.js";

/** @import * as Wire from "../../protocol.js" */
/** @typedef {{colours: number[], bottom: number | undefined}} Look A colour for each corner, and the nearest corner. */

/**
 * @typedef {object} Study
 * @property {string} id
 * @property {Wire.Tree & {position: string, rules: string}} tree
 * @property {import("./tree.js").Node} via The line that is stepped through is this move's.
 * @property {number} ply How many of that line's moves are on the board.
 * @property {number} [bottom]
 * @property {string} [game] The id of the game that it was opened from.
 * @property {number} [changed] When it was last kept.
 */

/**
 * Each corner's colour: the one asked for, or else one that is left.
 * @param {number[]} wanted
 */
export function palette(wanted) {
  const isGood = (/** @type {number} */ index) =>
    CORNERS.includes(wanted[index]) && wanted.indexOf(wanted[index]) === index;
  const spare = CORNERS.filter((colour) => !wanted.slice(0, CORNERS.length).includes(colour));
  return CORNERS.map((_, index) => (isGood(index) ? wanted[index] : (spare.shift() ?? 1)));
}

/**
 * @param {Study} study
 * @returns {Look}
 */
export function lookOf({ tree, bottom }) {
  const corners = cornersIn(tree.position);
  return { colours: palette(CORNERS.map((corner) => tree.colours?.[corners.indexOf(corner)] ?? 0)), bottom };
}

/**
 * The address of the analysis board. Slashes and commas stay as they are, which keeps its QR code small.
 * @param {{position: string, rules: string, moves?: string[], ply?: number}} line
 * @param {Look} look
 */
export function analysisPath({ position, rules, moves = [], ply = moves.length }, { colours, bottom = 1 }) {
  const fields = {
    position,
    rules,
    moves: moves.map(endsOf).join(),
    ply: ply < moves.length ? String(ply) : "",
    colours: String(colours) === String(CORNERS) ? "" : colours.join(""),
    bottom: bottom === 1 ? "" : String(bottom),
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return `/analysis?${String(query).replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/**
 * @param {Wire.LineState} line
 * @param {Look} look
 * @returns {Study}
 */
export function studyOfLine({ start, rules, played_routes }, { colours, bottom }) {
  const moves = played_routes.map((route, ply) => ({ route, parent: ply > 0 ? ply - 1 : undefined }));
  const tree = { position: start, rules, moves, colours: cornersIn(start).map((corner) => colours[corner - 1]) };
  return { id: newId(), tree, via: undefined, ply: moves.length, bottom };
}

/**
 * @param {Blob} record
 * @param {number} [game] Which one, from 1, if the file holds several.
 * @returns {Promise<Study>}
 */
export async function studyOfRecord(record, game) {
  const tree = /** @type {Study["tree"]} */ (await readTree(record, game));
  return { id: newId(), tree, via: undefined, ply: 0 };
}

/**
 * A game as it is now, with whatever was added to it here before.
 * @param {string} game
 * @returns {Promise<Study>}
 */
export async function studyOfGame(game) {
  const study = await studyOfRecord(new Blob([await gameRoutes(game).record()]));
  const { tree } = study;
  const own = lineThrough(tree.moves, undefined).map((node) => tree.moves[node].route);
  const earlier = studies().find((each) => each.game === game);
  if (earlier) {
    const { moves, comment } = earlier.tree;
    const last = own.reduce((/** @type {Study["via"]} */ node, route) => addMove(moves, node, route), undefined);
    promote(moves, last);
    for (const later of childrenIn(moves)(last)) moves[later].branches = true;
    Object.assign(tree, { moves, comment });
  }
  return { ...study, id: earlier?.id ?? study.id, game, ply: own.length };
}

/**
 * Whether it has anything that its address does not hold.
 * @param {Study} study
 */
export const hasNotes = ({ tree }) =>
  Boolean(tree.comment) || tree.moves.some((move) => move.branches || move.comment || move.mark || move.preface);
