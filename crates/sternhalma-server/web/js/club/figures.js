// How the club writes ratings, times and players.
import { currentLanguage, t } from "../i18n.js";
import { rulesSentences } from "../rules.js";
import { html } from "../ui/dom.js";

/** @import { NewSeek } from "../../protocol.js" */

export const PACES = /** @type {const} */ (["live", "daily"]);

/** A question mark follows one that is provisional. @param {{rating: number, provisional: boolean}} rating */
export const writeRating = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {number} change */
export const changeOf = (change) =>
  html("span", { class: "rating-change" }, change < 0 ? `−${-change}` : `${change > 0 ? "+" : "±"}${change}`);

/** @param {number} count @param {"second" | "minute" | "day"} unit */
const span = (count, unit) =>
  count.toLocaleString(currentLanguage(), { style: "unit", unit, unitDisplay: unit === "day" ? "long" : "short" });

/** @param {NewSeek} terms */
export function writeTime({ clock, move_days }) {
  if (!clock) return span(move_days ?? 0, "day");
  const start = clock.seconds % 60 ? span(clock.seconds, "second") : span(clock.seconds / 60, "minute");
  return clock.increment ? `${start} + ${span(clock.increment, "second")}` : start;
}

/** @param {NewSeek} terms */
export const writeTerms = (terms) =>
  [
    writeTime(terms),
    t(terms.rated ? "club.rated" : "club.casual"),
    (terms.players ?? 2) > 2 && t("club.table", { count: terms.players }),
    terms.rules && rulesSentences(terms.rules),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {string} name */
export const profilePath = (name) => `/players/${encodeURIComponent(name)}`;

/** @param {string} name */
export const playerLink = (name) => html("a", { class: "player-name", href: profilePath(name), dir: "auto" }, name);
