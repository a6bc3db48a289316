// Which puzzle is today's, and which comes next.
import { progress } from "../storage.js";

const DAY_MS = 86_400_000;
/** A prime, so that every puzzle has its day before any has a second, and the grades alternate. */
const STRIDE = 149;

/** Days since 1970 by this device's calendar, so that the puzzle changes at the player's midnight. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {number} total */
export const dailyNumber = (total) => ((Math.abs(today()) * STRIDE) % total) + 1;

/**
 * The first unsolved puzzle after this one, going round to the start.
 * @param {number} number
 * @param {number} total
 */
export function nextUnsolved(number, total) {
  const solved = new Set(progress().puzzles);
  return Array.from({ length: total }, (_, index) => ((number + index) % total) + 1).find((it) => !solved.has(it));
}
