// Undo, a hint, stepping through the moves, and resigning.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, setAttributes } from "../ui/dom.js";
import { stepButtons } from "../ui/moves.js";
import { askForHint } from "./hint.js";
import { PASS } from "./moves.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Panel}
 */
export function toolbarPanel(game, signal) {
  const { session, playback } = game;

  function undo() {
    playback.stepTo(Infinity);
    return game.attempt(session.routes.offer("takeback"));
  }

  function resign() {
    game.resigning = session.mine.find((corner) => corner === session.state.turn) ?? session.mine[0];
    game.draw();
  }

  function mayUndo() {
    const { state, mine, turns } = session;
    if (state.offer || state.rematch || mine.length === 0) return false;
    const endedByChoice = state.reason === "resigned" || state.reason === "agreed";
    return endedByChoice || turns.some(({ corner, route }) => route !== PASS && mine.includes(corner));
  }

  const steps = stepButtons(playback, signal);
  const undoButton = button(t("tool.undo"), undo, { icon: "undo", class: "quiet worded" });
  const hintButton = button(t("hint.ask"), () => askForHint(game), { icon: "bulb", class: "quiet worded" });
  const resignButton = button(t("tool.resign"), resign, { icon: "flag", class: "quiet worded" });

  function update() {
    const { state, mine } = session;
    const isPlaying = state.started && !state.over && mine.length > 0;
    steps.update();
    setAttributes(undoButton, { "aria-disabled": String(!mayUndo()) });
    setAttributes(hintButton, { "aria-disabled": String(!isPlaying) });
    setAttributes(resignButton, { "aria-disabled": String(!isPlaying), hidden: state.seats.length === 1 });
  }
  return { element: html("div", { class: "toolbar" }, undoButton, hintButton, ...steps.buttons, resignButton), update };
}
