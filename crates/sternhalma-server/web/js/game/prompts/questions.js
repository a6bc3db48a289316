// What a player is asked before they give up a game or a seat.
import { marble } from "../../board/colours.js";
import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { colourOf, nameOf } from "../../words.js";
import { seatsThatMay } from "../permissions.js";
import { PRIMARY } from "./prompt.js";

/** @import { Game } from "../game.js" */
/** @import { Prompt } from "./prompt.js" */

/** @param {Game} game @returns {Prompt | undefined} */
function resignation(game) {
  const { session } = game;
  const seats = seatsThatMay(session, "resign").map((corner) => session.seat(corner));
  const outcome = session.state.seats.length === 2 ? "loses" : "computer";
  /** @param {number} corner */
  const resign = (corner) => () => game.attempt(session.resign(corner)).then(() => game.ask());
  if (seats.length === 0) return;
  if (seats.length === 1) {
    const actions = [button(t("resign.confirm"), resign(seats[0].corner), PRIMARY)];
    return { text: t(`resign.${outcome}`, { name: nameOf(seats[0]) }), actions };
  }
  const actions = seats.map((seat) => {
    const choice = button(nameOf(seat), resign(seat.corner), { class: "who" });
    choice.prepend(marble(colourOf(seat)));
    return choice;
  });
  return { text: t(`resign.who.${outcome}`), actions };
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

/** @param {Game} game @returns {Prompt | undefined} */
export function question(game) {
  const asked = game.question && (game.question.about === "resign" ? resignation(game) : standIn(game, game.question));
  // A question that events have settled must not come back with an undo.
  if (!asked) return (game.question = undefined);
  const cancel = button(t("resign.cancel"), () => game.ask());
  const { text, actions = [] } = asked;
  return {
    text,
    actions: actions.length > 1 ? [...actions, cancel] : [cancel, ...actions],
    urgent: true,
    focus: cancel,
  };
}
