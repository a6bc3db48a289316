// Cards beside the board that ask for a decision or warn of something. None ever covers the board.
import { reviewLink } from "../links.js";
import { t } from "../i18n.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { rulesText } from "../rules.js";
import { rememberGame, savedGame } from "../storage.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { nameOf } from "../words.js";
import { saveLink } from "./move-list.js";

/** @import { GameState } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Prompt
 * @property {string} [text]
 * @property {HTMLElement[]} [actions]
 * @property {boolean} [urgent] Scrolled into view when it appears.
 * @property {boolean} [takesFocus]
 */

const STALL_WARNING_ROUNDS = 10;
const TOP_LEVEL = 8;
const PRIMARY = { class: "primary" };

/** @param {GameState} state */
export function goToRematch({ id, rematch }) {
  if (!rematch) return;
  rememberGame(rematch, { tokens: savedGame(id).tokens });
  navigate(`/g/${rematch}`);
}

/** @param {Game} game @returns {Prompt | undefined} */
function resignation(game) {
  const { session, resigning } = game;
  if (resigning === undefined || session.state.over || !session.mine.includes(resigning)) return;
  const close = () => {
    game.resigning = undefined;
    game.draw();
  };
  const confirm = () => game.attempt(session.routes.resign(resigning)).then(close);
  const name = nameOf(session.seat(resigning));
  return {
    text: t(session.state.seats.length === 2 ? "resign.loses" : "resign.computer", { name }),
    actions: [button(t("resign.cancel"), close), button(t("resign.confirm"), confirm, PRIMARY)],
    urgent: true,
    takesFocus: true,
  };
}

/** @param {Game} game @returns {Prompt | undefined} */
function offer(game) {
  const { session } = game;
  const { offer } = session.state;
  if (!offer) return;
  /** @param {boolean} accept */
  const answer = (accept) => () => game.attempt(session.routes.answer(session.state.offer?.id ?? offer.id, accept));
  const count = session.turns.length - (offer.ply ?? 0);
  const kind = offer.kind === "takeback" && count === 0 ? "resume" : offer.kind;
  const text = t(`offer.${kind}`, { name: nameOf(session.seat(offer.by)), count });
  if (offer.waiting.some((corner) => session.mine.includes(corner))) {
    return {
      text,
      actions: [button(t("offer.decline"), answer(false)), button(t("offer.accept"), answer(true), PRIMARY)],
      urgent: true,
    };
  }
  return {
    text: t("offer.waiting", { offer: text, names: offer.waiting.map((corner) => nameOf(session.seat(corner))) }),
    actions: session.mine.length > 0 ? [button(t("offer.withdraw"), answer(false))] : [],
  };
}

/**
 * After a win against computers alone, the same game one level up.
 * @param {Game} game
 */
function nextLevelButton(game) {
  const { state, mine, isRoom } = game.session;
  const level = Math.max(...state.seats.map((seat) => seat.level ?? 0)) + 1;
  if (isRoom || mine.length !== 1 || mine[0] !== state.winner || level === 1 || level > TOP_LEVEL) return [];
  const harder = {
    seats: state.seats.map(({ kind }) => (kind === "computer" ? `computer:${level}` : kind)),
    names: state.seats.map(({ kind, name }) => (kind === "computer" ? null : name)),
    colours: state.seats.map(({ colour }) => colour),
    rules: rulesText(state.ruleset),
    move_seconds: state.move_seconds ?? undefined,
  };
  return [
    button(t("end.nextLevel", { level }), () => game.attempt(createGame(harder).then((id) => navigate(`/g/${id}`)))),
  ];
}

/** @param {Game} game @returns {Prompt | undefined} */
function ending(game) {
  const { session } = game;
  const { state } = session;
  if (!state.over || state.offer || !(game.hasEnded || game.playback.isLookingBack)) return;
  const actions = [
    reviewLink(state),
    ...nextLevelButton(game),
    saveLink(session),
    html("a", { class: "button", href: "/new" }, t("end.newGame")),
  ];
  if (state.rematch) actions.unshift(button(t("end.goToRematch"), () => goToRematch(session.state), PRIMARY));
  else if (session.isInvolved) {
    actions.unshift(button(t("end.rematch"), () => game.attempt(session.routes.offer("rematch")), PRIMARY));
  }
  return { actions };
}

/**
 * A record that was opened is there to be studied, finished or not.
 * @param {Game} game
 * @returns {Prompt | undefined}
 */
function study({ session: { state } }) {
  if (!state.over && new URLSearchParams(location.search).has("opened")) return { actions: [reviewLink(state)] };
}

/** @param {Game} game @returns {Prompt | undefined} */
function stall({ session: { state } }) {
  if (!state.stall || state.stall.rounds > STALL_WARNING_ROUNDS) return;
  const lowest = Math.min(
    ...state.seats.filter(({ corner }) => !state.places.includes(corner)).map(({ distance }) => distance),
  );
  const leaders = state.seats.filter(({ corner, distance }) => distance === lowest && !state.places.includes(corner));
  const count = state.stall.rounds;
  if (state.places.length > 0) return { text: t("stall.places", { count }) };
  const drawn = leaders.length > 1 || state.ruleset.blocking === "allow";
  return { text: drawn ? t("stall.draw", { count }) : t("stall.win", { count, name: nameOf(leaders[0]) }) };
}

/**
 * @param {Game} game
 * @param {() => void} openSeats
 * @returns {Prompt | undefined}
 */
function absence(game, openSeats) {
  const { session } = game;
  const { turn, started } = session.state;
  if (!started || turn === null || !session.isAway(turn)) return;
  const text = t("away.text", { name: nameOf(session.seat(turn)) });
  if (!session.holdings.host) return { text };
  const substitute = button(t("seats.giveToComputer"), () => game.attempt(session.routes.giveToComputer(turn)));
  return { text, actions: [substitute, button(t("away.more"), openSeats)] };
}

/**
 * @param {Game} game
 * @param {() => void} openSeats
 * @returns {Panel}
 */
export function promptsPanel(game, openSeats) {
  const sources = [resignation, offer, ending, study, stall, absence];
  const cards = sources.map(({ name }) => html("div", { class: "card prompt", "data-prompt": name }));

  /** @param {HTMLElement} card @param {Prompt | undefined} prompt */
  function show(card, prompt) {
    const { text, actions = [], urgent, takesFocus } = prompt ?? {};
    const hadFocus = card.contains(document.activeElement);
    card.hidden = !prompt;
    const changed = refresh(card, [text, actions.map((action) => action.textContent)], () => [
      text && html("p", {}, text),
      actions.length > 0 && html("div", { class: "actions" }, ...actions),
    ]);
    if (!changed) return;
    if (text) announce(text);
    if (urgent) card.scrollIntoView({ block: "nearest" });
    if (takesFocus) actions[0].focus();
    else if (hadFocus) game.board.focus();
  }

  return {
    element: html("div", { class: "prompts" }, ...cards),
    update: () => sources.forEach((source, index) => show(cards[index], source(game, openSeats))),
  };
}
