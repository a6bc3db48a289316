// What is worth telling of a finished game: each side's moves, the margin, and the longest chain.
import { isHop } from "../../board/chains.js";
import { t } from "../../i18n.js";
import { PASS, readMove } from "../moves.js";

/** @import { Standing } from "../../../protocol.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {Standing} side */
export const movesOf = (session, { corners }) =>
  session.turns.filter((turn) => corners.includes(turn.corner) && !session.isSkipped(turn)).length;

/**
 * How far the runner-up was behind, if the race was run to its end: in steps, or in moves if they finished too.
 * @param {Session} session
 * @param {Standing[]} ranked
 */
export function marginOf(session, [first, second]) {
  if (!second || second.place === 1 || !["filled", "stalled"].includes(session.state.reason ?? "")) return;
  const steps = second.steps_left - first.steps_left;
  if (steps > 0) return t("result.steps", { count: steps });
  const moves = movesOf(session, second) - movesOf(session, first);
  return second.steps_left === 0 && moves > 0 ? t("result.moves", { count: moves }) : undefined;
}

/**
 * The first of the longest, if anyone hopped.
 * @param {Session} session
 */
export function longestChain({ turns }) {
  let longest;
  for (const [index, { route, corner }] of turns.entries()) {
    const hops = route !== PASS && isHop(readMove(route)) ? readMove(route).route.length - 1 : 0;
    if (hops > (longest?.hops ?? 0)) longest = { hops, corner, ply: index + 1 };
  }
  return longest;
}
