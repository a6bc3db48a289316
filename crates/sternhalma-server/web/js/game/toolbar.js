// Undo, a hint, stepping through the moves, and resigning.
import { t } from "../i18n.js";
import { html } from "../ui/dom.js";
import { stepButtons } from "../ui/moves.js";
import { actionButton } from "./action-button.js";
import { askForHint, askToAllowHints } from "./hint.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Panel}
 */
export function toolbarPanel(game, signal) {
  const { session, playback } = game;

  // In the middle of a chain, it is that chain which the player regrets.
  const takeBack = () => (game.board.advice ? game.board.putDown() : game.attempt(session.offer("takeback")));

  const look = { class: "quiet worded" };
  const steps = stepButtons(playback, signal);
  const undo = actionButton(game, "takeback", t("tool.undo"), takeBack, { ...look, icon: "undo" });
  const hint = actionButton(game, "hint", t("hint.ask"), () => askForHint(game), { ...look, icon: "bulb" });
  hint.element.addEventListener("click", () => askToAllowHints(game));
  const askToResign = () => game.ask({ about: "resign" });
  const resign = actionButton(game, "resign", t("tool.resign"), askToResign, { ...look, icon: "flag" });

  function update() {
    for (const tool of [steps, undo, hint, resign]) tool.update();
    undo.element.hidden = hint.element.hidden = !session.isMember;
    resign.element.hidden = !session.isMember || session.state.seats.length === 1;
  }
  const element = html("div", { class: "toolbar" }, undo.element, hint.element, ...steps.buttons, resign.element);
  return { element, update };
}
