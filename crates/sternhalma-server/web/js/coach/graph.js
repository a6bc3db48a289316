// Each player's or team's chances through the game: as bands that share the height, and as a table.
import { t } from "../i18n.js";
import { html, refresh, setAttributes, svg } from "../ui/dom.js";
import { sideName } from "../words.js";
import { fold } from "./parts.js";
import { percent } from "./figures.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Review } from "./review.js" */

const TABLE_ROWS = 12;
/** The share of the graph that a key moment's mark covers. */
const MARK_WIDTH = 0.07;
const MARK_HEIGHT = 0.19;
/** A band carries its player's marble if it is somewhere at least this share of the height. */
const ROOM_FOR_MARBLE = 0.16;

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
function pin(element, across, up) {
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

/** @param {Review} review */
function drawPlot(review) {
  const all = bands(review);
  const shapes = all.map(({ corner, lower, upper }) =>
    svg("polygon", {
      "data-colour": review.colour(corner),
      points: [...points(upper), ...points(lower).reverse()].join(" "),
    }),
  );
  const moments = review.report.status === "running" ? [] : review.report.moments;
  let stacked = 0;
  /** @param {number} ply @param {number} index */
  function mark(ply, index) {
    stacked = (ply - moments[index - 1]) / review.length < MARK_WIDTH ? stacked + 1 : 0;
    return pin(
      html("span", { class: "moment-mark" }, String(index + 1)),
      ply / review.length,
      1 - stacked * MARK_HEIGHT,
    );
  }
  return [
    svg("svg", { viewBox: `0 0 ${review.length} 1`, preserveAspectRatio: "none" }, ...shapes),
    ...all.map((band) => label(review, band)),
    ...moments.map(mark),
  ];
}

/**
 * @param {Review} review
 * @returns {Panel}
 */
export function graphPanel(review) {
  const plot = html("div", { class: "plot", "aria-hidden": "true" });
  const cursor = html("div", { class: "cursor" });
  const slider = html("input", { type: "range", min: 0, max: review.length, "aria-label": t("graph.name") });
  slider.addEventListener("input", () => review.stepTo(Number(slider.value)));

  function update() {
    const { ply, report, state } = review;
    refresh(plot, [report.chances.length, report.status], () => drawPlot(review));
    pin(cursor, ply / review.length);
    slider.value = String(ply);
    const shown = review.percentages(ply);
    const chances = review.sides.flatMap(([corner]) =>
      shown[corner] ? t("graph.chance", { name: sideName(state, corner), chance: shown[corner] }) : [],
    );
    if (shown.draw) chances.push(t("graph.chance", { name: t("review.draw"), chance: shown.draw }));
    setAttributes(slider, { "aria-valuetext": t("graph.value", { count: ply, chances }) });
  }
  return { element: html("div", { class: "graph" }, plot, cursor, slider), update };
}

/**
 * The graph as text.
 * @param {Review} review
 * @returns {Panel}
 */
export function chancesTable(review) {
  const table = html("table", { class: "figures" });
  /** @param {number[]} side */
  const heading = (side) =>
    html(
      "th",
      { scope: "col" },
      ...side.map(review.marble),
      html("span", { class: "unseen" }, sideName(review.state, side[0])),
    );

  const mayDraw = () => review.report.chances.some((_, ply) => review.percentages(ply).draw);

  /** @param {number} ply @param {boolean} withDraw */
  function row(ply, withDraw) {
    const shown = review.percentages(ply);
    const cells = review.sides.map(([corner]) => html("td", {}, shown[corner] ?? t("graph.finished")));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, String(ply)),
      ...cells,
      withDraw && html("td", {}, shown.draw ?? percent(0)),
    );
  }

  function update() {
    const { chances, moments } = review.report;
    const stride = Math.ceil(review.length / TABLE_ROWS);
    /** @param {number} ply */
    const isListed = (ply) =>
      ply % stride === 0 || ply === review.length || moments.includes(ply) || moments.includes(ply - 1);
    refresh(table, chances.length, () => {
      const withDraw = mayDraw();
      const column = (/** @type {string} */ text) => html("th", { scope: "col" }, text);
      const head = html(
        "tr",
        {},
        column(t("graph.after")),
        ...review.sides.map(heading),
        withDraw && column(t("review.draw")),
      );
      const rows = [...chances.keys()].filter(isListed).map((ply) => row(ply, withDraw));
      return [html("thead", {}, head), html("tbody", {}, ...rows)];
    });
  }
  return { element: fold(t("graph.table"), table), update };
}
