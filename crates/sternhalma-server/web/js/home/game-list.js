// The games in which this browser has a part, and their rematches.
import { addressOf } from "../address.js";
import { marble } from "../board/colours.js";
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { Refused, fetchSummaries } from "../network.js";
import { savedGame, savedGames } from "../storage.js";
import { sidesOf } from "../teams.js";
import { carryTokens, hasMoved, heldCorners } from "../tokens.js";
import { localGames } from "../transport.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { colourOf, describeLoss, headline, sideName } from "../words.js";

/** @import { Summary } from "../../protocol.js" */

const GAMES_AT_A_TIME = 10;

/**
 * A rematch may have begun after its game's page was closed, so each game is asked whether it has one.
 * @param {string[]} ids
 * @param {boolean} areLocal
 * @returns {Promise<Summary[]>} Any rematches that this browser did not know of come first.
 */
async function summarise(ids, areLocal) {
  if (ids.length === 0) return [];
  const { games } = await fetchSummaries(
    ids.map((id) => ({ id, tokens: savedGame(id).tokens })),
    areLocal,
  );
  const found = [];
  for (const { id, rematch, you } of games) {
    if (areLocal || !rematch || !(you.host || heldCorners(you).length > 0)) continue;
    if (savedGame(rematch).tokens.length === 0) found.push(rematch);
    carryTokens(id, rematch);
  }
  return [...(await summarise(found, areLocal)), ...games];
}

/** @param {Summary} game */
function remarkOn(game) {
  const [lost] = game.you.lost ?? [];
  if (game.stand_in_won) return t("result.standIn", { name: sideName(game, game.winner ?? 0) });
  if (game.over) return;
  return lost
    ? describeLoss(game, lost)
    : hasMoved(game.id, game.you) && t(game.you.host ? "lost.movedHost" : "lost.moved");
}

/** @param {Summary} game */
function gameLink(game) {
  const mine = game.you.corners;
  const myTurn = game.started && !game.halt && game.turn !== null && mine.includes(game.turn);
  const sides = sidesOf(
    game.teams,
    game.seats.map(({ corner }) => corner),
  );
  const remark = remarkOn(game);
  return html(
    "a",
    { href: addressOf(`/g/${game.id}`), class: myTurn && "my-turn" },
    html("span", { class: "marbles" }, ...game.seats.map((seat) => marble(colourOf(seat)))),
    html(
      "span",
      { class: "lines" },
      html("strong", {}, headline(game, mine)),
      remark && html("span", {}, remark),
      html("span", { class: "hint" }, t("home.players", { names: sides.map(([corner]) => sideName(game, corner)) })),
      html("span", { class: "hint" }, t("home.progress", { count: game.moves, date: new Date(game.updated) })),
    ),
  );
}

/**
 * This browser's games and the server's are read apart, so that neither waits for the other.
 * @param {(error: unknown) => void} onError
 */
export function gameList(onError) {
  const list = html("ul", { class: "games" });
  const more = button(t("home.older"), extendAll, { class: "quiet" });
  const section = html("section", { class: "stack", hidden: true }, html("h2", {}, t("home.games")), list, more);
  const unread = () => void onError(new Refused(0, { code: "not_read" }));
  const sources = localGames()
    .catch(unread)
    .then((local = []) => {
      const isLocal = new Set(local);
      const served = hasServer ? savedGames().filter(({ id }) => !isLocal.has(id)) : [];
      return [local, served.map(({ id }) => id)].map((unlisted) => ({ unlisted, areLocal: unlisted === local }));
    });
  /** @type {{time: number, item: HTMLElement}[]} */
  const listed = [];

  /** @param {Summary} game @param {boolean} isLocal */
  function insert(game, isLocal) {
    const time = isLocal ? game.updated : savedGame(game.id).visited;
    const item = html("li", {}, gameLink(game));
    list.insertBefore(item, listed.find((other) => other.time < time)?.item ?? null);
    listed.push({ time, item });
    listed.sort((a, b) => b.time - a.time);
  }

  /** @param {{unlisted: string[], areLocal: boolean}} source */
  async function extend({ unlisted, areLocal }) {
    for (let added = 0; unlisted.length > 0 && added < GAMES_AT_A_TIME;) {
      const ids = unlisted.splice(0, GAMES_AT_A_TIME);
      const games = await summarise(ids, areLocal).catch((error) => {
        unlisted.unshift(...ids);
        throw error;
      });
      for (const game of games) insert(game, areLocal);
      added += games.length;
    }
    section.hidden = listed.length === 0;
    more.hidden = (await sources).every((source) => source.unlisted.length === 0);
  }

  async function extendAll() {
    await Promise.all((await sources).map((source) => extend(source).catch(onError)));
  }

  extendAll().catch(onError);
  return section;
}
