// The player's own mistakes, which reviews find and which come back as puzzles until they have been learnt.
import { PASS } from "../game/moves.js";
import { progress, recordProgress } from "../storage.js";
import { today } from "./calendar.js";

/** @import { GameState, History, Judgement, Review } from "../../protocol.js" */

/**
 * @typedef {object} Mistake
 * @property {string} position The one before it.
 * @property {string} rules
 * @property {[number, number][]} colours Each corner with its colour.
 * @property {Judgement} judgement
 * @property {number} due The day from which it is asked.
 * @property {number} solved How often in a row, with no help and at the first try.
 */

const MOST_FROM_A_GAME = 3;
const MOST_KEPT = 100;
/** The days until it comes back, by how often it has been solved. After these it has been learnt. */
const WAITS = [1, 3, 10];
/** A position alone does not show that a stall is near. */
const NEEDS_THE_GAME = ["stall", "missed_stall"];

/** @param {Judgement} judgement */
const makesPuzzle = ({ verdict, stand_in, remark, best }) =>
  ["mistake", "blunder"].includes(verdict) && !stand_in && best !== PASS && !NEEDS_THE_GAME.includes(remark.code);

/**
 * Keeps the worst mistakes of a review. One that is already known stays as it is.
 * @param {{state: GameState, history: History, report: Review}} game
 * @param {number[]} own The corners that were played from this browser.
 */
export function keepMistakes({ state, history, report }, own) {
  const { mistakes } = progress();
  /** @type {Mistake["colours"]} */
  const colours = state.seats.map(({ corner, colour }) => [corner, colour]);
  const worst = report.moves
    .map((judgement, ply) => ({ judgement, position: history.moves[ply - 1]?.position ?? history.start }))
    .filter(({ judgement }) => own.includes(judgement.corner) && makesPuzzle(judgement))
    .sort((a, b) => b.judgement.loss - a.judgement.loss)
    .slice(0, MOST_FROM_A_GAME);
  for (const { judgement, position } of worst) {
    const key = `${position} ${judgement.route}`;
    if (!(key in mistakes))
      mistakes[key] = { position, rules: state.rules, colours, judgement, due: today(), solved: 0 };
  }
  if (worst.length > 0) recordProgress({ mistakes: Object.fromEntries(Object.entries(mistakes).slice(-MOST_KEPT)) });
}

/** Those that have not been learnt, the latest first. A backup may have brought anything. */
export const openMistakes = () =>
  Object.entries(progress().mistakes)
    .flatMap(([key, it]) => (it?.judgement?.remark && Array.isArray(it.colours) ? { ...it, key } : []))
    .reverse();

export const dueMistakes = () => openMistakes().filter(({ due }) => due <= today());

/**
 * Sets when a mistake comes back.
 * @param {string} key
 * @param {boolean} wasKnown Whether it was solved with no help, at the first try.
 */
export function putOff(key, wasKnown) {
  const { mistakes } = progress();
  const mistake = mistakes[key];
  if (!mistake || mistake.due > today()) return;
  const solved = wasKnown ? mistake.solved + 1 : 0;
  mistakes[key] = solved < WAITS.length ? { ...mistake, solved, due: today() + WAITS[solved] } : null;
  recordProgress({ mistakes });
}

/** @param {string} key */
export const forgetMistake = (key) => recordProgress({ mistakes: { ...progress().mistakes, [key]: null } });
