// Asking the engine for a move.
import { t } from "../i18n.js";
import { describeRemark, nameOf } from "../words.js";
import { shortMove } from "./moves.js";
import { refusalOf, seatsThatMay } from "./permissions.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export async function askForHint(game) {
  const { session } = game;
  if (!game.mayMove) return game.say(game.whyNotNow(), "answer");
  game.say(t("hint.thinking"), "answer");
  await game.attempt(
    session.routes.hint().then(({ position, advice: { route, remark } }) => {
      const text = t("hint.text", {
        move: shortMove(route),
        reason: describeRemark(remark, (corner) => nameOf(session.seat(corner))),
      });
      game.showHint({ position, route, text, peg: remark.peg });
    }),
  );
}

/**
 * Someone who presses Hint where it is not allowed may want to ask the others for it.
 * @param {Game} game
 */
export function askToAllowHints(game) {
  const { session } = game;
  const seats = seatsThatMay(session, "allow_hints");
  const corner = seats.find((each) => each === session.state.turn) ?? seats[0];
  if (corner && refusalOf(session, "hint") === "help_not_allowed") game.ask({ about: "hints", corner });
}
