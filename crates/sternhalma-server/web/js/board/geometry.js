// Where the holes are. One unit is the distance between neighbours, and the centre hole is the origin.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Map<string, number>} Pegs The corner whose peg is in each occupied hole. */

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const TIPS = ["a1", "e13", "m13", "q1", "m1", "e1"];
export const ROW_HEIGHT = Math.sqrt(3) / 2;
export const CORNERS = [1, 2, 3, 4, 5, 6];

/** The drawn area: the star, the wood around it and the board's lower edge. */
export const FRAME = { left: -6.75, top: -7.7, width: 13.5, height: 15.6 };

/** @type {Map<string, Point>} */
const POINTS = new Map(
  ROW_LENGTHS.flatMap((length, row) =>
    Array.from({ length }, (_, index) => [
      `${"abcdefghijklmnopq"[row]}${index + 1}`,
      { x: index - (length - 1) / 2, y: (row - 8) * ROW_HEIGHT },
    ]),
  ),
);

/** The same with each corner at the bottom. */
const TURNED = CORNERS.map((bottom) => {
  const angle = ((4 - bottom) * Math.PI) / 3;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return new Map([...POINTS].map(([hole, { x, y }]) => [hole, { x: x * cos - y * sin, y: x * sin + y * cos }]));
});

/** Every hole, in the order of a position's text. */
export const HOLES = [...POINTS.keys()];

/** @param {number} corner */
export const tipOf = (corner) => TIPS[corner - 1];

/** @param {number} corner */
export const opposite = (corner) => ((corner + 2) % 6) + 1;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * A hole's place when the board is turned to put one corner at the bottom.
 * @param {string} hole
 * @param {number} [bottom]
 * @returns {Point}
 */
export const pointOf = (hole, bottom = 4) => /** @type {Point} */ (TURNED[bottom - 1].get(hole));

/**
 * The steps between two holes on an empty board.
 * @param {string} from
 * @param {string} to
 */
export function stepsBetween(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  const rows = Math.abs(a.y - b.y) / ROW_HEIGHT;
  return Math.round(rows + Math.max(0, Math.abs(a.x - b.x) - rows / 2));
}

/**
 * The triangle of holes at a corner.
 * @param {number} corner
 * @param {number} [size] Ten holes or fifteen.
 */
export function holesOf(corner, size = 10) {
  return HOLES.filter((hole) => stepsBetween(hole, tipOf(corner)) < (size === 15 ? 5 : 4));
}

/**
 * @param {Point} point
 * @param {Iterable<string>} holes
 * @param {number} bottom
 * @param {number} reach Holes further away than this are left out.
 * @returns {string | undefined}
 */
export function nearestHole(point, holes, bottom, reach) {
  return [...holes]
    .map((hole) => ({ hole, away: distance(point, pointOf(hole, bottom)) }))
    .filter(({ away }) => away <= reach)
    .sort((a, b) => a.away - b.away)[0]?.hole;
}

/**
 * @param {string} position A position's text.
 * @returns {Pegs}
 */
export function pegsOf(position) {
  const cells = [...position.split(" ")[0].replaceAll("/", "")];
  return new Map(cells.flatMap((cell, index) => (cell === "." ? [] : [[HOLES[index], Number(cell)]])));
}

/**
 * The pegs once the contents of two holes have changed places.
 * @param {Pegs} pegs
 * @param {string} from
 * @param {string} to
 * @returns {Pegs}
 */
export const pegsMoved = (pegs, from, to) =>
  new Map([...pegs].map(([hole, corner]) => [hole === from ? to : hole === to ? from : hole, corner]));

/** @param {string} position */
export const cornersIn = (position) => CORNERS.filter((corner) => position.split(" ")[0].includes(String(corner)));

/**
 * @param {Pegs} pegs
 * @param {number} turn
 */
export function positionText(pegs, turn) {
  const cells = HOLES.map((hole, index) => (index > 0 && hole.slice(1) === "1" ? "/" : "") + (pegs.get(hole) ?? "."));
  return `${cells.join("")} ${turn}`;
}

/**
 * Centres an element of the board on a point.
 * @param {HTMLElement} element
 * @param {Point} point
 */
export function place(element, { x, y }) {
  element.style.left = `${((x - FRAME.left) / FRAME.width) * 100}%`;
  element.style.top = `${((y - FRAME.top) / FRAME.height) * 100}%`;
}

/**
 * For previews, before the server has a position to give.
 * @param {number[]} corners
 * @param {number} size
 * @returns {Pegs}
 */
export function startingPegs(corners, size) {
  return new Map(corners.flatMap((corner) => holesOf(corner, size).map((hole) => [hole, corner])));
}
