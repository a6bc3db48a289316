// A player's ratings, and their latest rated games.
import { addressOf } from "../address.js";
import { fetchProfile } from "../club/api.js";
import { PACES, changeOf, playerLink, writeRating } from "../club/figures.js";
import { moderationFold } from "../club/moderation.js";
import { ratingChart } from "../club/rating-chart.js";
import { formatDate, t } from "../i18n.js";
import { Refused } from "../network.js";
import { setTitle } from "../router.js";
import { player } from "../storage.js";
import { fill, html } from "../ui/dom.js";
import { topBar } from "../ui/layout.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { ChartedRating, RatedGame } from "../../protocol.js" */

const RESULTS = /** @type {const} */ ({ win: "won", loss: "lost", draw: "drawn" });

/** @param {(typeof PACES)[number]} pace @param {ChartedRating} rating */
const ratingCard = (pace, rating) =>
  html(
    "section",
    { class: "card stack" },
    html(
      "div",
      { class: "rating" },
      html("h2", {}, t(`club.${pace}`)),
      html("span", { class: "hint" }, t("library.count", { count: rating.games })),
      html("strong", {}, writeRating(rating)),
    ),
    rating.history.length > 1 && ratingChart(rating.history),
  );

/** @param {RatedGame} game */
function gameRow({ id, pace, ended, opponent, result, change }) {
  const when = `${t(`club.${pace}`)} · ${formatDate(new Date(ended))}`;
  const outcome = [t(`library.result.${RESULTS[result]}`), " ", changeOf(change)];
  const who = opponent ? playerLink(opponent) : html("span", {}, t("profile.deleted"));
  return html(
    "li",
    {},
    html("span", { class: "lines" }, who, html("span", { class: "hint" }, when)),
    id ? html("a", { class: "button", href: addressOf(`/g/${id}`) }, ...outcome) : html("span", {}, ...outcome),
  );
}

/** @param {string} part Of the address. */
async function load(part) {
  try {
    return await fetchProfile(decodeURIComponent(part));
  } catch (error) {
    return explain(error instanceof URIError ? new Refused(404, { code: "no_such_player" }) : error);
  }
}

/** @param {import("../router.js").Visit} visit */
export async function profileView(visit) {
  const profile = await load(visit.parts[0]);
  if (visit.signal.aborted) return;
  if (typeof profile === "string") return missingView(visit, profile);
  const { name, ratings, games } = profile;
  setTitle(name);
  const cards = html(
    "div",
    { class: "stack" },
    ...PACES.map((pace) => ratingCard(pace, ratings[pace])),
    PACES.some((pace) => ratings[pace].provisional) && html("p", { class: "hint" }, t("club.provisional")),
    player() && player()?.name !== name && moderationFold(name),
  );
  const list = html(
    "section",
    { class: "stack" },
    html("h2", {}, t("profile.games")),
    games.length > 0
      ? html("ul", { class: "rows" }, ...games.map(gameRow))
      : html("p", { class: "hint" }, t("club.noGames")),
  );
  fill(
    visit.root,
    html(
      "div",
      { class: "plain-layout stack club" },
      topBar(html("a", { class: "button quiet", href: addressOf("/club") }, t("club.title"))),
      html("h1", { class: "player-name", dir: "auto" }, name),
      html("div", { class: "columns" }, cards, list),
    ),
  );
}
