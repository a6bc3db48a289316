// What the engine says of a move, in the player's language.
import { PASS, endsOf } from "../game/moves.js";
import { isKey, t } from "../i18n.js";

/** @import { Remark } from "../../protocol.js" */

/**
 * @param {Remark} remark
 * @param {(corner: number) => string} name
 */
export function describeRemark({ code, message, peg, rival, count }, name) {
  const key = `remark.${code}`;
  return isKey(key) ? t(key, { peg, count, rival: rival && name(rival) }) : message;
}

/** @param {string} route */
export const shortMove = (route) => (route === PASS ? t("move.pass") : endsOf(route));

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(document.documentElement.lang, { style: "percent" });

/**
 * @param {number} moves
 * @param {Intl.NumberFormatOptions["signDisplay"]} [signDisplay]
 */
export const tenths = (moves, signDisplay) =>
  moves.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay,
  });
