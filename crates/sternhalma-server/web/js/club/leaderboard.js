// The best players, at each pace.
import { t } from "../i18n.js";
import { player } from "../storage.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { fetchLeaderboard } from "./api.js";
import { PACES, playerLink, writeRating } from "./figures.js";

/** @import { Leader } from "../../protocol.js" */

const FIRST_SHOWN = 10;

/** @param {Leader} leader @param {number} index */
const row = (leader, index) =>
  html(
    "li",
    { "aria-current": leader.name === player()?.name && "true", hidden: index >= FIRST_SHOWN },
    html("span", { class: "rank" }, String(index + 1)),
    playerLink(leader.name),
    html("strong", {}, writeRating(leader)),
  );

/** @param {(typeof PACES)[number]} pace @param {Leader[]} leaders */
function table(pace, leaders) {
  const rows = leaders.map(row);
  const more = button(t("club.more"), showAll, { class: "quiet" });
  function showAll() {
    for (const it of rows) it.hidden = false;
    rows[FIRST_SHOWN].querySelector("a")?.focus();
    more.remove();
  }
  const list = html("ol", { class: "rows leaders" }, ...rows);
  return html("div", { class: "stack" }, html("h3", {}, t(`club.${pace}`)), list, rows.length > FIRST_SHOWN && more);
}

/** @param {(error: unknown) => void} onError */
export function leaderboard(onError) {
  const tables = html("div", { class: "stack" });
  fetchLeaderboard().then((all) => {
    const paces = PACES.filter((pace) => all[pace].length > 0);
    const hint = t(paces.length > 0 ? "club.provisional" : "club.noGames");
    fill(tables, ...paces.map((pace) => table(pace, all[pace])), html("p", { class: "hint" }, hint));
  }, onError);
  return html("section", { class: "stack" }, html("h2", {}, t("club.leaderboard")), tables);
}
