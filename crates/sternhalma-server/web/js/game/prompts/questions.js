// What a player is asked before they give up a game or a seat, or ask the others for hints.
import { marble } from "../../board/colours.js";
import { t } from "../../i18n.js";
import { letterOf, sideOf } from "../../teams.js";
import { button } from "../../ui/controls.js";
import { colourOf, nameOf, sideName } from "../../words.js";
import { may, seatsThatMay } from "../permissions.js";
import { PRIMARY } from "./prompt.js";

/** @import { Game, Question } from "../game.js" */
/** @import { Session } from "../session.js" */
/** @import { Prompt } from "./prompt.js" */

/**
 * Each side whose game this browser can give up, and each player who can leave a game that then goes on.
 * @param {Session} session
 */
function waysToResign(session) {
  const { state, mine } = session;
  const conceding = seatsThatMay(session, "concede");
  const side = (/** @type {number} */ corner) => sideOf(state.teams, corner);
  const sides = conceding.filter((corner) => conceding.find((each) => side(corner).includes(each)) === corner);
  const hasPartnerHere = (/** @type {number} */ corner) =>
    session.players(mine.filter((each) => side(corner).includes(each))).length > 1;
  const leaving = session
    .players(seatsThatMay(session, "resign"))
    .filter((corner) => !conceding.includes(corner) || hasPartnerHere(corner));
  return [
    ...sides.map((corner) => ({ corner, loses: true, name: sideName(state, corner), corners: side(corner) })),
    ...leaving.map((corner) => ({ corner, loses: false, name: nameOf(session.seat(corner)), corners: [corner] })),
  ];
}

/** @param {Game} game @returns {Prompt | undefined} */
function resignation(game) {
  const { session } = game;
  const ways = waysToResign(session);
  const { teams } = session.state;
  const outcome = ways.every(({ loses }) => loses) ? "loses" : teams.length === 2 ? "partner" : "computer";
  /** @param {typeof ways[number]} way */
  const resign =
    ({ corner, loses }) =>
    () =>
      game.attempt(session.resign(corner, loses)).then(() => game.ask());
  if (ways.length === 0) return;
  if (ways.length === 1) {
    return {
      text: t(`resign.${outcome}`, { name: ways[0].name }),
      actions: [button(t("resign.confirm"), resign(ways[0]), PRIMARY)],
    };
  }
  const actions = ways.map((way) => {
    const choice = button(way.name, resign(way), { class: way.corners.length > 1 ? "who side" : "who" });
    choice.prepend(...way.corners.map((corner) => marble(colourOf(session.seat(corner)), letterOf(teams, corner))));
    return choice;
  });
  return { text: t(`resign.who.${outcome}`), actions };
}

/**
 * @param {Game} game
 * @param {{corner: number}} choice
 * @returns {Prompt | undefined}
 */
function hints(game, { corner }) {
  const { session } = game;
  if (session.state.offer || !session.state.actions[corner]?.allowed.includes("allow_hints")) return;
  const allow = () => game.attempt(session.offer("hints", corner)).then(() => game.ask());
  return {
    text: t("hint.question", { name: nameOf(session.seat(corner)) }),
    actions: [
      button(t(session.isRoom && session.mine.includes(corner) ? "hint.askOthers" : "hint.confirm"), allow, PRIMARY),
    ],
  };
}

/**
 * @param {Game} game
 * @param {{corner: number, level: number}} choice
 * @returns {Prompt | undefined}
 */
function standIn(game, { corner, level }) {
  const { session } = game;
  if (!session.mine.includes(corner) || session.state.over) return;
  const give = () => game.attempt(session.routes.giveToComputer(corner, level)).then(() => game.ask());
  return {
    text: t("leave.question", { name: nameOf(session.seat(corner)), level }),
    actions: [button(t("leave.confirm"), give, PRIMARY)],
  };
}

/**
 * @param {Game} game
 * @param {{route: string, position: string}} choice
 * @returns {Prompt | undefined}
 */
function losingMove(game, { route, position }) {
  const { state } = game.session;
  const winner = game.winnerAfter(route);
  if (!winner || !game.mayMove || position !== state.position) return;
  return {
    text: t(state.places.length > 0 ? "losing.place" : "losing.game", { name: sideName(state, winner) }),
    actions: [button(t("losing.confirm"), () => game.play(route))],
    cancel: t("losing.cancel"),
  };
}

/**
 * Round one screen nobody else is asked, so the offer would end the game at once.
 * @param {Game} game
 * @returns {Prompt | undefined}
 */
function draw(game) {
  if (!may(game.session, "draw")) return;
  const agree = () => game.attempt(game.session.offer("draw")).then(() => game.ask());
  return { text: t("draw.question"), actions: [button(t("draw.confirm"), agree, PRIMARY)] };
}

/** @param {Game} game */
export function offerDraw(game) {
  const { state, mine } = game.session;
  const hasOthersToAsk = state.seats.some(({ kind, corner }) => kind === "human" && !mine.includes(corner));
  return hasOthersToAsk ? game.attempt(game.session.offer("draw")) : game.ask({ about: "draw" });
}

/** @param {Game} game @param {Question} question */
function put(game, question) {
  if (question.about === "draw") return draw(game);
  if (question.about === "resign") return resignation(game);
  if (question.about === "losing") return losingMove(game, question);
  return question.about === "hints" ? hints(game, question) : standIn(game, question);
}

/** @param {Game} game @returns {Prompt | undefined} */
export function question(game) {
  const asked = game.question && put(game, game.question);
  // A question that events have settled must not come back with an undo.
  if (!asked) return (game.question = undefined);
  const cancel = button(asked.cancel ?? t("resign.cancel"), () => game.ask());
  const { text, actions = [] } = asked;
  return {
    text,
    actions: actions.length > 1 ? [...actions, cancel] : [cancel, ...actions],
    focus: cancel,
  };
}
