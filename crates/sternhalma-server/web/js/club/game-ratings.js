// The ratings of a rated game's players, and then what its result did to them.
import { t } from "../i18n.js";
import { fill, html } from "../ui/dom.js";
import { fetchGameRatings } from "./api.js";
import { changeOf, playerLink, writeRating } from "./figures.js";

/** @import { Session } from "../game/session.js" */

/** @param {HTMLElement} element @param {Session} session */
async function showRatings(element, session) {
  const { id, over } = session.state;
  const { seats } = await fetchGameRatings(id);
  if (session.state.over !== over) return;
  const rows = seats.map((it) =>
    html(
      "li",
      {},
      playerLink(session.seat(it.corner).name ?? ""),
      ` ${writeRating(it)} `,
      it.change !== null && changeOf(it.change),
    ),
  );
  fill(element, html("ul", { class: "game-ratings", "aria-label": t("club.rated") }, ...rows));
}

/**
 * @param {Session} session
 * @returns {import("../ui/dom.js").Panel}
 */
export function gameRatings(session) {
  const element = html("div");
  /** @type {boolean | undefined} Whether the game was over when they were last asked for. */
  let asked;
  function update() {
    if (asked === session.state.over) return;
    asked = session.state.over;
    showRatings(element, session).catch(() => (asked = undefined));
  }
  return { element, update };
}
