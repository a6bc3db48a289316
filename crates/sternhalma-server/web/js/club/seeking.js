// This tab's seek, which opens the game when it is paired. A live one goes on from view to view and through a reload.
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { sounds } from "../sound.js";
import { AS_PLAYER, player, rememberGame, savePlayer, saveTabSeek, tabSeek } from "../storage.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { explain } from "../words.js";
import { acceptSeek, askAfterSeek, fetchMyGames, makeSeek, withdrawSeek } from "./api.js";

/** @import { NewSeek, SeekState } from "../../protocol.js" */

const POLL_MS = 1000;

/** What the player sought last. @returns {NewSeek} */
export const usualTerms = () => player()?.terms ?? { players: 2, clock: { seconds: 600, increment: 5 }, rated: true };

/** It says "change" when the seek begins or ends. */
export const seekEvents = new EventTarget();

let seeking = tabSeek();
let timer = 0;
/** Above every view but the club's own, which has a card for this. */
const bar = html("aside", { class: "seek-bar" });

export const currentSeek = () => seeking;

/** @param {typeof seeking} seek */
function follow(seek) {
  seeking = seek;
  const live = seek?.terms.clock ? seek : undefined;
  saveTabSeek(live);
  clearTimeout(timer);
  if (seek) timer = setTimeout(poll, POLL_MS);
  if (live) showBar(t("club.seeking"), button(t("club.cancel"), cancelFromBar, { class: "quiet" }));
  else bar.remove();
  seekEvents.dispatchEvent(new Event("change"));
}

/** @param {string} text @param {HTMLElement} action */
function showBar(text, action) {
  bar.ariaLabel = t("club.find");
  document.body.prepend(fill(bar, html("span", {}, text), action));
}

/** @param {unknown} error */
function showEnd(error) {
  follow(undefined);
  announce(explain(error));
  showBar(
    explain(error),
    button(t("app.ok"), () => bar.remove(), { class: "quiet" }),
  );
}

const cancelFromBar = () => cancelSeek().catch(showEnd);

/** @param {Pick<SeekState, "game">} state @returns {boolean} Whether it has a game. */
function openIfPaired({ game }) {
  if (!game) return false;
  follow(undefined);
  rememberGame(game, { tokens: [AS_PLAYER] });
  sounds.turn();
  navigate(`/g/${game}`);
  announce(t("club.paired"));
  return true;
}

async function poll() {
  const seek = seeking;
  if (!seek) return;
  const reply = await askAfterSeek(seek.id).catch((error) => error);
  if (seek !== seeking) return;
  if (reply.isFinal) showEnd(reply);
  else if (!openIfPaired(reply)) timer = setTimeout(poll, POLL_MS);
}

/** Nobody can play two live games, so one that is under way is opened instead. */
async function openLiveGame() {
  const { games } = await fetchMyGames(0);
  const live = games.find(({ strangers, clock, over, you }) => strangers && clock && !over && you.corners.length > 0);
  return openIfPaired({ game: live?.id ?? null });
}

/** @param {NewSeek} terms @param {string} [accepted] Another player's seek, for a game with them alone. */
export async function startSeek(terms, accepted) {
  if (seeking?.terms.clock && (await cancelSeek())) return;
  if (terms.clock && (await openLiveGame())) return;
  const state = await (accepted ? acceptSeek(accepted) : makeSeek(terms));
  if (openIfPaired(state)) return;
  follow({ id: state.id, terms });
  announce(t("club.seeking"));
}

/** Remembers the terms for the first screen's button. @param {NewSeek} terms */
export function startUsualSeek(terms = usualTerms()) {
  savePlayer({ terms });
  return startSeek(terms);
}

/** @returns {Promise<boolean>} Whether it was too late, and the game has been opened. */
export async function cancelSeek(id = seeking?.id ?? "") {
  const state = await withdrawSeek(id).catch((error) => (error.isFinal ? { id, game: null } : Promise.reject(error)));
  if (id === seeking?.id) follow(undefined);
  return openIfPaired(state);
}

/** A daily seek stays open, and nobody has to wait for it. */
export function leaveDailySeek() {
  if (seeking?.terms.move_days) follow(undefined);
}

/** Takes up the seek that this tab had before it was loaded again. */
export const resumeSeek = () => follow(seeking);
