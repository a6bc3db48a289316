// Tells a player who is not looking at the board: the tab's title, announcements and chimes.
import { t } from "../i18n.js";
import { navigate, setTitle } from "../router.js";
import { sounds } from "../sound.js";
import { announce } from "../ui/announce.js";
import { headline } from "../words.js";
import { describeEntry } from "./chat-log.js";
import { describeEnding } from "./outcome.js";
import { goToRematch } from "./prompts/ending.js";
import { hasAgreed } from "./prompts/offers.js";
import { specialTurn } from "./status.js";

/** @import { ChatEntry, Offer } from "../../protocol.js" */
/** @import { Game } from "./game.js" */

/** An older entry was found in the room's history, and is not news. */
const RECENT_MS = 10_000;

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
  /** @type {Offer | undefined} A notice of how it ended comes after it has left the state. */
  let lastOffer;
  let wasLost = false;

  function tellTurn() {
    const { state, mine } = session;
    const moment = `${state.played.length} ${state.over}`;
    const waitsForLanding = state.over && !playback.isSettled;
    if (!state.started || !playback.isCurrent || waitsForLanding || moment === lastMoment) return;
    if (state.turn && session.isHome(state.turn, playback.pegs)) return;
    lastMoment = moment;
    announce(headline(state, mine));
    const more = state.over ? describeEnding(state) : specialTurn(game);
    if (more) announce(more);
    if (session.isMyTurn && !mine.includes(playback.latest?.corner ?? 0)) sounds.turn();
  }

  function title() {
    const { state, mine } = session;
    return session.isMyTurn && session.players(mine).length > 1
      ? t("status.sharedTitle", { status: headline(state, mine) })
      : headline(state, mine);
  }

  /** @param {ChatEntry} entry */
  function isAboutOwnRequest({ kind, corner }) {
    if (kind === "reclaim_declined") return session.holdings.lost?.some((seat) => seat.corner === corner);
    const isOwn = lastOffer && hasAgreed(session, lastOffer);
    return isOwn && (kind === "declined" || kind === "lapsed");
  }

  /** @param {ChatEntry} entry */
  function isOwnDoing({ kind, corner }) {
    const isOwn = corner === null ? session.holdings.host : session.held.includes(corner);
    return isOwn && ["said", "phrase", "free_chat_on", "free_chat_off", "declined", "withdrawn"].includes(kind);
  }

  /**
   * The result says who resigned, which with teams is more than one, and it settles any offer of a draw.
   * @param {ChatEntry} entry
   */
  const isPartOfResult = ({ kind, text }) =>
    session.state.over && ((kind === "resigned" && !playback.isLookingBack) || (kind === "lapsed" && text === "draw"));

  /** @param {number} _ @param {number} told */
  function tellChat(_, told) {
    let line;
    for (const entry of session.chat.filter((entry) => entry.n > told && !isOwnDoing(entry))) {
      const text = describeEntry(session.state, entry);
      const isRecent = session.now - entry.at < RECENT_MS;
      // The list of players shows an arrival, and the line above the board is needed for the toss.
      const isArrival = entry.kind === "joined" || (entry.kind === "computer_took_seat" && session.turns.length === 0);
      if (entry.kind === "taken_back" && game.notice) game.notify();
      // An answer that came while the phone was locked is still an answer.
      if ((isRecent || wasLost) && isAboutOwnRequest(entry)) game.notify(text);
      else if (isRecent && isArrival) announce(text);
      else if (isRecent && !isPartOfResult(entry)) line = text;
    }
    if (line) game.say(line, "news");
  }

  /** The line above the board is needed for the result. */
  function forgetNews() {
    if (!session.state.over) return;
    if (game.remark?.tone === "news") game.remark = undefined;
    game.notify();
  }

  function noteOffer() {
    if (!session.state.offer) return;
    const isNew = session.state.offer.id !== lastOffer?.id;
    lastOffer = session.state.offer;
    if (isNew && game.notice) game.notify();
  }

  /** @param {string} now @param {string} before */
  function tellConnection(now, before) {
    wasLost ||= now === "lost";
    if (now === "lost" || now === "gone") announce(t(`connection.${now}`));
    else if (before === "lost") game.say(t("connection.restored"), "news");
  }

  const watchers = [
    tellTurn,
    noteOffer,
    watch(title, (text) => setTitle(text), ""),
    watch(() => session.state.over, forgetNews),
    watch(() => session.connection, tellConnection),
    watch(() => session.chat.at(-1)?.n ?? 0, tellChat),
    watch(
      () => session.fork,
      (fork) => fork && navigate(`/g/${fork}?forked`),
    ),
    watch(
      () => session.state.rematch,
      () => session.isMember && goToRematch(session.state),
    ),
  ];
  return () => watchers.forEach((check) => check());
}
