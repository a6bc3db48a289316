// The six colours and their symbols. Their shades are in css/marbles.css.
import { t } from "../i18n.js";
import { html, svg } from "../ui/dom.js";

/** In the order of the numbers 1 to 6 by which the server knows them. */
export const COLOURS = /** @type {const} */ (["red", "white", "green", "blue", "yellow", "black"]);

/** @typedef {typeof COLOURS[number]} Colour */

/**
 * Outlines that fit a circle of radius 10 about the origin.
 * @type {Record<Colour, string>}
 */
export const SYMBOLS = {
  red: "M0 9C-13 0-9-8-4.5-8-2.5-8-.8-6.8 0-5 .8-6.8 2.5-8 4.5-8 9-8 13 0 0 9Z",
  blue: "M0-10.5 2.9-3.8 10.2-3.1 4.7 1.7 6.3 8.9 0 5.2-6.3 8.9-4.7 1.7-10.2-3.1-2.9-3.8Z",
  yellow: "M0-10 9.2 6.5H-9.2Z",
  green: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
  white: "M-6.8-6.8H6.8V6.8H-6.8Z",
  black: "M0-9A9 9 0 1 0 0 9 9 9 0 1 0 0-9ZM0-4.8A4.8 4.8 0 1 1 0 4.8 4.8 4.8 0 1 1 0-4.8Z",
};

/**
 * A glass marble, on the board or beside a name. In a team it lies on a mat of the team's shape.
 * @param {Colour} colour
 * @param {string} [team] Its letter.
 */
export function marble(colour, team) {
  const glass = html(
    "span",
    { class: "marble", "data-colour": colour, "aria-hidden": "true" },
    svg("svg", { viewBox: "-24 -24 48 48" }, svg("path", { d: SYMBOLS[colour] })),
  );
  return team ? html("span", { class: "mat", "data-team": team, "aria-hidden": "true" }, glass) : glass;
}

/**
 * A marble with no name beside it, and so with one for a screen reader.
 * @param {Colour} colour
 * @param {string} [team]
 */
export const namedMarble = (colour, team) => [
  marble(colour, team),
  html("span", { class: "unseen" }, t(`colour.${colour}`)),
];
