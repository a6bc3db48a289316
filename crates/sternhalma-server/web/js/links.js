// The ways from a game to its review and its analysis, whose views are loaded only when used.
import { addressOf } from "./address.js";
import { t } from "./i18n.js";
import { html } from "./ui/dom.js";
import { icon } from "./ui/icons.js";

/** @import { GameState } from "../protocol.js" */

/** @param {{id: string}} game */
export const reviewLink = ({ id }) =>
  html("a", { class: "button", href: addressOf(`/g/${id}/review`) }, icon("chart"), t("review.open"));

/**
 * The address of the analysis board. Slashes and commas stay as they are, which keeps its QR code small.
 * @param {{position: string, rules: string, moves?: string[], colours?: number[], bottom?: number}} line
 */
export function analysisPath({ position, rules, moves = [], colours = [], bottom }) {
  const fields = { position, rules, moves: moves.join(), colours: colours.join(""), bottom: String(bottom ?? "") };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return `/analysis?${String(query).replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/**
 * The analysis board at a position of this game, in the game's colours.
 * @param {GameState} state
 * @param {string} position
 * @param {number} [bottom]
 */
export function analysisPathFor({ rules, seats }, position, bottom) {
  const colours = [1, 2, 3, 4, 5, 6].map((corner) => seats.find((seat) => seat.corner === corner)?.colour ?? 0);
  return analysisPath({ position, rules, colours, bottom });
}
