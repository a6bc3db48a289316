// The wood, the holes and the painted goals: the part of the board that never moves.
import { fileAddress } from "../build.js";
import { svg, uniqueId } from "../ui/dom.js";
import { SYMBOLS } from "./colours.js";
import {
  CORNERS,
  FRAME,
  HOLES,
  ROW_HEIGHT,
  distance,
  holesOf,
  opposite,
  pointOf,
  stepsBetween,
  tipOf,
} from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Colour } from "./colours.js" */
/** @import { Table } from "./types.js" */

const RIM = 0.72;
/** Faint copies of the outline make a soft shadow without the cost of a blur. */
const SHADOW_SPREADS = [-0.1, -0.06, -0.02, 0.02, 0.06, 0.1, 0.15];

/** @param {Point} point */
export const coordinates = ({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`;

/**
 * An empty drawing that covers the board.
 * @param {string} name
 */
export function layer(name) {
  const viewBox = `${FRAME.left} ${FRAME.top} ${FRAME.width} ${FRAME.height}`;
  return svg("svg", { class: `layer ${name}`, viewBox, "aria-hidden": "true" });
}

/**
 * The rounded outline at a margin around a convex shape.
 * @param {Point[]} points Its corners, clockwise.
 * @param {number} margin
 */
function outline(points, margin) {
  const sides = points.map((from, index) => {
    const to = points[(index + 1) % points.length];
    const scale = margin / distance(from, to);
    /** @param {Point} end */
    const shifted = (end) => coordinates({ x: end.x + (to.y - from.y) * scale, y: end.y - (to.x - from.x) * scale });
    return { start: shifted(from), end: shifted(to) };
  });
  const curves = sides.map(
    ({ end }, index) => `L${end}A${margin} ${margin} 0 0 1 ${sides[(index + 1) % sides.length].start}`,
  );
  return `M${sides[0].start}${curves.join("")}Z`;
}

/**
 * The point reached by going `length` from `origin`, some degrees clockwise of a direction.
 * @param {Point} direction
 * @param {number} degrees
 * @param {number} length
 */
function aside(direction, degrees, length, origin = { x: 0, y: 0 }) {
  const angle = Math.atan2(direction.y, direction.x) + (degrees * Math.PI) / 180;
  return { x: origin.x + length * Math.cos(angle), y: origin.y + length * Math.sin(angle) };
}

/** @param {number} margin */
const hexagon = (margin) =>
  outline(
    CORNERS.map((corner) => pointOf(tipOf(corner))),
    margin,
  );

/**
 * @param {number} corner
 * @param {Table} table
 */
function triangle(corner, { bottom, pegsEach }) {
  const tip = pointOf(tipOf(corner), bottom);
  const side = pegsEach === 15 ? 4 : 3;
  return outline([tip, aside(tip, 150, side, tip), aside(tip, 210, side, tip)], 0.48);
}

/**
 * The line around the goal of the player to move.
 * @param {number} corner
 * @param {Table} table
 */
export function drawGoalOutline(corner, table) {
  return svg("path", {
    class: "goal-outline",
    "data-colour": table.colours.get(corner),
    d: triangle(opposite(corner), table),
  });
}

/**
 * @param {string} name
 * @param {Colour} colour
 * @param {Point} centre
 * @param {number} scale
 */
const drawSymbol = (name, colour, centre, scale) =>
  svg("path", { class: name, d: SYMBOLS[colour], transform: `translate(${coordinates(centre)}) scale(${scale})` });

/**
 * The whole rim in the mover's colour, with their symbol on every side, so that it reads the same from any seat.
 * @param {number} corner
 * @param {Table} table
 */
export function drawBeacon(corner, { colours }) {
  const colour = colours.get(corner) ?? "white";
  const d = hexagon(RIM - 0.11);
  const middles = CORNERS.map((side) => aside(pointOf(tipOf(side)), 30, 6.46));
  // The rim swells round each symbol. A disc would be taken for a peg.
  const swells = middles.map((middle) => [90, -90].map((degrees) => coordinates(aside(middle, degrees, 0.55, middle))));
  const tabs = swells.map(([from, to]) => `M${from}L${to}`).join("");
  const strokes = Object.entries({ casing: d, "casing tab": tabs, rim: d, "rim tab": tabs });
  return svg(
    "g",
    { class: "beacon", "data-colour": colour },
    ...strokes.map(([name, d]) => svg("path", { class: name, d })),
    ...middles.map((middle) => drawSymbol("symbol", colour, middle, 0.018)),
  );
}

const GROOVES = HOLES.flatMap((from, index) =>
  HOLES.slice(index + 1, index + 14)
    .filter((to) => stepsBetween(from, to) === 1)
    .map((to) => `M${coordinates(pointOf(from))}L${coordinates(pointOf(to))}`),
).join("");

/**
 * @param {"linearGradient" | "radialGradient"} kind
 * @param {Record<string, number>} shape
 * @param {[offset: number, colour: string][]} stops
 */
function gradient(kind, shape, stops) {
  const children = stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour }));
  return svg(kind, { id: uniqueId(), ...shape }, ...children);
}

/** @param {Element} definition */
const url = (definition) => `url(#${definition.id})`;

function wood() {
  const face = hexagon(RIM);
  const clip = svg("clipPath", { id: uniqueId() }, svg("path", { d: face }));
  const sheen = gradient("radialGradient", { cx: 0.36, cy: 0.26, r: 0.85 }, [
    [0, "#ffd9a030"],
    [0.5, "#ffd9a000"],
    [1, "#3a160240"],
  ]);
  const bevel = gradient("linearGradient", { x1: 0.25, x2: 0.7, y2: 1 }, [
    [0, "#fff6e0b0"],
    [0.5, "#ffe9c030"],
    [1, "#4a220670"],
  ]);
  const area = { x: FRAME.left, y: FRAME.top, width: FRAME.width, height: FRAME.height };
  return svg(
    "g",
    { class: "wood" },
    svg("defs", {}, clip, sheen, bevel),
    ...SHADOW_SPREADS.map((spread) =>
      svg("path", { class: "shadow", d: hexagon(RIM + spread), transform: "translate(0 .36)" }),
    ),
    svg("path", { class: "edge", d: face, transform: "translate(0 .22)" }),
    svg("path", { class: "plain", d: face }),
    svg("image", { ...area, href: fileAddress("wood.webp"), preserveAspectRatio: "none", "clip-path": url(clip) }),
    svg("path", { class: "stain", d: face }),
    svg("path", { d: face, fill: url(sheen) }),
    svg("path", { class: "bevel", d: hexagon(RIM - 0.04), stroke: url(bevel) }),
  );
}

/** The star is a paler wood, let into the board. */
function inlay() {
  const margin = 0.54;
  const points = CORNERS.map((corner) => {
    const tip = pointOf(tipOf(corner));
    const [left, right] = [-60, 60].map((degrees) => coordinates(aside(tip, degrees, margin, tip)));
    const notch = coordinates(aside(tip, 30, 4 + margin / ROW_HEIGHT));
    return `${left}A${margin} ${margin} 0 0 1 ${right}L${notch}`;
  });
  return svg("path", { class: "inlay", d: `M${points.join("L")}Z` });
}

/**
 * A goal's symbol, burnt into the wood to either side of it, which shows even while the goal is full.
 * @param {Point} tip
 * @param {Colour} colour
 */
const emblems = (tip, colour) =>
  [-15.5, 15.5].map((degrees) => drawSymbol("goal-emblem", colour, aside(tip, degrees, 6.22), 0.02));

function hollows() {
  const bowl = gradient("radialGradient", { cx: 0.58, cy: 0.72, r: 0.72 }, [
    [0, "#6b3a1250"],
    [0.55, "#4a2308a0"],
    [1, "#241002e8"],
  ]);
  const lip = gradient("linearGradient", { x1: 0.3, x2: 0.7, y2: 1 }, [
    [0.2, "#3a1a0440"],
    [1, "#fff4dcb8"],
  ]);
  const holes = HOLES.map((hole) => pointOf(hole)).map(({ x, y }) => ({ cx: x, cy: y, r: 0.27 }));
  return svg(
    "g",
    {},
    svg("defs", {}, bowl, lip),
    svg("g", { class: "hollow-floors" }, ...holes.map((hole) => svg("circle", hole))),
    svg("g", { class: "hollows", fill: url(bowl), stroke: url(lip) }, ...holes.map((hole) => svg("circle", hole))),
  );
}

/**
 * @param {Table} table
 * @returns {SVGElement[]}
 */
export function drawSurface(table) {
  const players = [...table.colours];
  const goals = players.map(([corner, colour]) =>
    svg("path", { class: "goal", "data-colour": colour, d: triangle(opposite(corner), table) }),
  );
  const symbols = players.flatMap(([corner, colour]) =>
    holesOf(opposite(corner), table.pegsEach).map((hole) =>
      drawSymbol("goal-symbol", colour, pointOf(hole, table.bottom), 0.015),
    ),
  );
  const signs = players.flatMap(([corner, colour]) => emblems(pointOf(tipOf(opposite(corner)), table.bottom), colour));
  return [wood(), inlay(), ...goals, ...signs, svg("path", { class: "grooves", d: GROOVES }), hollows(), ...symbols];
}
