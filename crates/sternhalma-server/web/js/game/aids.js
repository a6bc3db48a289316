// Help with any board: typed moves, confirming chains, the holes' names, asking where pegs are, and the keys.
import { t } from "../i18n.js";
import { prefer, preferences } from "../storage.js";
import { announce } from "../ui/announce.js";
import { button, lineForm } from "../ui/controls.js";
import { html, isPlainKey, refresh, setText, uniqueId } from "../ui/dom.js";
import { tidyTypedMove } from "./moves.js";

/** @import { Board } from "../board/board.js" */
/** @typedef {(move: string) => Promise<boolean>} Play Says whether the move was made. */

const KEYS = /** @type {const} */ ([
  "arrows",
  "six",
  "pegs",
  "targets",
  "enter",
  "backspace",
  "escape",
  "type",
  "where",
]);
const KEYS_WITHOUT_MOVES = /** @type {const} */ (["arrows", "six", "where"]);

/** @param {Board} board @param {(event: KeyboardEvent) => void} react */
function onPlainKey(board, react) {
  board.element.addEventListener("keydown", (event) => isPlainKey(event) && react(event));
}

/** @param {readonly typeof KEYS[number][]} keys */
function keyTable(keys) {
  const rows = keys.map((name) =>
    html("div", {}, html("dt", {}, html("kbd", {}, t(`keys.${name}`))), html("dd", {}, t(`keys.${name}.does`))),
  );
  return html("details", {}, html("summary", {}, t("keys.title")), html("dl", { class: "keys" }, ...rows));
}

/** @param {Board} board */
function holeNamesSwitch(board) {
  const box = html("input", { type: "checkbox", checked: preferences().holeNames });
  const apply = () => board.element.classList.toggle("named", box.checked);
  box.addEventListener("change", () => prefer({ holeNames: apply() }));
  apply();
  return html("label", { class: "choice bare" }, box, t("board.holeNames"));
}

/** With it, no hop is ever made a move until the player says so. */
export function hopByHopSwitch() {
  const box = html("input", { type: "checkbox", checked: preferences().hopByHop });
  box.addEventListener("change", () => prefer({ hopByHop: box.checked }));
  return html("label", { class: "choice bare" }, box, t("chain.confirm"));
}

/** @param {Board} board */
function whereabouts(board) {
  const questions = html("div", { class: "actions" });
  const answer = html("p", { class: "hint" });
  let asked = -1;

  function describe() {
    const player = board.players()[asked];
    if (!player) return "";
    const { colour, holes, goal } = player;
    return t(holes.length > 0 ? "where.answer" : "where.finished", { colour: t(`colour.${colour}`), holes, goal });
  }

  function update() {
    const colours = board.players().map(({ colour }) => colour);
    refresh(questions, colours, () => colours.map((colour, index) => button(t(`colour.${colour}`), () => ask(index))));
    setText(answer, describe());
  }

  /** @param {number} index */
  function ask(index) {
    asked = index;
    update();
    if (answer.textContent) announce(answer.textContent);
  }

  onPlainKey(board, ({ code }) => code.startsWith("Digit") && ask(Number(code.at(-1)) - 1));
  board.onShow = update;
  update();
  return html("details", { class: "where" }, html("summary", {}, t("where.title")), questions, answer);
}

/**
 * @param {Board} board
 * @param {Play} play
 * @param {() => unknown} reveal Brings the form into view.
 */
export function typedMoveForm(board, play, reveal) {
  const field = { label: t("typed.label"), submit: t("typed.submit"), maxlength: 200 };
  const form = lineForm(field, (text) => play(tidyTypedMove(text)));
  const help = html("p", { id: uniqueId(), hidden: true }, t("board.help"));
  board.element.setAttribute("aria-describedby", help.id);
  onPlainKey(board, (event) => {
    if (event.key.toLowerCase() !== "m") return;
    event.preventDefault();
    reveal();
    form.querySelector("input")?.focus();
  });
  form.addEventListener("keydown", ({ key }) => key === "Escape" && board.focus());
  form.classList.add("typed");
  form.append(help);
  return form;
}

/**
 * @param {Board} board
 * @param {boolean} [takesMoves]
 */
export const boardGuide = (board, takesMoves = true) =>
  html("div", {}, holeNamesSwitch(board), whereabouts(board), keyTable(takesMoves ? KEYS : KEYS_WITHOUT_MOVES));

/**
 * Both, folded away.
 * @param {Board} board
 * @param {Play} play
 */
export function aidsFold(board, play) {
  const fold = html("details", { class: "aids" }, html("summary", {}, t("practice.helpers")));
  const typed = typedMoveForm(board, play, () => (fold.open = true));
  fold.append(html("div", { class: "stack" }, typed, boardGuide(board)));
  return fold;
}
