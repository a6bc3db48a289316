// A game as the player sees it afterwards: against whom, how it went, and how well they played.
import { t } from "../i18n.js";
import { characterName } from "../ladder.js";
import { sideOf } from "../teams.js";
import { heldCorners } from "../tokens.js";
import { nameOf } from "../words.js";

/** @import { Seat, Summary } from "../../protocol.js" */
/** @import { SavedGame } from "../storage.js" */
/** @typedef {Omit<Summary, "position">} Digest */
/** @typedef {ReturnType<typeof describe>} Entry */

export const RESULTS = /** @type {const} */ (["won", "lost", "drawn", "over", "playing"]);
export const OPPONENTS = /** @type {const} */ (["computer", "guests", "here", "nobody"]);
export const TITLE_LENGTH = 80;

/**
 * Leaves out the bulky parts, which the library does not show.
 * @param {Summary} summary
 * @returns {Digest}
 */
export const digest = (summary) =>
  Object.assign({}, summary, { position: undefined, seats: summary.seats.map((seat) => ({ ...seat, goal: [] })) });

/** @param {Seat} seat */
export const isComputer = ({ kind, stand_in }) => kind === "computer" && !stand_in;

/**
 * @param {Digest} game
 * @param {number[]} side The player's, or none if the game has no one side that is theirs.
 * @returns {typeof RESULTS[number]}
 */
function resultFor({ over, winner, reason, stand_in_won, seats }, side) {
  if (!over) return "playing";
  if (winner === null) return reason === "aborted" ? "over" : "drawn";
  if (side.length === 0 || seats.length === 1) return "over";
  return side.includes(winner) ? (stand_in_won ? "over" : "won") : "lost";
}

/**
 * @param {Seat[]} rivals
 * @param {number[]} held
 * @returns {typeof OPPONENTS[number]}
 */
function opponentsOf(rivals, held) {
  const people = rivals.filter((seat) => !isComputer(seat));
  if (rivals.length === 0) return "nobody";
  if (people.length === 0) return "computer";
  return people.every(({ corner }) => held.includes(corner)) ? "here" : "guests";
}

/**
 * @param {Digest} game
 * @param {SavedGame} notes
 * @param {boolean} isLocal
 */
export function describe(game, notes, isLocal) {
  const held = heldCorners(game.you);
  const firstSide = held.length > 0 ? sideOf(game.teams, held[0]) : [];
  const side = held.every((corner) => firstSide.includes(corner)) ? firstSide : [];
  const rivals = game.seats.filter(({ corner }) => !side.includes(corner));
  const accuracy = notes.reviewed?.moves === game.moves ? notes.reviewed.accuracy : undefined;
  const scores = side.length > 0 ? held.flatMap((corner) => accuracy?.[corner] ?? []) : [];
  return {
    game,
    notes,
    isLocal,
    rivals,
    result: resultFor(game, side),
    opponents: opponentsOf(rivals, held),
    accuracy: scores.length > 0 ? mean(scores) : undefined,
    /** Whether a review would give it an accuracy. */
    needsReview: game.over && game.moves >= game.seats.length && side.length > 0 && !accuracy,
  };
}

/** @param {number[]} numbers */
export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** @param {Seat} seat */
function rivalName(seat) {
  if (seat.kind === "open") return t("home.guest");
  const { name, level } = seat;
  return isComputer(seat) && level
    ? t("library.computer", { name: name ?? characterName(level), level })
    : nameOf(seat);
}

/** @param {Entry} entry */
export const rivalNames = ({ rivals }) =>
  rivals.length > 0 ? t("home.players", { names: [...new Set(rivals.map(rivalName))] }) : t("setup.solitaire");

/** @param {Entry} entry */
export const titleOf = (entry) => entry.notes.title || rivalNames(entry);
