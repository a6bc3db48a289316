// Which puzzle is today's, for how many days in a row it has been solved, and which comes next.
import { progress } from "../storage.js";

const DAY_MS = 86_400_000;
/** A prime, so that every puzzle has its day before any has a second, and the grades alternate. */
const STRIDE = 149;

/** Days since 1970 by this device's calendar, so that the puzzle changes at the player's midnight. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {number} day Its midnight in UTC is returned. */
export const dateOf = (day) => new Date(day * DAY_MS);

/** @param {number} total */
export const dailyNumber = (total) => ((Math.abs(today()) * STRIDE) % total) + 1;

/** `days` is the run that ends today, or yesterday while today's puzzle can still add to it. */
export function streak() {
  const solved = new Set(progress().days);
  /** @param {number} last */
  function runTo(last) {
    let length = 0;
    while (solved.has(last - length)) length++;
    return length;
  }
  const isSolved = solved.has(today());
  const best = Math.max(0, ...[...solved].filter((day) => !solved.has(day + 1)).map(runTo));
  return { isSolved, days: runTo(isSolved ? today() : today() - 1), best };
}

/**
 * The first unsolved puzzle after this one, going round to the start.
 * @param {number} number
 * @param {number} total
 */
export function nextUnsolved(number, total) {
  const solved = new Set(progress().puzzles);
  return Array.from({ length: total }, (_, index) => ((number + index) % total) + 1).find((it) => !solved.has(it));
}
