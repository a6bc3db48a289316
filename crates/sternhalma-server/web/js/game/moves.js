// Moves as the server writes them, and as the board and the player are shown them.
import { isHop } from "../board/chains.js";
import { pegsMoved } from "../board/geometry.js";
import { t } from "../i18n.js";

/** @import { Move } from "../board/types.js" */
/** @import { Pegs } from "../board/geometry.js" */

export const PASS = "pass";

/**
 * @param {string} text Any move but a pass.
 * @returns {Move}
 */
export const readMove = (text) => ({ route: text.split(/[-=]/), swap: text.includes("=") });

/** @param {Move} move */
export const writeMove = ({ route, swap }) => route.join(swap ? "=" : "-");

/**
 * A move by its ends.
 * @param {string} text
 */
export const endsOf = (text) => text.replace(/-.*-/, "-");

/** @param {string} text */
export const shortMove = (text) => (text === PASS ? t("move.pass") : endsOf(text));

/**
 * A move as the board draws it. A pass is not drawn.
 * @param {string | undefined} text
 * @param {number} corner
 */
export const linesOf = (text, corner) => (text && text !== PASS ? [{ corner, route: readMove(text).route }] : []);

/**
 * The pegs once the contents of a move's two ends have changed places.
 * @param {Pegs} pegs
 * @param {string} text
 */
export function pegsAfter(pegs, text) {
  if (text === PASS) return pegs;
  const [from, to] = readMove(endsOf(text)).route;
  return pegsMoved(pegs, from, to);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function describeMove(name, text) {
  if (text === PASS) return t("move.passed", { name });
  const move = readMove(text);
  const args = { name, from: move.route[0], to: move.route.at(-1), count: move.route.length - 1 };
  if (move.swap) return t("move.swapped", args);
  return t(isHop(move) ? "move.hopped" : "move.stepped", args);
}

/**
 * Tidies what someone typed ("D1 e5", "d1e5") into a move's text. The server judges the rest.
 * @param {string} typed
 */
export function tidyTypedMove(typed) {
  const text = typed.normalize("NFKC").toLowerCase();
  const holes = text.match(/[a-z]\d+/g) ?? [];
  return holes.length > 1 ? holes.join(text.includes("=") ? "=" : "-") : text;
}
