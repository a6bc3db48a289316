// The less common things to do in a game, and the ways to play it without a pointer or without sight.
import { HOLES } from "../board/geometry.js";
import { allowsHelp, analysisPathFor, reviewLink } from "../coach/access.js";
import { t } from "../i18n.js";
import { announce } from "../ui/announce.js";
import { button, lineForm } from "../ui/controls.js";
import { fill, html, uniqueId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { colourName } from "../words.js";
import { saveLink } from "./move-list.js";
import { tidyTypedMove } from "./moves.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { Game, Panel } from "./game.js" */

const KEYS = /** @type {const} */ (["arrows", "six", "pegs", "targets", "enter", "escape", "type", "where"]);

/** @param {Game} game @param {Seat} seat */
function whereabouts({ playback }, seat) {
  const holes = HOLES.filter((hole) => playback.pegs.get(hole) === seat.corner);
  return t(holes.length > 0 ? "where.answer" : "where.finished", { colour: colourName(seat), holes, goal: seat.goal });
}

/** @param {Game} game */
function typedMoveForm(game) {
  return lineForm({ label: t("typed.label"), submit: t("typed.submit"), maxlength: 200 }, async (typed) => {
    if (game.mayMove) return game.attempt(game.session.send(tidyTypedMove(typed)));
    game.say(game.whyNotNow(), "problem");
    return false;
  });
}

export function keyTable() {
  const rows = KEYS.map((name) =>
    html("div", {}, html("dt", {}, html("kbd", {}, t(`keys.${name}`))), html("dd", {}, t(`keys.${name}.does`))),
  );
  return html("details", {}, html("summary", {}, t("keys.title")), html("dl", { class: "keys" }, ...rows));
}

/**
 * @param {Game} game
 * @param {() => void} reveal Brings this panel into view.
 * @returns {Panel}
 */
export function morePanel(game, reveal) {
  const { session, board } = game;
  const typed = typedMoveForm(game);
  const answer = html("p", { class: "hint" });
  const analyse = html("a", { class: "button" }, icon("lens"), t("analysis.open"));
  const study = html("div", { class: "actions" }, reviewLink(session.state), analyse);
  const draw = button(t("tool.draw"), () => game.attempt(session.routes.offer("draw")));
  const turn = session.state.seats.length > 1 && button(t("tool.turnBoard"), () => game.turnBoard(), { icon: "turn" });

  /** @param {Seat} seat */
  function locate(seat) {
    fill(answer, whereabouts(game, seat));
    announce(whereabouts(game, seat));
  }

  const help = html("p", { id: uniqueId(), hidden: true }, t("board.help"));
  board.element.setAttribute("aria-describedby", help.id);
  board.element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const seat = event.code.startsWith("Digit") && session.state.seats[Number(event.code.at(-1)) - 1];
    if (seat) locate(seat);
    if (event.key.toLowerCase() !== "m") return;
    event.preventDefault();
    reveal();
    typed.querySelector("input")?.focus();
  });
  typed.addEventListener("keydown", ({ key }) => key === "Escape" && board.focus());

  const questions = session.state.seats.map((seat) => button(colourName(seat), () => locate(seat)));
  const where = html(
    "details",
    {},
    html("summary", {}, t("where.title")),
    html("div", { class: "actions" }, ...questions),
    answer,
  );
  return {
    element: html(
      "div",
      { class: "stack" },
      html("div", { class: "actions" }, saveLink(session), turn, draw),
      study,
      typed,
      html("div", {}, where, keyTable()),
      help,
    ),
    update() {
      const { state, mine } = session;
      const people = state.seats.filter(({ kind }) => kind === "human").length;
      draw.hidden = mine.length === 0 || people < 2 || !state.started || state.over;
      study.hidden = !allowsHelp(state);
      analyse.href = analysisPathFor(state, state.position, mine[0]);
      typed.hidden = mine.length === 0 || state.over;
    },
  };
}
