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
 * The analysis board with the whole of a game on it.
 * @param {GameState} state
 * @param {number} ply How many of its moves are shown as made.
 * @param {number} bottom The nearest corner.
 */
export const analysisPathFor = ({ id }, ply, bottom) => `/g/${id}/analysis?ply=${ply}&bottom=${bottom}`;
