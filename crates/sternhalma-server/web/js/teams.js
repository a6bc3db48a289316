// Who plays together. A team is a list of corners, and a game without teams has none.
import { t } from "./i18n.js";

/** @typedef {number[][]} Teams */
/** @typedef {"A" | "B" | "C"} Letter */

/**
 * @param {Teams} teams
 * @param {number} corner
 * @returns {Letter | undefined}
 */
export const letterOf = (teams, corner) =>
  /** @type {const} */ (["A", "B", "C"])[teams.findIndex((team) => team.includes(corner))];

/** @param {Teams} teams @param {number} corner */
export const teamTitle = (teams, corner) => t("team.title", { letter: letterOf(teams, corner) });

/**
 * A corner and its partners.
 * @param {Teams} teams
 * @param {number} corner
 */
export const sideOf = (teams, corner) => teams.find((team) => team.includes(corner)) ?? [corner];

/**
 * Those who can win: the teams, or else each corner alone.
 * @param {Teams} teams
 * @param {number[]} corners
 */
export const sidesOf = (teams, corners) => (teams.length > 0 ? teams : corners.map((corner) => [corner]));
