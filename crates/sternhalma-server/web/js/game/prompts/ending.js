// The end of a game: the warning that it is near, and what can be done next.
import { addressOf, here } from "../../address.js";
import { t } from "../../i18n.js";
import { reviewLink } from "../../links.js";
import { createGame } from "../../network.js";
import { navigate } from "../../router.js";
import { rulesText } from "../../rules.js";
import { sideOf } from "../../teams.js";
import { carryTokens } from "../../tokens.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { sideName } from "../../words.js";
import { may } from "../permissions.js";
import { saveButton } from "../save.js";
import { PRIMARY } from "./prompt.js";

/** @import { GameState } from "../../../protocol.js" */
/** @import { Game } from "../game.js" */
/** @import { Prompt } from "./prompt.js" */

const TOP_LEVEL = 8;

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
  if (isRoom || !hasWon || state.stand_in_won || level === 1 || level > TOP_LEVEL) return [];
  const harder = {
    seats: state.seats.map(({ kind }) => (kind === "computer" ? `computer:${level}` : kind)),
    names: state.seats.map(({ kind, name }) => (kind === "computer" ? null : name)),
    colours: state.seats.map(({ colour }) => colour),
    rules: rulesText(state.ruleset),
    whole_teams: state.whole_teams,
    head_starts: headStarts.some(Boolean) ? headStarts : undefined,
    move_seconds: state.move_seconds ?? undefined,
  };
  return [
    button(t("end.nextLevel", { level }), () => game.attempt(createGame(harder).then((id) => navigate(`/g/${id}`)))),
  ];
}

/** @param {Game} game */
function rematchButton(game) {
  const { session } = game;
  if (session.state.rematch) return [button(t("end.goToRematch"), () => goToRematch(session.state), PRIMARY)];
  if (session.state.offer || !may(session, "rematch")) return [];
  return [button(t("end.rematch"), () => game.attempt(session.offer("rematch")), PRIMARY)];
}

/** @param {Game} game */
function playOnButton(game) {
  const { session } = game;
  if (session.state.offer || !may(session, "play_on")) return [];
  return [button(t("end.playOn"), () => game.attempt(session.offer("play_on")), { class: "wide" })];
}

/** @param {Game} game @returns {Prompt | undefined} */
export function ending(game) {
  const { state } = game.session;
  if (!state.halt && !(state.over && (game.hasEnded || game.playback.isLookingBack))) return;
  const review = state.reviewable ? [reviewLink(state)] : [];
  const newGame = html("a", { class: "button", href: addressOf("/new") }, t("end.newGame"));
  return {
    actions: [
      ...playOnButton(game),
      ...rematchButton(game),
      ...review,
      ...nextLevelButton(game),
      saveButton(game),
      newGame,
    ],
  };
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
