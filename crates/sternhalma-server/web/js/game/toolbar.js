// Undo, a hint, stepping through the moves, and resigning.
import { askForHint } from "../coach/access.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, setAttributes } from "../ui/dom.js";
import { PASS } from "./moves.js";

/** @import { Game, Panel } from "./game.js" */

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function toolbarPanel(game) {
  const { session, playback } = game;

  function undo() {
    playback.stepTo(Infinity);
    return game.attempt(session.routes.offer("takeback"));
  }

  function resign() {
    game.resigning = session.mine.find((corner) => corner === session.state.turn) ?? session.mine[0];
    game.draw();
  }

  /**
   * @param {"first" | "back" | "forward" | "last"} name
   * @param {() => number} ply
   */
  const step = (name, ply) =>
    button(t(`step.${name}`), () => playback.stepTo(ply()), { icon: name, iconOnly: true, class: "quiet" });
  const inPlay = () => session.state.started && !session.state.over;

  function mayUndo() {
    const { state, mine, turns } = session;
    if (state.offer || state.rematch || mine.length === 0) return false;
    const endedByChoice = state.reason === "resigned" || state.reason === "agreed";
    return endedByChoice || turns.some(({ corner, route }) => route !== PASS && mine.includes(corner));
  }

  /** @type {[HTMLElement, isEnabled: () => boolean][]} */
  const tools = [
    [button(t("tool.undo"), undo, { icon: "undo", class: "quiet worded" }), mayUndo],
    [
      button(t("hint.ask"), () => askForHint(game), { icon: "bulb", class: "quiet worded" }),
      () => inPlay() && session.mine.length > 0,
    ],
    [step("first", () => 0), () => playback.ply > 0],
    [step("back", () => playback.ply - 1), () => playback.ply > 0],
    [step("forward", () => playback.ply + 1), () => playback.isLookingBack],
    [step("last", () => Infinity), () => playback.isLookingBack],
    [
      button(t("tool.resign"), resign, { icon: "flag", class: "quiet worded" }),
      () => inPlay() && session.mine.length > 0 && session.state.seats.length > 1,
    ],
  ];
  return {
    element: html("div", { class: "toolbar" }, ...tools.map(([tool]) => tool)),
    update: () => tools.forEach(([tool, isEnabled]) => setAttributes(tool, { "aria-disabled": String(!isEnabled()) })),
  };
}
