// Stopping the clock of a game round one screen.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { setAttributes } from "../ui/dom.js";
import { may } from "./permissions.js";
import { PRIMARY } from "./prompts/prompt.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Prompt } from "./prompts/prompt.js" */

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function pauseButton(game) {
  const { session } = game;
  const toggle = () => game.attempt(session.routes.pause(!session.state.paused));
  const element = button(t("pause.pause"), toggle, { icon: "pause", iconOnly: true, class: "quiet", once: true });

  function update() {
    const { move_seconds, clock, paused, over } = session.state;
    setAttributes(element, {
      hidden: !(move_seconds || clock) || !may(session, "pause"),
      "aria-pressed": String(paused),
      "aria-disabled": String(over),
    });
  }
  return { element, update };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function paused(game) {
  const { session } = game;
  if (!session.state.paused || session.state.over) return;
  const resume = button(t("pause.resume"), () => game.attempt(session.routes.pause(false)), PRIMARY);
  return {
    text: t(session.state.event ? "event.paused" : "pause.text"),
    actions: may(session, "pause") ? [resume] : [],
  };
}
