// The ratings of a rated game's players, and then what its result did to them.
import { t } from "../i18n.js";
import { fill, html } from "../ui/dom.js";
import { fetchGameRatings } from "./api.js";
import { changeOf, playerLink, writeRating } from "./figures.js";

/** @param {HTMLElement} element @param {import("../game/session.js").Session} session */
export async function showRatings(element, session) {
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
