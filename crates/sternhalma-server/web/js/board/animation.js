// Carries a marble along a route. Only transforms change, so the browser need not repaint the board.
import { distance } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

const STEP_MS = 190;
const HOP_MS = 240;
const FRAMES = [0, 0.15, 0.32, 0.5, 0.68, 0.85, 1];

/**
 * Starts one leg of a flight.
 * @param {HTMLElement} peg
 * @param {Point} rest Where the peg's element is placed.
 * @param {Point} from
 * @param {Point} to
 * @param {number} speed 1 is unhurried.
 */
export function fly(peg, rest, from, to, speed) {
  const height = distance(from, to) < 1.5 ? 0.25 : 1;
  const keyframes = FRAMES.map((share) => {
    const lift = 4 * share * (1 - share) * height;
    const x = from.x + (to.x - from.x) * share - rest.x;
    const y = from.y + (to.y - from.y) * share - rest.y - lift * 0.45;
    return { offset: share, transform: `translate(${x * 100}%, ${y * 100}%) scale(${1 + lift * 0.3})` };
  });
  return peg.animate(keyframes, { duration: (height < 1 ? STEP_MS : HOP_MS) / speed, easing: "ease-in-out" });
}
