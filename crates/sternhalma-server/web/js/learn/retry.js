// A second try at a move that was an error, in a review or as a puzzle.
import { marksOf } from "../advice.js";
import { t } from "../i18n.js";

/** @import { Judgement } from "../../protocol.js" */

/** These speak of the play after the better move, which is still to be found. */
const ABOUT_THE_ANSWER = ["missed_ladder", "missed_partner"];

/** @param {Pick<Judgement, "verdict" | "stand_in"> | undefined} judgement */
export const isError = (judgement) =>
  judgement !== undefined && !judgement.stand_in && !["best", "good"].includes(judgement.verdict);

/** @param {Judgement} judgement */
export const verdictOnTry = (judgement) =>
  t(`retry.${isError(judgement) ? "notYet" : judgement.verdict === "best" ? "best" : "good"}`);

/**
 * What to draw once a try has been made, without giving the answer away.
 * @param {Judgement} judgement
 * @param {import("../board/geometry.js").Pegs} pegs
 */
export function marksOnTry(judgement, pegs) {
  const { corner, route, remark } = judgement;
  if (!isError(judgement)) return marksOf(judgement, corner, pegs);
  const shown = ABOUT_THE_ANSWER.includes(remark.code) ? {} : { ...remark, peg: null };
  return marksOf({ route, remark: shown }, corner, pegs);
}
