// The less common things to do in a game, and the ways to play it without a pointer or without sight.
import { addressOf } from "../address.js";
import { analysisPathFor, reviewLink } from "../links.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../words.js";
import { actionButton } from "./action-button.js";
import { boardGuide, hopByHopSwitch, typedMoveForm } from "./aids.js";
import { pacePanel } from "./pace-panel.js";
import { offerDraw } from "./prompts/questions.js";
import { saveButton } from "./save.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game @param {string} move */
async function playTyped(game, move) {
  if (game.mayMove) return game.isQuestioned(move) || game.attempt(game.session.send(move));
  game.say(game.whyNotNow(), "problem");
  return false;
}

/**
 * @param {Game} game
 * @param {() => void} reveal Brings this panel into view.
 * @returns {Panel}
 */
export function morePanel(game, reveal) {
  const { session, board } = game;
  const typed = typedMoveForm(board, (move) => playTyped(game, move), reveal);
  const analyse = html("a", { class: "button" }, icon("lens"), t("analysis.open"));
  const study = html("div", { class: "actions" }, reviewLink(session.state), analyse);
  const draw = actionButton(game, "draw", t("tool.draw"), () => offerDraw(game));
  const turn = session.state.seats.length > 1 && button(t("tool.turnBoard"), () => game.turnBoard(), { icon: "turn" });
  const pace = pacePanel(game);
  const confirming = hopByHopSwitch();
  const hints = html("div", { class: "actions" });
  /** @param {{corner: number, name: string}} seat */
  const allowHints = ({ corner, name }) =>
    button(t("hint.allowFor", { name }), () => game.ask({ about: "hints", corner }), { icon: "bulb" });
  return {
    element: html(
      "div",
      { class: "stack" },
      html("div", { class: "actions" }, saveButton(game), turn, draw.element),
      pace.element,
      hints,
      study,
      typed,
      confirming,
      boardGuide(board),
    ),
    update() {
      const { state, mine } = session;
      const people = session.players(state.seats.filter(({ kind }) => kind === "human").map(({ corner }) => corner));
      const hasSomeoneToAsk = people.length > 1;
      const unhelped = people
        .filter((corner) => mine.length > 0 && state.actions[corner]?.allowed.includes("allow_hints"))
        .map((corner) => ({ corner, name: nameOf(session.seat(corner)) }));
      refresh(hints, unhelped, () => unhelped.map(allowHints));
      hints.hidden = unhelped.length === 0;
      draw.element.hidden = mine.length === 0 || state.over || state.places.length > 0 || !hasSomeoneToAsk;
      draw.update();
      pace.update();
      study.hidden = !state.reviewable;
      analyse.href = addressOf(analysisPathFor(state, game.playback.ply, mine[0] ?? 1));
      typed.hidden = confirming.hidden = mine.length === 0 || state.over;
    },
  };
}
