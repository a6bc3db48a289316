import { t } from "../i18n.js";
import { html } from "../ui/dom.js";
import { nameTag, score } from "./parts.js";

/** @import { EventStanding } from "../../protocol.js" */

/**
 * @param {EventStanding[]} standings
 * @param {{own?: number, name?: (standing: EventStanding) => Node}} [options] `own` is the viewer's number.
 */
export function standingsTable(standings, { own, name = (standing) => nameTag(standing.name) } = {}) {
  const headings = [
    html("span", { class: "unseen" }, t("event.place")),
    t("event.player"),
    t("event.points"),
    t("event.ties"),
  ];
  /** @param {EventStanding} standing */
  const row = (standing) =>
    html(
      "tr",
      { "aria-current": standing.entrant === own && "true", "data-rank": standing.points > 0 && standing.rank },
      html("td", {}, html("span", { class: "rank" }, String(standing.rank))),
      html(
        "th",
        { scope: "row" },
        name(standing),
        " ",
        standing.left && html("span", { class: "badge" }, t("event.left")),
      ),
      html("td", { class: "points" }, score(standing.points)),
      html("td", { class: "ties" }, score(standing.opponents_points)),
    );
  return html(
    "table",
    { class: "event-standings", "aria-label": t("event.standings") },
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...standings.map(row)),
  );
}

/**
 * Who is there, before anyone has points.
 * @param {EventStanding[]} standings
 * @param {(standing: EventStanding) => Node} [name]
 */
export const entrantList = (standings, name = (standing) => nameTag(standing.name)) =>
  html("ul", { class: "entrants" }, ...standings.filter(({ left }) => !left).map((it) => html("li", {}, name(it))));
