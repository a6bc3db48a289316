// The end of a game: the warning that it is near, and what can be done next.
import { addressOf, here } from "../../address.js";
import { t } from "../../i18n.js";
import { CHARACTERS, characterName } from "../../ladder.js";
import { reviewLink } from "../../links.js";
import { createGame } from "../../network.js";
import { navigate } from "../../router.js";
import { rulesText } from "../../rules.js";
import { sideOf } from "../../teams.js";
import { carryTokens } from "../../tokens.js";
import { button } from "../../ui/controls.js";
import { html, setAttributes } from "../../ui/dom.js";
import { nameOf, sideName } from "../../words.js";
import { describeWinner, winnerOf } from "../outcome.js";
import { may, refusalOf } from "../permissions.js";
import { saveButton } from "../save.js";
import { hasAgreed } from "./offers.js";
import { PRIMARY } from "./prompt.js";

/** @import { GameState } from "../../../protocol.js" */
/** @import { Game } from "../game.js" */
/** @import { Around, Prompt } from "./prompt.js" */

/** @param {GameState} state */
export function goToRematch({ id, rematch }) {
  if (!rematch) return;
  carryTokens(id, rematch);
  navigate(`/g/${rematch}`);
}

/**
 * After a win against computers alone, the same game one level up.
 * @param {Game} game
 */
function nextLevelButton(game) {
  const { state, mine, isRoom } = game.session;
  const level = Math.max(...state.seats.map((seat) => seat.level ?? 0)) + 1;
  const hasWon = mine.length > 0 && mine.every((corner) => sideOf(state.teams, state.winner ?? 0).includes(corner));
  const headStarts = state.seats.map(({ head_start }) => head_start);
  if (isRoom || !hasWon || state.stand_in_won || level === 1 || level > CHARACTERS.length) return [];
  const harder = {
    seats: state.seats.map(({ kind }) => (kind === "computer" ? `computer:${level}` : kind)),
    names: state.seats.map(({ kind, name }) =>
      kind !== "computer" ? name : state.seats.length === 2 ? characterName(level) : null,
    ),
    colours: state.seats.map(({ colour }) => colour),
    rules: rulesText(state.ruleset),
    whole_teams: state.whole_teams,
    head_starts: headStarts.some(Boolean) ? headStarts : undefined,
    move_seconds: state.move_seconds ?? undefined,
    clock: state.clock ?? undefined,
    move_days: state.move_days ?? undefined,
  };
  return [
    button(t("end.nextLevel", { level }), () => game.attempt(createGame(harder).then((id) => navigate(`/g/${id}`)))),
  ];
}

/**
 * It keeps its place while an offer waits, so that the buttons beside it keep theirs.
 * @param {Game} game
 * @param {"rematch" | "play_on"} kind
 * @param {string} label
 * @param {{class: string}} look
 */
function offerButton(game, kind, label, look) {
  const { session } = game;
  const { offer } = session.state;
  if (!may(session, kind) && refusalOf(session, kind) !== "offer_pending") return [];
  const isWaiting = offer && (offer.kind !== kind || hasAgreed(session, offer));
  const element = button(label, () => game.attempt(session.offer(kind)), look);
  return [setAttributes(element, { "aria-disabled": String(Boolean(isWaiting)) })];
}

/**
 * Undo would do the same, but nobody looks there for a way into a game that was saved as lost.
 * @param {Game} game
 */
function resumeButton(game) {
  const { session } = game;
  const { reason } = session.state;
  const isResumable = (reason === "resigned" || reason === "agreed") && !session.isRoom && may(session, "takeback");
  function resume() {
    game.playback.stepTo(Infinity);
    return game.attempt(session.offer("takeback"));
  }
  return isResumable ? [button(t(`end.resume.${reason}`), resume, { class: "wide" })] : [];
}

/**
 * What can follow a game.
 * @param {Game} game
 */
export function endActions(game) {
  const { session } = game;
  const { state } = session;
  return [
    ...offerButton(game, "play_on", t("end.playOn"), { class: "wide" }),
    ...(state.rematch
      ? [button(t("end.goToRematch"), () => goToRematch(session.state), PRIMARY)]
      : offerButton(game, "rematch", t("end.rematch"), PRIMARY)),
    ...(state.reviewable ? [reviewLink(state)] : []),
    ...nextLevelButton(game),
    saveButton(game),
    state.event
      ? html("a", { class: "button primary", href: addressOf(`/e/${state.event}`) }, t("event.standings"))
      : html("a", { class: "button", href: addressOf("/new") }, t("end.newGame")),
  ];
}

/**
 * The same, once the result's card has been closed.
 * @param {Game} game
 * @param {Around} around
 * @returns {Prompt | undefined}
 */
export function ending(game, { result }) {
  const { state } = game.session;
  if (state.halt) return { actions: endActions(game) };
  if (!state.over || result.isOpen || !(game.hasEnded || game.playback.isLookingBack)) return;
  return { actions: [...resumeButton(game), ...endActions(game), button(t("end.result"), result.open)] };
}

/**
 * A player's pegs leave the board when they finish, and the others play on.
 * @param {Game} game
 * @returns {Prompt | undefined}
 */
export function finished({ session, playback }) {
  const { state, mine } = session;
  const hasLeft = (/** @type {number} */ corner) => ![...playback.pegs.values()].includes(corner);
  if (state.over || mine.length === 0 || !mine.every((it) => state.places.includes(it) && hasLeft(it))) return;
  const place = Math.min(...mine.map((corner) => state.places.indexOf(corner))) + 1;
  const news = mine.includes(winnerOf(state) ?? 0) ? describeWinner(session) : t("end.placed", { place });
  return { text: t("end.finished", { news }) };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function shortOfPegs({ session }) {
  const { state, mine } = session;
  const corner = state.short_of_pegs.find((each) => mine.includes(each));
  if (corner) return { text: t("end.shortOfPegs", { name: nameOf(session.seat(corner)) }) };
}

/**
 * A record that was opened is there to be studied, finished or not.
 * @param {Game} game
 * @returns {Prompt | undefined}
 */
export function study({ session: { state } }) {
  const isOpened = here().searchParams.has("opened");
  if (isOpened && state.reviewable && !state.over && !state.halt) return { actions: [reviewLink(state)] };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function halt({ session: { state } }) {
  if (state.halt) return { text: t(`halt.${state.halt}`) };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function stall({ session: { state } }) {
  if (!state.stall?.near || state.halt) return;
  const { rounds: count, leader } = state.stall;
  if (state.places.length > 0) return { text: t("stall.places", { count }) };
  if (leader === null) return { text: t("stall.draw", { count }) };
  return { text: t("stall.win", { count, name: sideName(state, leader) }) };
}
