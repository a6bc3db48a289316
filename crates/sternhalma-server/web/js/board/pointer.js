// Taps, drags and hovering. A hole is chosen by nearness, because a finger is wider than a hole.
import { FRAME, HOLES, distance, nearestHole } from "./geometry.js";
import { holeOf } from "./holes.js";

/** @import { Point } from "./geometry.js" */
/** @import { Controls } from "./selection.js" */

// All under 1, so that a press squarely on a wrong hole is explained and never becomes a move next door.
const FINGER_REACH = 0.85;
const MOUSE_REACH = 0.62;
const DRAG_THRESHOLD = 0.45;

/**
 * @param {HTMLElement} element
 * @param {Controls} controls
 */
export function listenToPointer(element, controls) {
  const { selection } = controls;
  /** @type {{point: Point, reach: number, peg: string | undefined, dragging: boolean} | undefined} */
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
   * @param {string[]} likely
   * @param {number} reach
   */
  function aim(point, likely, reach) {
    return (
      nearestHole(point, likely, controls.bottom(), reach) ?? nearestHole(point, HOLES, controls.bottom(), MOUSE_REACH)
    );
  }

  /** @param {Point} point @param {number} reach */
  const aimTap = (point, reach) => aim(point, [...selection.targets(), ...selection.movable()], reach);
  /** @param {Point} point @param {string} peg */
  const aimDrop = (point, peg) => aim(point, [...selection.targets(), peg], FINGER_REACH);

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointAt(event);
    const reach = event.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH;
    const hole = aimTap(point, reach);
    press = { point, reach, peg: selection.movable().find((peg) => peg === hole), dragging: false };
  });

  element.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const point = pointAt(event);
    if (!press?.peg || event.buttons === 0) return controls.showRoute(aimTap(point, MOUSE_REACH));
    if (!press.dragging) {
      if (distance(point, press.point) < DRAG_THRESHOLD) return;
      press.dragging = true;
      element.setPointerCapture(event.pointerId);
      controls.select(press.peg);
    }
    controls.carry(press.peg, point);
    controls.showRoute(aimDrop(point, press.peg));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!event.isPrimary || !press?.peg) return;
    const { peg, dragging } = press;
    press.peg = undefined;
    if (!dragging) return;
    controls.carry(peg);
    const hole = event.type === "pointerup" ? aimDrop(pointAt(event), peg) : undefined;
    if (hole && hole !== peg) controls.activate(hole);
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", (event) => {
    release(event);
    press = undefined;
  });
  element.addEventListener("pointerleave", () => controls.showRoute(undefined));

  // Enter, Space and screen readers also click, but with no press to say where.
  element.addEventListener("click", (event) => {
    const tap = event.detail > 0 ? press : undefined;
    press = undefined;
    if (tap?.dragging) return;
    const hole = tap ? aimTap(tap.point, tap.reach) : holeOf(event.target);
    if (hole) controls.activate(hole);
    else controls.select(undefined);
  });
}
