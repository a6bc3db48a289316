// The two pictures that the review's graph can show: the chances, and the lead in moves.
import { html, svg } from "../ui/dom.js";
import { wholeMoves } from "./figures.js";

/** @import { Review } from "./review.js" */

/** A band carries its player's marble if it is somewhere at least this share of the height. */
const ROOM_FOR_MARBLE = 0.16;
/** In moves. On a finer scale an even game would look wild. */
const LEAST_SCALE = 2;

/**
 * The player whose corner is at the bottom of the board is at the bottom here too.
 * @param {Review} review
 */
function bands({ sides, report, bottom }) {
  const first = sides.findIndex((side) => side.includes(bottom));
  let floor = report.chances.map(() => 0);
  return [...sides.slice(first), ...sides.slice(0, first)].map((side) => {
    const [corner] = side;
    const shares = report.chances.map((chances) => chances[corner] ?? 0);
    const lower = floor;
    floor = lower.map((height, ply) => height + shares[ply]);
    return { corner, side, shares, lower, upper: floor };
  });
}

/** @param {number[]} heights */
const points = (heights) => heights.map((height, ply) => `${ply},${(1 - height).toFixed(3)}`);

/**
 * @param {HTMLElement} element
 * @param {number} across From 0 to 1, as is `up`.
 * @param {number} [up]
 */
export function pin(element, across, up) {
  element.style.left = `${across * 100}%`;
  if (up !== undefined) element.style.bottom = `${up * 100}%`;
  return element;
}

/** @param {Review} review @param {ReturnType<typeof bands>[number]} band */
function label(review, { side, shares, lower }) {
  const margin = Math.ceil(review.length / 14);
  const room = shares.map((_, ply) =>
    ply < margin || ply + margin >= shares.length ? 0 : Math.min(...shares.slice(ply - margin, ply + margin + 1)),
  );
  const ply = room.indexOf(Math.max(...room));
  if (!(room[ply] >= ROOM_FOR_MARBLE)) return undefined;
  return pin(
    html("span", { class: "band-name" }, ...side.map(review.marble)),
    ply / review.length,
    lower[ply] + shares[ply] / 2,
  );
}

/** @param {Review} review @param {SVGElement[]} shapes */
const picture = (review, shapes) =>
  svg("svg", { viewBox: `0 0 ${review.length} 1`, preserveAspectRatio: "none" }, ...shapes);

/** @param {Review} review @param {number} corner @param {number[]} upper @param {number[]} lower */
const area = (review, corner, upper, lower) =>
  svg("polygon", {
    "data-colour": review.colour(corner),
    points: [...points(upper), ...points(lower).reverse()].join(" "),
  });

/**
 * Bands that share the height.
 * @param {Review} review
 */
export function plotChances(review) {
  const all = bands(review);
  const shapes = all.map(({ corner, lower, upper }) => area(review, corner, upper, lower));
  return [picture(review, shapes), ...all.map((band) => label(review, band))];
}

/**
 * Two sides have a half each, which is filled as far as they lead. With more, each has a line.
 * @param {Review} review
 */
export function plotLeads(review) {
  const all = bands(review).map(({ corner, side }) => {
    const leads = (review.report.leads ?? []).flatMap((each) => each[corner] ?? []);
    return { corner, side, leads };
  });
  const scale = Math.ceil(Math.max(LEAST_SCALE, ...all.flatMap(({ leads }) => leads.map(Math.abs))));
  const height = (/** @type {number} */ lead) => 0.5 + lead / scale / 2.1;
  const level = svg("path", { class: "level", d: `M0 .5H${review.length}` });
  /** @param {string} edge @param {...import("../ui/dom.js").Child} children */
  const end = (edge, ...children) => html("span", { class: `scale ${edge}` }, ...children);

  if (all.length === 2) {
    const halves = all.map(({ corner, leads }, index) => {
      const ahead = leads.map((lead) => height(Math.max(lead, 0) * (index === 0 ? 1 : -1)));
      return area(review, corner, ahead, Array(leads.length).fill(0.5));
    });
    const ends = all.map(({ side }, index) =>
      end(["top", "bottom"][index], ...side.map(review.marble), wholeMoves(scale)),
    );
    return [picture(review, [level, ...halves]), ...ends];
  }
  const lines = all.flatMap(({ corner, leads }) => {
    const line = { "data-colour": review.colour(corner), points: points(leads.map(height)).join(" ") };
    return [svg("polyline", { class: "casing", ...line }), svg("polyline", line)];
  });
  const names = all.map(({ side, leads }, index) => {
    const ply = Math.floor((leads.length * (index + 2)) / (all.length + 2));
    const name = html("span", { class: "band-name" }, ...side.map(review.marble));
    return ply < leads.length && pin(name, ply / review.length, height(leads[ply]));
  });
  return [
    picture(review, [level, ...lines]),
    ...names,
    end("top", wholeMoves(scale)),
    end("bottom", wholeMoves(-scale)),
  ];
}
