// Lines and rings drawn on the board: what was just played, a route under the finger, an arrow.
import { svg } from "../ui/dom.js";
import { distance } from "./geometry.js";
import { coordinates } from "./surface.js";

/** @import { Point } from "./geometry.js" */
/** @import { Colour } from "./colours.js" */

/**
 * Where a leg of a route bends: hops bow around the peg that they cross, and steps are straight.
 * @param {Point} from
 * @param {Point} to
 */
function bend(from, to) {
  const length = distance(from, to);
  const bow = (length < 1.5 ? 0 : 1 / length) * (to.x >= from.x ? 1 : -1);
  return { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
}

/** @param {Point[]} points */
function curve(points) {
  const legs = points.slice(1).map((to, index) => `Q${coordinates(bend(points[index], to))} ${coordinates(to)}`);
  return `M${coordinates(points[0])}${legs.join("")}`;
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {string} name
 */
const drawRing = ({ x, y }, radius, name) => svg("circle", { class: name, cx: x, cy: y, r: radius });

/** @param {Point} centre */
export const drawHighlight = (centre) => ["highlight-casing", "highlight"].map((name) => drawRing(centre, 0.5, name));

/**
 * A move that was made: its path, the hole it left and a ring around the peg.
 * @param {Point[]} points
 * @param {Colour | undefined} colour
 */
export function drawTrail(points, colour) {
  const d = curve(points);
  return svg(
    "g",
    { class: "trail", "data-colour": colour },
    svg("path", { class: "casing", d }),
    svg("path", { d }),
    drawRing(points[0], 0.12, "stop"),
    drawRing(points[points.length - 1], 0.48, "landing"),
  );
}

/**
 * The hops that a peg has made so far, with the holes that it can go back to.
 * @param {Point[]} points
 * @param {Colour | undefined} colour
 */
export function drawPath(points, colour) {
  const d = curve(points);
  const stops = points.slice(0, -1).map((point) => drawRing(point, 0.15, "stop"));
  return svg(
    "g",
    { class: "path", "data-colour": colour },
    svg("path", { class: "casing", d }),
    svg("path", { d }),
    ...stops,
  );
}

/**
 * A move that could be made, ending in an arrowhead.
 * @param {Point[]} points
 * @param {Colour | undefined} colour
 * @param {import("./types.js").Line["kind"]} [kind]
 */
export function drawArrow(points, colour, kind) {
  const end = points[points.length - 1];
  const before = bend(points[points.length - 2], end);
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const d = curve(points);
  return svg(
    "g",
    { class: "arrow", "data-colour": colour, "data-kind": kind },
    svg("path", { class: "casing", d }),
    svg("path", { d }),
    ...points.slice(1, -1).map((point) => drawRing(point, 0.13, "stop")),
    svg("path", {
      class: "stop",
      d: "M.2 0-.2.22V-.22Z",
      transform: `translate(${coordinates(end)}) rotate(${degrees})`,
    }),
  );
}
