// The computer's eight levels as characters to beat, and the one that Play picks.
import { fileAddress } from "./build.js";
import { t } from "./i18n.js";
import { lineUpAgainst } from "./people.js";
import { noteGame, progress, recordProgress, savedGame } from "./storage.js";
import { html } from "./ui/dom.js";

/** @import { NewGame, Summary } from "../protocol.js" */

/** From level 1 up. Each has a file in portraits/. */
export const CHARACTERS = /** @type {const} */ (["chick", "rabbit", "frog", "hedgehog", "cat", "fox", "owl", "dragon"]);

/** Level 1 is there for whoever keeps losing to this one. */
const FIRST_RUNG = 2;
const LOSSES_A_RUNG = 2;

/** @param {number} level */
export const characterName = (level) => t(`character.${CHARACTERS[level - 1]}`);

/** @param {number} level */
export const portrait = (level) =>
  html("img", { class: "portrait", src: fileAddress(`portraits/${CHARACTERS[level - 1]}.svg`), alt: "" });

/** The level above the best that has been beaten, or lower during a run of losses. */
export function rung() {
  const { beaten, losses } = progress();
  const next = Math.min(Math.max(beaten + 1, FIRST_RUNG), CHARACTERS.length);
  return Math.max(next - Math.floor(losses / LOSSES_A_RUNG), 1);
}

/** @param {number} [level] */
export const ladderGame = (level = rung()) => lineUpAgainst(level, characterName(level));

/**
 * One person against one computer, from an even start.
 * @param {NewGame} game
 */
export const countsForLadder = ({ seats, position, head_starts }) =>
  String(seats.map((seat) => seat.split(":")[0]).sort()) === "computer,human" && !position && !head_starts;

/**
 * Counts a game's result once, however often it is seen. A win after an undo still counts.
 * @param {Pick<Summary, "id" | "seats" | "winner" | "stand_in_won">} game
 */
export function scoreLadder({ id, seats, winner, stand_in_won }) {
  const rival = seats.find(({ kind, stand_in }) => kind === "computer" && !stand_in);
  if (winner === null || stand_in_won || !rival?.level) return;
  const [{ ladder }, result] = [savedGame(id), winner === rival.corner ? "lost" : "won"];
  if (!ladder || ladder === result || ladder === "won") return;
  const [{ beaten, losses }, level] = [progress(), rival.level];
  if (result === "won") recordProgress({ beaten: Math.max(beaten, level), losses: level < rung() ? losses : 0 });
  else if (level === rung()) recordProgress({ losses: losses + 1 });
  noteGame(id, { ladder: result === "won" ? "won" : "lost" });
}
