// The games in which this browser has a part, and their rematches.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { fetchSummaries } from "../network.js";
import { savedGame, savedGames } from "../storage.js";
import { carryTokens, hasMoved, heldCorners } from "../tokens.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { colourOf, describeLoss, headline, nameOf, seatAt } from "../words.js";

/** @import { Summary } from "../../protocol.js" */

const GAMES_AT_A_TIME = 10;

/**
 * A rematch may have begun after its game's page was closed, so each game is asked whether it has one.
 * @param {string[]} ids
 * @returns {Promise<Summary[]>} Any rematches that this browser did not know of come first.
 */
async function summarise(ids) {
  if (ids.length === 0) return [];
  const { games } = await fetchSummaries(ids.map((id) => ({ id, tokens: savedGame(id).tokens })));
  const found = [];
  for (const { id, rematch, you } of games) {
    if (!rematch || !(you.host || heldCorners(you).length > 0)) continue;
    if (savedGame(rematch).tokens.length === 0) found.push(rematch);
    carryTokens(id, rematch);
  }
  return [...(await summarise(found)), ...games];
}

/** @param {Summary} game */
function remarkOn(game) {
  const [lost] = game.you.lost ?? [];
  if (game.stand_in_won) return t("result.standIn", { name: nameOf(seatAt(game, game.winner ?? 0)) });
  if (game.over) return;
  return lost
    ? describeLoss(game, lost)
    : hasMoved(game.id, game.you) && t(game.you.host ? "lost.movedHost" : "lost.moved");
}

/** @param {Summary} game */
function gameLink(game) {
  const mine = game.you.corners;
  const myTurn = game.started && !game.halt && game.turn !== null && mine.includes(game.turn);
  const remark = remarkOn(game);
  return html(
    "a",
    { href: `/g/${game.id}`, class: myTurn && "my-turn" },
    html("span", { class: "marbles" }, ...game.seats.map((seat) => marble(colourOf(seat)))),
    html(
      "span",
      { class: "lines" },
      html("strong", {}, headline(game, mine)),
      remark && html("span", {}, remark),
      html("span", { class: "hint" }, t("home.players", { names: game.seats.map(nameOf) })),
      html("span", { class: "hint" }, t("home.progress", { count: game.moves, date: new Date(game.updated) })),
    ),
  );
}

/** @param {(error: unknown) => void} onError */
export function gameList(onError) {
  const unlisted = savedGames().map(({ id }) => id);
  const list = html("ul", { class: "games" });
  const more = button(t("home.older"), () => extend().catch(onError), { class: "quiet" });
  const section = html("section", { class: "stack", hidden: true }, html("h2", {}, t("home.games")), list, more);

  async function extend() {
    const wanted = list.childElementCount + GAMES_AT_A_TIME;
    while (unlisted.length > 0 && list.childElementCount < wanted) {
      const games = await summarise(unlisted.slice(0, GAMES_AT_A_TIME));
      unlisted.splice(0, GAMES_AT_A_TIME);
      list.append(...games.map((game) => html("li", {}, gameLink(game))));
    }
    section.hidden = list.childElementCount === 0;
    more.hidden = unlisted.length === 0;
  }

  extend().catch(onError);
  return section;
}
