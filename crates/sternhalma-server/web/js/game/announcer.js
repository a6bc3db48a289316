// Tells a player who is not looking at the board: the tab's title, announcements and chimes.
import { t } from "../i18n.js";
import { setTitle } from "../router.js";
import { sounds } from "../sound.js";
import { announce } from "../ui/announce.js";
import { headline } from "../words.js";
import { describeEntry } from "./chat.js";
import { describeEnding } from "./outcome.js";
import { goToRematch } from "./prompts.js";
import { specialTurn } from "./status.js";

/** @import { Game } from "./game.js" */

/**
 * Calls `react` whenever `read` gives something new.
 * @template T
 * @param {() => T} read
 * @param {(now: T, before: T) => void} react
 * @param {T} [initial]
 */
function watch(read, react, initial = read()) {
  let last = initial;
  return () => {
    const [now, before] = [read(), last];
    last = now;
    if (now !== before) react(now, before);
  };
}

/**
 * @param {Game} game
 * @returns {() => void} To call after every change.
 */
export function announcer(game) {
  const { session, playback } = game;
  let lastMoment = "";

  function tellTurn() {
    const { state, mine } = session;
    const moment = `${state.played.length} ${state.over}`;
    const waitsForLanding = state.over && !playback.isSettled;
    if (!state.started || !playback.isCurrent || waitsForLanding || moment === lastMoment) return;
    const isNews = lastMoment !== "";
    lastMoment = moment;
    announce(headline(state, mine));
    const more = state.over ? describeEnding(state) : specialTurn(game);
    if (more) announce(more);
    if (isNews && state.winner !== null) sounds.win();
    else if (session.isMyTurn && !mine.includes(playback.shown.at(-1)?.corner ?? 0)) sounds.turn();
  }

  function title() {
    const { state, mine } = session;
    return session.isMyTurn && mine.length > 1
      ? t("status.sharedTitle", { status: headline(state, mine) })
      : headline(state, mine);
  }

  function tellChat() {
    const entry = session.chat.at(-1);
    const isOwnWords = entry?.kind === "said" && session.mine.includes(entry.corner ?? 0);
    if (!entry || isOwnWords || !session.isRecent(entry)) return;
    // The list of players shows an arrival, and the line above the board is needed for the toss.
    const isArrival = entry.kind === "joined" || (entry.kind === "computer_took_seat" && session.turns.length === 0);
    if (isArrival) announce(describeEntry(session, entry));
    else game.say(describeEntry(session, entry), "news");
  }

  /** @param {string} now @param {string} before */
  function tellConnection(now, before) {
    if (now === "lost" || now === "gone") announce(t(`connection.${now}`));
    else if (before === "lost") game.say(t("connection.restored"), "news");
  }

  const watchers = [
    tellTurn,
    watch(title, (text) => setTitle(text), ""),
    watch(() => session.connection, tellConnection),
    watch(() => session.chat.at(-1)?.n, tellChat),
    watch(
      () => session.state.rematch,
      () => session.isInvolved && goToRematch(session.state),
    ),
  ];
  return () => watchers.forEach((check) => check());
}
