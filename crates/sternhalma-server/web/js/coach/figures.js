// The engine's figures, in the player's language.
import { currentLanguage } from "../i18n.js";
import { sideOf } from "../teams.js";

/** @import { Chances } from "../../protocol.js" */

/** Less than this may be no more than the rounding of the players' chances. */
const LEAST_DRAW_POINTS = 0.5;

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(currentLanguage(), { style: "percent" });

/**
 * Whole percentages that add up to 100: the points that rounding down leaves over go to those who lost most by it.
 * @param {Chances | undefined} chances
 * @param {number[][]} teams Partners have the same chance, which counts once.
 * @returns {Record<number | "draw", string | undefined>} By corner, and the rest as the chance of a draw.
 */
export function percentages(chances, teams) {
  const isCounted = (/** @type {number} */ corner) => sideOf(teams, corner)[0] === corner;
  const exact = Object.entries(chances ?? {})
    .filter(([corner]) => isCounted(Number(corner)))
    .map(([corner, chance = 0]) => ({ corner, points: chance * 100 }));
  const rest = 100 - exact.reduce((sum, { points }) => sum + points, 0);
  if (exact.length > 0 && rest > LEAST_DRAW_POINTS) exact.push({ corner: "draw", points: rest });
  const spare = Math.round(exact.reduce((sum, { points }) => sum + (points % 1), 0));
  const rounded = exact
    .sort((a, b) => (b.points % 1) - (a.points % 1))
    .map(({ corner, points }, rank) => [corner, percent((Math.floor(points) + Number(rank < spare)) / 100)]);
  const shown = Object.fromEntries(rounded);
  for (const team of teams) for (const corner of team) shown[corner] = shown[team[0]];
  return shown;
}

/**
 * @param {number} moves
 * @param {Intl.NumberFormatOptions["signDisplay"]} [signDisplay]
 */
export const tenths = (moves, signDisplay) =>
  moves.toLocaleString(currentLanguage(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay,
  });

/** @param {number} moves */
export const wholeMoves = (moves) => moves.toLocaleString(currentLanguage(), { signDisplay: "always" });
