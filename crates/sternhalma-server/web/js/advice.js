// The engine's advice as marks on the board, so that its words need name no hole.
import { PASS, endsOf, linesOf, readMove } from "./game/moves.js";
import { t } from "./i18n.js";

/** @import { Remark } from "../protocol.js" */
/** @import { Pegs } from "./board/geometry.js" */
/** @import { Line } from "./board/types.js" */
/** @typedef {{arrows: Line[], highlights: string[]}} Marks */

/**
 * @param {string | undefined} route
 * @param {number} corner
 * @param {Line["kind"]} kind
 */
export const arrowsOf = (route, corner, kind) => linesOf(route, corner).map((line) => ({ ...line, kind }));

/**
 * The peg and the later move that a remark speaks of, and an arrow for a move to make.
 * @param {{route: string, remark: Partial<Remark>}} about The move that the remark is on.
 * @param {number} corner Its maker.
 * @param {Pegs} pegs Those on the board, before that move or after it.
 * @param {string} [advised]
 * @returns {Marks}
 */
export function marksOf({ route, remark }, corner, pegs, advised) {
  const ends = route === PASS ? [] : readMove(endsOf(route)).route;
  const { peg, rival } = remark;
  // A later move shows its own peg. The one that makes this move may be named by either end of it.
  const holes = peg && !remark.route ? [peg, ...(ends.includes(peg) ? ends : [])] : [];
  return {
    arrows: [...arrowsOf(remark.route ?? undefined, rival ?? corner, "later"), ...arrowsOf(advised, corner, "advice")],
    highlights: holes.filter((hole) => pegs.has(hole)).slice(0, 1),
  };
}

/**
 * The same for someone who cannot see the board.
 * @param {string} text What the others read.
 * @param {Partial<Marks>} marks
 */
export function withMarks(text, { arrows = [], highlights = [] }) {
  /** @param {Line} line */
  const tell = ({ route, kind }) =>
    t(kind === "later" ? "mark.later" : "mark.arrow", { from: route[0], to: route.at(-1) });
  const marks = [...arrows.map(tell).reverse(), ...highlights.map((hole) => t("mark.ring", { hole }))];
  return [text, ...marks].join(" ").trim();
}
