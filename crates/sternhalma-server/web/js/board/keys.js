// Keys that move over the board. Directions are the screen's, however the board is turned.
import { isPlainKey } from "../ui/dom.js";
import { HOLES, ROW_HEIGHT, nearestHole, pointOf } from "./geometry.js";
import { holeOf } from "./holes.js";

/** @import { Hand } from "./hand.js" */
/** @import { Controls } from "./types.js" */

/** @type {[codes: string[], across: number, rows: number][]} The keys around S, and the number pad. */
const DIRECTIONS = [
  [["KeyW", "Numpad7"], -0.5, -1],
  [["KeyE", "Numpad9"], 0.5, -1],
  [["KeyA", "Numpad4", "ArrowLeft"], -1, 0],
  [["KeyD", "Numpad6", "ArrowRight"], 1, 0],
  [["KeyZ", "Numpad1"], -0.5, 1],
  [["KeyX", "Numpad3"], 0.5, 1],
];

/**
 * The ways that a key may go, best first. No hole is straight above another, so Up and Down zigzag.
 * @param {string} code
 * @param {number} y
 */
function offsets(code, y) {
  const rows = { ArrowUp: -1, ArrowDown: 1 }[code];
  if (!rows) return DIRECTIONS.filter(([codes]) => codes.includes(code)).map(([, ...offset]) => offset);
  const across = Math.round(y / ROW_HEIGHT) % 2 === 0 ? 0.5 : -0.5;
  return [
    [across, rows],
    [-across, rows],
  ];
}

/**
 * @param {string[]} holes
 * @param {string} current
 * @param {boolean} backwards
 */
function cycle(holes, current, backwards) {
  const index = holes.indexOf(current);
  return backwards ? holes.at(Math.max(index, 0) - 1) : holes[(index + 1) % holes.length];
}

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {Controls} controls
 */
export function listenToKeys(element, hand, controls) {
  const { selection } = hand;

  element.addEventListener("keydown", (event) => {
    const hole = holeOf(event.target);
    hand.linger();
    if (!hole || !isPlainKey(event)) return;
    const { x, y } = pointOf(hole, controls.bottom());
    const neighbours = offsets(event.code, y).map(([across, rows]) =>
      nearestHole({ x: x + across, y: y + rows * ROW_HEIGHT }, HOLES, controls.bottom(), 0.1),
    );
    const key = event.key.toLowerCase();
    if (neighbours.length > 0) controls.focus(neighbours.find(Boolean) ?? hole);
    else if (key === "p") controls.focus(cycle(selection.movable(), hole, event.shiftKey) ?? hole);
    else if (key === "n") controls.focus(cycle(selection.targets(), hole, event.shiftKey) ?? hole);
    else if (key === "escape") hand.pick(undefined);
    else if (key === "backspace" && selection.hasHopped) {
      hand.takeBack();
      controls.focus(selection.at ?? hole);
    } else return;
    event.preventDefault();
  });

  element.addEventListener("focusin", ({ target }) => controls.showRoute(holeOf(target)));
  element.addEventListener("focusout", () => controls.showRoute(undefined));
}
