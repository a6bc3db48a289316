// Asking the engine for a move.
import { withMarks } from "../advice.js";
import { t } from "../i18n.js";
import { announce } from "../ui/announce.js";
import { describeRemark, nameOf } from "../words.js";
import { refusalOf, seatsThatMay } from "./permissions.js";
import { sceneOf } from "./scene.js";

/** @import { Game } from "./game.js" */

/**
 * The hint that is on the board, in words.
 * @param {Game} game
 */
export function describeHint({ session, hint }) {
  if (!hint) return undefined;
  const reason = describeRemark(hint.remark, (corner) => nameOf(session.seat(corner)));
  return t("hint.text", { reason });
}

/** @param {Game} game */
export async function askForHint(game) {
  game.say(t("hint.thinking"), "answer");
  await game.attempt(
    game.session.routes.hint().then(({ position, advice: { route, remark } }) => {
      game.showHint({ position, route, remark });
      const text = describeHint(game);
      if (text) announce(withMarks(text, sceneOf(game)));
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
