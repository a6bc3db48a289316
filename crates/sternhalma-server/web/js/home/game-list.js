// The game that waits for the player, and a few more, kept up to date. The library has the rest.
import { t } from "../i18n.js";
import { savedGame } from "../storage.js";
import { fill, html } from "../ui/dom.js";
import { drawGameLink, isMyTurn } from "./game-link.js";
import { gamesByHost, summarise } from "./summaries.js";

/** @import { Summary } from "../../protocol.js" */
/** @typedef {{game: Summary, isLocal: boolean}} Entry */

const SHOWN = 5;
/** So many of a host's unfinished games are asked whether they wait, beside its latest few. */
const UNFINISHED_ASKED = 40;
const POLL_MS = 4000;

/**
 * First come the games in which someone else waits for the player, and last those that are over.
 * @param {Entry} entry
 */
function urgency({ game, isLocal }) {
  const hasGuests = game.seats.some(({ kind, corner }) => kind === "human" && !game.you.corners.includes(corner));
  if (game.over || game.halt) return 0;
  if (isMyTurn(game)) return hasGuests ? 3 : 2;
  return isLocal ? 2 : 1;
}

/** @param {Entry} entry */
const timeOf = ({ game, isLocal }) => (isLocal ? game.updated : savedGame(game.id).visited);

/**
 * This browser's games and the server's are read apart, so that neither waits for the other.
 * @param {{first: HTMLElement, others: HTMLElement}} places Where the first game goes, and where the rest do.
 * @param {{onError: (error: unknown) => void, onDraw: (hasGames: boolean) => void}} listener
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} Reads them afresh.
 */
export function gameList({ first, others }, { onError, onDraw }, signal) {
  const list = html("ul", { class: "games" });
  fill(others, html("h2", {}, t("home.games")), list);
  /** @type {Map<string, Entry & {link: HTMLElement}>} */
  const entries = new Map();
  /** @type {string[]} */
  let shown = [];
  let hasFailed = false;

  function arrange() {
    const ranked = [...entries.values()].sort((a, b) => urgency(b) - urgency(a) || timeOf(b) - timeOf(a));
    const chosen = ranked.filter((entry, index) => index < SHOWN || urgency(entry) === 3);
    if (String(shown) === String(chosen.map(({ game }) => game.id))) return;
    shown = chosen.map(({ game }) => game.id);
    const [head, ...tail] = chosen.map(({ link }) => html("li", {}, link));
    fill(first, head);
    fill(list, ...tail);
    others.hidden = tail.length === 0;
  }

  function draw() {
    for (const { game, link } of entries.values()) drawGameLink(link, game, game.id === shown[0]);
    onDraw(shown.length > 0);
  }

  /** @param {string[]} ids @param {boolean} isLocal */
  async function ask(ids, isLocal) {
    for (const game of await summarise(ids, isLocal)) {
      entries.set(game.id, { game, isLocal, link: entries.get(game.id)?.link ?? html("a") });
    }
  }

  /** @param {(error: unknown) => void} [report] Without it, a failure just waits for the next try. */
  async function load(report) {
    hasFailed = false;
    /** @param {unknown} error */
    const fail = (error) => {
      hasFailed = true;
      report?.(error);
    };
    const asking = (await gamesByHost(fail)).map(async ({ games, areLocal }) => {
      const kept = games.filter(({ removed }) => !removed);
      const wanted = [...kept.slice(0, SHOWN), ...kept.filter(({ over }) => !over).slice(0, UNFINISHED_ASKED)];
      await ask([...new Set(wanted.map(({ id }) => id))], areLocal).catch(fail);
      arrange();
      if (shown.length > 0) draw();
    });
    await Promise.all(asking);
    draw();
  }

  /** Nothing changes places here, since a finger may be on its way. */
  async function follow() {
    /** @param {boolean} isLocal */
    const idsOn = (isLocal) => shown.filter((id) => entries.get(id)?.isLocal === isLocal);
    await Promise.allSettled([true, false].map((isLocal) => ask(idsOn(isLocal), isLocal)));
    draw();
  }

  async function poll() {
    if (signal.aborted) return;
    if (!document.hidden) await (hasFailed ? load() : follow());
    setTimeout(poll, POLL_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  void load(onError).then(() => setTimeout(poll, POLL_MS));
  return () => load(onError);
}
