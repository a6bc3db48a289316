// A time left, as a clock shows it.
import { t } from "../i18n.js";

/** @import { Clock } from "../../protocol.js" */

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

const twoDigits = (/** @type {number} */ number) => String(Math.floor(number) % 60).padStart(2, "0");

/**
 * It never shows more than there is, and shows tenths in the last ten seconds.
 * @param {number} left
 */
export function clockFace(left) {
  const seconds = twoDigits(left / SECOND);
  if (left >= HOUR) return `${Math.floor(left / HOUR)}:${twoDigits(left / MINUTE)}:${seconds}`;
  const tenths = left < 10 * SECOND ? `.${Math.floor(left / 100) % 10}` : "";
  return `${Math.floor(left / MINUTE)}:${seconds}${tenths}`;
}

/** @param {number} left */
export function daysFace(left) {
  const [days, hours] = [Math.floor(left / DAY), Math.floor((left % DAY) / HOUR)];
  if (days > 0) return t("clock.days", { days, hours });
  return hours > 0 ? t("clock.hours", { hours, minutes: twoDigits(left / MINUTE) }) : clockFace(left);
}

/**
 * A tenth of a clock, but from ten seconds to a minute; or the last three hours of a move by days.
 * @param {number} left
 * @param {Clock | null} clock
 */
export const isLow = (left, clock) =>
  left < (clock ? Math.min(Math.max(clock.seconds * 100, 10 * SECOND), MINUTE) : 3 * HOUR);
