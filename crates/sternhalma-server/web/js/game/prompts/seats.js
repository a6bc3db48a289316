// Seats that have changed hands, or that nobody is playing.
import { t } from "../../i18n.js";
import { savedGame } from "../../storage.js";
import { hasMoved } from "../../tokens.js";
import { button } from "../../ui/controls.js";
import { describeLoss, nameOf } from "../../words.js";
import { maySeatComputer, seatsThatMay } from "../permissions.js";
import { PRIMARY } from "./prompt.js";

/** @import { Game } from "../game.js" */
/** @import { Around, Prompt } from "./prompt.js" */

/** @param {Game} game @returns {Prompt | undefined} */
export function lostSeat(game) {
  const { session } = game;
  const { state, holdings } = session;
  // Someone who left of their own will needs no reminder once the game is over.
  const lost = (holdings.lost ?? [])
    .filter(({ corner }) => session.players([corner])[0] === corner)
    .filter(({ cause }) => !state.over || cause === "away" || cause === "replaced");
  if (lost.length === 0) return;
  // A holder who leaves without answering need no longer be asked.
  const asked = lost.filter(
    ({ corner, cause }) =>
      cause === "replaced" && session.seat(corner).wanted_back && !session.presence?.unattended.includes(corner),
  );
  const mayReturn = (/** @type {{corner: number}} */ { corner }) => seatsThatMay(session, "reclaim").includes(corner);
  const wanted = lost.filter(
    (seat) => !asked.includes(seat) && (seat.cause === "replaced" || (!state.over && mayReturn(seat))),
  );
  /** @param {{corner: number}} seat */
  const takeBack = ({ corner }) => {
    const label = lost.length > 1 ? t("lost.reclaimOf", { name: nameOf(session.seat(corner)) }) : t("lost.reclaim");
    const reclaim = () => {
      game.notify();
      return game.attempt(session.routes.reclaim(corner));
    };
    return button(label, reclaim, PRIMARY);
  };
  return {
    text: [...lost.map((seat) => describeLoss(state, seat)), ...(asked.length > 0 ? [t("lost.asked")] : [])].join(" "),
    subject: wanted,
    actions: wanted.map(takeBack),
  };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function wantedSeat(game) {
  const { session } = game;
  const seat = session.held.map((corner) => session.seat(corner)).find(({ wanted_back }) => wanted_back);
  if (!seat) return;
  /** @param {boolean} accept */
  const answer = (accept) => () => game.attempt(session.routes.answerReclaim(seat.corner, accept));
  return {
    text: t("wanted.text", { name: nameOf(seat) }),
    actions: [button(t("wanted.keep"), answer(false)), button(t("wanted.give"), answer(true), PRIMARY)],
  };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function movedSeat({ session: { state, holdings } }) {
  if (hasMoved(state.id, holdings)) return { text: t(holdings.host ? "lost.movedHost" : "lost.moved") };
}

/**
 * Someone who came for a seat, and found none. One who is joining has a token already, though no seat yet.
 * @param {Game} game
 * @param {Around} around
 * @returns {Prompt | undefined}
 */
export function tooLate(game, { guest }) {
  const { state, isMember } = game.session;
  if (isMember) guest.wasInvited = false;
  else if (!state.started) guest.wasInvited = true;
  if (!guest.wasInvited || !state.started || savedGame(state.id).tokens.length > 0) return;
  function accept() {
    guest.wasInvited = false;
    game.draw();
  }
  return { text: t("lobby.tooLate"), actions: [button(t("app.ok"), accept)] };
}

/**
 * @param {Game} game
 * @param {Around} around
 * @returns {Prompt | undefined}
 */
export function absence(game, { openSeats }) {
  const { session } = game;
  const { turn, started, halt } = session.state;
  if (!started || halt || turn === null || !session.isAway(turn)) return;
  const text = t("away.text", { name: nameOf(session.seat(turn)) });
  if (!maySeatComputer(session, turn)) return { text };
  const substitute = button(t("seats.giveToComputer"), () => game.attempt(session.routes.giveToComputer(turn)));
  return { text, actions: [substitute, button(t("away.more"), openSeats)] };
}
