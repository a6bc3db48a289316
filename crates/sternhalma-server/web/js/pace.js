// How long computers take over a move, so that people can follow them, and how fast their pegs then fly.
import { preferences } from "./storage.js";

export const PACES = {
  slow: { milliseconds: 2000, speed: 0.6 },
  normal: { milliseconds: 600, speed: 1 },
  quick: { milliseconds: 0, speed: 1.8 },
};

/** @typedef {keyof typeof PACES} Pace */

export const PACE_NAMES = /** @type {Pace[]} */ (Object.keys(PACES));

/**
 * The nearest to a game's pace, which a script may have set to anything.
 * @param {number} milliseconds
 */
export function paceOf(milliseconds) {
  const gap = (/** @type {Pace} */ name) => Math.abs(PACES[name].milliseconds - milliseconds);
  return PACE_NAMES.reduce((best, name) => (gap(name) < gap(best) ? name : best));
}

/** For a new game: the one last chosen in this browser. */
export const preferredPace = () =>
  PACES[PACE_NAMES.find((name) => name === preferences().pace) ?? "normal"].milliseconds;
