// Going through a line of moves, in a game, a review or an analysis.
import { t } from "../i18n.js";
import { button } from "./controls.js";
import { html, isPlainKey, refresh, setAttributes } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * The four buttons that step through a line. The left and right arrow keys do too, wherever nothing else wants them.
 * @param {{ply: number, length: number, stepTo: (ply: number) => unknown}} line
 * @param {AbortSignal} signal
 */
export function stepButtons(line, signal) {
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

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    const isTaken = event.target instanceof Element && event.target.closest("input, select, [role=tab]");
    if (isPlainKey(event) && !isTaken) ({ ArrowLeft: buttons[1], ArrowRight: buttons[2] })[event.key]?.click();
  }
  addEventListener("keydown", stepByKey, { signal });
  const update = () =>
    steps.forEach(([, target], index) =>
      setAttributes(buttons[index], { "aria-disabled": String(target() === line.ply) }),
    );
  return { buttons, update };
}

/**
 * A list of moves that is one tab stop, at the current move, and is walked with the arrow keys.
 * The nearest positioned element around it scrolls to keep that move in sight. The page never does, which would take a
 * phone's board away.
 * @param {(index: number) => unknown} choose
 */
export function moveChooser(choose) {
  const element = html("ol", { class: "move-list", onkeydown });
  let current = 0;
  /** @type {HTMLElement | undefined} */
  let centred;
  /** @type {Element | undefined} */
  let observed;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (element.children[current + step]) choose(current + step);
  }

  /** @param {number} index */
  const item = (index) => html("li", {}, html("button", { type: "button", onclick: () => choose(index) }));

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
    // It lays the page out, which would make this task too long for a slow phone.
    setTimeout(centre);
  }

  function centre() {
    const move = element.querySelector("[aria-current]");
    if (!(move instanceof HTMLElement) || move === centred) return;
    const scroller = move.offsetParent;
    if (!scroller) return;
    scroller.scrollTop = move.offsetTop - scroller.clientHeight / 2;
    centred = move;
    if (scroller !== observed) sizes.observe((observed = scroller));
  }

  // A card that comes in beside the list, or a tab that opens, changes the room that it has.
  const sizes = new ResizeObserver(() => {
    centred = undefined;
    centre();
  });
  sizes.observe(element);
  return { element, show };
}
