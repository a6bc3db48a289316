// A game's own address: loads it, takes any seat that the link carries, and lays out the panels.
import { addressOf, here, replaceAddress } from "../address.js";
import { Game } from "../game/game.js";
import { announcer } from "../game/announcer.js";
import { lobbyPanel } from "../game/lobby.js";
import { tabsPanel } from "../game/tabs.js";
import { parPanel } from "../game/par.js";
import { pauseButton } from "../game/pause.js";
import { playersPanel } from "../game/players.js";
import { promptsPanel } from "../game/prompts/panel.js";
import { racePanel } from "../game/race.js";
import { notifyPanel, ratingsPanel } from "../game/club-panels.js";
import { resultPanel } from "../game/result/panel.js";
import { scorePanel } from "../game/score.js";
import { Session } from "../game/session.js";
import { statusPanel } from "../game/status.js";
import { toolbarPanel } from "../game/toolbar.js";
import { t } from "../i18n.js";
import { scoreLadder } from "../ladder.js";
import { load } from "../load.js";
import { Refused } from "../network.js";
import { rememberGame } from "../storage.js";
import { claimSeat } from "../tokens.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { boardLayout, noticeLayout, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { Visit } from "../router.js" */

const RETRY_MS = 2000;

/**
 * Takes the seat of a private link, and removes its secret from the address bar.
 * @param {string} id
 * @returns {Promise<Refused | undefined>} Why the link is no good.
 */
async function claimLinkedSeat(id) {
  const link = /^#seat=([\w-]+)/.exec(here().hash)?.[1];
  if (!link) return;
  const refusal = await claimSeat(id, link);
  replaceAddress(here().pathname);
  return refusal;
}

/**
 * Its room is kept from the start, so that the board does not move when it arrives.
 * @param {{id: string, event: string | null}} state
 * @param {AbortSignal} signal
 */
function eventStrip({ id, event }, signal) {
  if (!event) return;
  const slot = html(
    "nav",
    { class: "event-strip" },
    html("a", { href: addressOf(`/e/${event}`) }, t("event.standings")),
  );
  void load(() => import("../events/strip.js"), "css/events.css").then(
    ({ showEventStrip }) => signal.aborted || showEventStrip(slot, { id, event }, signal),
    // The link still leads there.
    () => {},
  );
  return slot;
}

/**
 * @param {Session} session
 * @param {Visit} visit
 * @param {typeof import("../game/clocks.js")} [timed]
 */
function layOut(session, { root, query, signal, keep }, timed) {
  const game = new Game(session, { invitedTo: Number(query.get("seat")) || undefined, signal, keep });
  const tabs = tabsPanel(game, keep);
  const above = [statusPanel(game, signal), lobbyPanel(game, keep)];
  const [result, pause] = [resultPanel(game, keep), pauseButton(game)];
  const guest = keep("guest", { wasInvited: query.has("seat") });
  const prompts = promptsPanel(game, { openSeats: () => tabs.open("seats"), result, guest });
  const below = [
    racePanel(game),
    toolbarPanel(game, signal),
    parPanel(game),
    playersPanel(game),
    ratingsPanel(game),
    scorePanel(game),
    notifyPanel(game),
    tabs,
    prompts,
  ];
  const clocks = timed?.clocksPanel(game, signal);
  if (clocks) game.board.element.append(clocks.element);
  const tell = announcer(game);
  game.onDraw = () => {
    clocks?.update();
    for (const panel of [result, pause, ...above, ...below]) panel.update();
    tell();
    scoreLadder(session.state);
  };

  const rules = button(t("tab.rules"), () => tabs.open("rules"), { icon: "book", class: "quiet" });
  const layout = boardLayout("game", {
    above: [
      topBar(pause.element, rules, muteButton()),
      eventStrip(session.state, signal),
      ...above.map(({ element }) => element),
    ],
    board: game.board.element,
    below: below.map(({ element }) => element),
  });
  game.board.element.after(result.element);
  fill(root, layout);
  game.start();
  return game;
}

/** @param {Visit} visit */
export async function gameView(visit) {
  const {
    root,
    parts: [id],
    signal,
  } = visit;
  let refusal;
  while (!signal.aborted) {
    try {
      refusal ??= await claimLinkedSeat(id);
      const session = await Session.load(id);
      const timed = session.state.clocks ? await load(() => import("../game/clocks.js"), "css/clocks.css") : undefined;
      if (signal.aborted) return;
      if (session.isMember) rememberGame(id);
      const game = layOut(session, visit, timed);
      // Someone who opens their own link a second time still has the seat, and needs no card.
      if (refusal && session.held.length > 0) game.say(explain(refusal), "answer");
      else if (refusal) game.notify(explain(refusal));
      else if (visit.query.has("forked")) game.notify(t("unsaved.forked"));
      return;
    } catch (error) {
      const reason = explain(error);
      if (error instanceof Refused && error.isFinal) return missingView(visit, reason);
      fill(root, noticeLayout(t("connection.loading"), reason));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
