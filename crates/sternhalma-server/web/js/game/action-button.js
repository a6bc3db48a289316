import { button } from "../ui/controls.js";
import { setAttributes } from "../ui/dom.js";
import { revealStatus } from "../ui/layout.js";

/** @import { Action } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * A button that is enabled while the table allows its action. Pressed at any other time, it says why not.
 * @param {Game} game
 * @param {Action} action
 * @param {string} label
 * @param {() => unknown} act
 * @param {Parameters<typeof button>[2]} [look]
 * @returns {Panel}
 */
export function actionButton(game, action, label, act, look) {
  const element = button(label, act, { ...look, once: true });
  element.addEventListener("click", () => {
    if (game.may(action)) return;
    game.say(game.whyNot(action), "answer");
    revealStatus();
  });
  return { element, update: () => setAttributes(element, { "aria-disabled": String(!game.may(action)) }) };
}
