// What the review and the analysis board are both made of.
import { marble } from "../board/colours.js";
import { PASS, readMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, refresh, setAttributes, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Colour } from "../board/colours.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * A move as the board draws it. A pass is not drawn.
 * @param {string | undefined} route
 * @param {number} corner
 */
export const linesOf = (route, corner) => (route && route !== PASS ? [{ corner, route: readMove(route).route }] : []);

/** The heading and the sentence above the board. */
export function caption() {
  const emblem = html("div", { class: "emblem", "aria-hidden": "true" });
  const [heading, line] = [html("h1"), html("p", { class: "detail" })];
  return {
    element: html("div", { class: "status" }, emblem, heading, line),
    /** @param {{colour?: Colour, title: string, text: string, tone?: string}} words */
    show({ colour, title, text, tone = "answer" }) {
      refresh(emblem, colour ?? null, () => [colour ? marble(colour) : icon("chart")]);
      setText(heading, title);
      setText(setAttributes(line, { "data-tone": tone }), text);
    },
  };
}

/**
 * Buttons that step through a line of moves.
 * @param {{ply: number, length: number, stepTo: (ply: number) => unknown}} line
 * @param {...Child} others
 */
export function stepper(line, ...others) {
  /** @type {["first" | "back" | "forward" | "last", () => number][]} */
  const steps = [
    ["first", () => 0],
    ["back", () => Math.max(line.ply - 1, 0)],
    ["forward", () => Math.min(line.ply + 1, line.length)],
    ["last", () => line.length],
  ];
  const buttons = steps.map(([name, target]) =>
    button(t(`step.${name}`), () => void line.stepTo(target()), { icon: name, iconOnly: true, class: "quiet" }),
  );
  return {
    element: html("div", { class: "toolbar" }, ...buttons, ...others),
    update: () =>
      steps.forEach(([, target], index) => buttons[index].setAttribute("aria-disabled", String(target() === line.ply))),
  };
}

/**
 * A list of moves that is one tab stop, at the current move, and is walked with the arrow keys.
 * @param {(index: number) => unknown} choose
 */
export function moveChooser(choose) {
  const element = html("ol", { class: "move-list", onkeydown });
  let current = 0;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (element.children[current + step]) choose(current + step);
  }

  /** @param {number} index */
  function item(index) {
    return html("li", {}, html("button", { type: "button", onclick: () => choose(index) }));
  }

  /**
   * @template Move
   * @param {Move[]} moves As JSON data.
   * @param {number} chosen
   * @param {(move: Move) => Child[]} draw
   */
  function show(moves, chosen, draw) {
    const hadFocus = element.contains(document.activeElement);
    current = Math.min(Math.max(chosen, 0), moves.length - 1);
    while (element.childElementCount > moves.length) element.lastElementChild?.remove();
    while (element.childElementCount < moves.length) element.append(item(element.childElementCount));
    element.querySelectorAll("button").forEach((each, index) => {
      refresh(each, moves[index], () => [html("span", { class: "number" }, String(index + 1)), ...draw(moves[index])]);
      setAttributes(each, { "aria-current": index === chosen && "step", tabindex: index === current ? 0 : -1 });
      if (hadFocus && index === current) each.focus({ preventScroll: true });
    });
  }
  return { element, show };
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export const fold = (title, ...children) => html("details", { class: "fold" }, html("summary", {}, title), ...children);
