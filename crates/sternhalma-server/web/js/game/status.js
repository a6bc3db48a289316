// The two lines above the board: whose turn it is, and the one thing most worth knowing now.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { letterOf } from "../teams.js";
import { html, refresh, setAttributes, setSentence, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { colourOf, headline, nameOf } from "../words.js";
import { describeHint } from "./hint.js";
import { describeMove } from "./moves.js";
import { describeEnding } from "./outcome.js";
import { finalBlockers } from "./scene.js";
import { describeToss, drawToss } from "./toss.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

const HURRY_SECONDS = 10;

/** @param {Game} game */
function featuredCorner({ session, playback, hasEnded }) {
  if (hasEnded) return session.state.winner ?? undefined;
  const latest = playback.shown.at(-1)?.corner;
  return playback.isLookingBack ? (latest ?? playback.turn) : (playback.turn ?? latest);
}

/** @param {Game} game */
function title(game) {
  const { session, playback } = game;
  if (playback.isLookingBack)
    return t("status.lookingBack", { ply: playback.shown.length, total: session.turns.length });
  const turn = featuredCorner(game) ?? session.state.first;
  return headline({ ...session.state, turn, over: game.hasEnded }, session.mine);
}

/**
 * What the position asks of the player beyond an ordinary move.
 * @param {Game} game
 */
export function specialTurn(game) {
  if (game.mustPass) return t("status.mustPass");
  return game.maySwap ? t("status.swap") : undefined;
}

/** @param {Game} game */
function story(game) {
  const { session, playback } = game;
  const { state } = session;
  const count = finalBlockers(game).length;
  if (count > 0) return t("status.blocked", { ending: describeEnding(state), count });
  if (game.hasEnded) return describeEnding(state);
  const open = state.seats.filter(({ kind }) => kind === "open").map(({ corner }) => corner);
  if (!state.started) return t("status.openSeats", { count: session.players(open).length });
  const latest = playback.isLookingBack ? playback.shown.at(-1) : playback.latest;
  const place = latest && playback.isSettled ? state.places.indexOf(latest.corner) + 1 : 0;
  if (latest && place) return t("status.placed", { name: nameOf(session.seat(latest.corner)), place });
  if (latest) return describeMove(nameOf(session.seat(latest.corner)), latest.route);
  const opening = state.seats.length > 1 ? describeToss(state) : t("setup.solitaireHint");
  return game.mayMove ? t("status.firstMove", { opening }) : opening;
}

/**
 * @param {Game} game
 * @returns {{text: string, tone?: string}}
 */
function detail(game) {
  const { connection } = game.session;
  if (game.remark && game.remark.tone !== "news") return game.remark;
  if (connection === "lost" || connection === "gone") return { text: t(`connection.${connection}`), tone: "problem" };
  const special = game.board.advice ?? describeHint(game) ?? specialTurn(game);
  return special ? { text: special, tone: "answer" } : (game.remark ?? { text: story(game) });
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Panel}
 */
export function statusPanel(game, signal) {
  const { session, playback } = game;
  const emblem = html("div", { class: "emblem", "aria-hidden": "true" });
  const heading = html("h1");
  const clock = html("span", { class: "clock", role: "timer", "aria-label": t("status.clock") });
  const line = html("p", { class: "detail" });
  const element = html("div", { class: "status" }, emblem, heading, clock, line);

  function tick() {
    const isShown = playback.isCurrent && session.presence && session.state.move_seconds !== null;
    const left = isShown ? session.timeLeft : undefined;
    clock.hidden = left === undefined;
    if (left === undefined) return;
    const seconds = Math.ceil(left / 1000);
    clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    setText(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
  if (session.state.move_seconds !== null) {
    const timer = setInterval(tick, 250);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  function update() {
    const { state, connection } = session;
    const corner = featuredCorner(game);
    const tossing =
      state.started && state.toss !== null && playback.shown.length === 0 && !playback.isLookingBack && !game.hasEnded;
    refresh(emblem, [connection === "lost", tossing, corner], () => {
      if (connection === "lost") return [html("span", { class: "spinner" })];
      if (tossing) return [drawToss(state)];
      return [
        corner === undefined ? icon("people") : marble(colourOf(session.seat(corner)), letterOf(state.teams, corner)),
      ];
    });
    const { text, tone } = detail(game);
    setText(heading, title(game));
    setSentence(line, text);
    setAttributes(line, { "data-tone": tone });
    setAttributes(element, { "data-connection": connection, "data-ready": game.mayMove, "data-ended": game.hasEnded });
    tick();
  }
  game.onSelect = update;
  return { element, update };
}
