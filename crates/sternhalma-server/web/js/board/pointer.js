// Taps, drags and hovering. A hole is chosen by nearness, because a finger is wider than a hole.
import { FRAME, HOLES, distance, nearestHole } from "./geometry.js";
import { holeOf } from "./holes.js";

/** @import { Point } from "./geometry.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Controls } from "./types.js" */

/**
 * @typedef {object} Press
 * @property {number} id Its pointer's.
 * @property {Point} point
 * @property {number} reach
 * @property {string | undefined} peg What it would drag.
 * @property {"down" | "dragging" | "spent"} state A click that follows a spent press means nothing.
 */

// All under 1, so that a press squarely on a wrong hole is explained and never becomes a move next door.
const FINGER_REACH = 0.85;
const MOUSE_REACH = 0.62;
const DRAG_THRESHOLD = 0.45;
const RIGHT_BUTTON = 2;

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {Controls} controls
 */
export function listenToPointer(element, hand, controls) {
  const { selection } = hand;
  /** @type {Press | undefined} The latest, so that a finger which only rests on the screen is passed over. */
  let press;

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    const box = element.getBoundingClientRect();
    const unit = box.width / FRAME.width;
    return { x: FRAME.left + (clientX - box.left) / unit, y: FRAME.top + (clientY - box.top) / unit };
  }

  /**
   * The likely hole nearest a point, or failing that the hole that it is on.
   * @param {Point} point
   * @param {string[]} pegs Those that are likely, as the targets are.
   * @param {number} reach
   */
  function aim(point, pegs, reach) {
    const likely = [...selection.options.keys(), ...selection.path, ...pegs];
    return (
      nearestHole(point, likely, controls.bottom(), reach) ?? nearestHole(point, HOLES, controls.bottom(), MOUSE_REACH)
    );
  }

  /** @param {Point} point @param {number} reach */
  const aimTap = (point, reach) => aim(point, selection.movable(), reach);

  /** @param {string | undefined} hole */
  function tap(hole) {
    if (hole) hand.press(hole);
    else if (!selection.hasHopped) hand.pick(undefined);
  }

  /** Lets a dragged peg fall back. */
  function letGo() {
    if (!press) return;
    if (press.state === "dragging" && press.peg) controls.carry(press.peg);
    press.state = "spent";
    controls.showRoute(undefined);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (press?.state === "dragging" && press.id !== event.pointerId)) return;
    const point = pointAt(event);
    const reach = event.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    const hole = aimTap(point, reach);
    press = { id: event.pointerId, point, reach, peg: selection.movable().find((peg) => peg === hole), state: "down" };
  });

  element.addEventListener("pointermove", (event) => {
    const point = pointAt(event);
    if (event.buttons === 0) return controls.showRoute(aimTap(point, MOUSE_REACH));
    if (press?.id !== event.pointerId || press.state === "spent" || !press.peg) return;
    if (press.state === "down") {
      if (distance(point, press.point) < DRAG_THRESHOLD) return;
      press.state = "dragging";
      element.setPointerCapture(event.pointerId);
      if (selection.hasHopped) hand.linger();
      else hand.pick(press.peg);
    }
    if (event.buttons & RIGHT_BUTTON && !selection.hasHopped) hand.pick(undefined);
    if (event.buttons & RIGHT_BUTTON || selection.at !== press.peg) return letGo();
    controls.carry(press.peg, point);
    controls.showRoute(aim(point, [], FINGER_REACH));
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { state, peg, point, reach } = press;
    if (state === "dragging") {
      letGo();
      const hole = aim(pointAt(event), [], FINGER_REACH);
      if (hole && hole !== peg && selection.at === peg) hand.press(hole);
    } else if (state === "down" && event.pointerType === "touch") {
      // A click is slow to follow a tap, and does not follow at all while another finger is down.
      letGo();
      if (distance(pointAt(event), point) < DRAG_THRESHOLD) tap(aimTap(point, reach));
    }
  });
  element.addEventListener("touchend", (event) => {
    if (press?.state !== "spent" || !event.cancelable) return;
    // The browser would go on to hover, focus and click. All that is wanted of those is that a keyboard closes.
    event.preventDefault();
    press = undefined;
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  });
  element.addEventListener("pointercancel", ({ pointerId }) => press?.id === pointerId && letGo());
  element.addEventListener("pointerleave", () => controls.showRoute(undefined));
  element.addEventListener("contextmenu", (event) => {
    if (event.buttons & 1 || press?.state === "spent") event.preventDefault();
  });

  // Enter, Space and screen readers also click, but with no press to say where.
  element.addEventListener("click", (event) => {
    const own = event.detail > 0 ? press : undefined;
    press = undefined;
    if (!own) tap(holeOf(event.target));
    else if (own.state === "down") tap(aimTap(own.point, own.reach));
  });
}
