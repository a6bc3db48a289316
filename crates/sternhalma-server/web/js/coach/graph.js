// Each player's or team's chances or lead through the game, as a graph and as a table.
import { t } from "../i18n.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { sideName } from "../words.js";
import { fold } from "./parts.js";
import { percent } from "./figures.js";
import { pin, plotChances, plotLeads } from "./plots.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Review } from "./review.js" */

const TABLE_ROWS = 12;
/** The share of the graph that a key moment's mark covers. */
const MARK_WIDTH = 0.07;
const MARK_HEIGHT = 0.19;

/** @param {Review} review */
function momentMarks(review) {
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
  return moments.map(mark);
}

/**
 * Chooses between the chances and the lead in moves.
 * @param {Review} review
 * @returns {Panel}
 */
export function measurePanel(review) {
  /** @param {boolean} showsLeads */
  const radio = (showsLeads) =>
    html("input", { type: "radio", name: "measure", oninput: () => (review.showsLeads = showsLeads) });
  const [chances, leads] = [radio(false), radio(true)];
  const element = html(
    "div",
    { class: "segments measure", role: "radiogroup", "aria-label": t("graph.measure") },
    html("label", {}, chances, t("analysis.chances")),
    html("label", {}, leads, t("graph.leads")),
  );
  function update() {
    element.hidden = !review.report.leads && review.report.status !== "running";
    (review.showsLeads ? leads : chances).checked = true;
  }
  return { element, update };
}

/**
 * @param {Review} review
 * @returns {Panel}
 */
export function graphPanel(review) {
  const plot = html("div", { class: "plot", "aria-hidden": "true" });
  const cursor = html("div", { class: "cursor" });
  const slider = html("input", { type: "range", min: 0, max: review.length });
  slider.addEventListener("input", () => review.stepTo(Number(slider.value)));

  function update() {
    const { ply, report, state, showsLeads } = review;
    refresh(plot, [report.chances.length, report.status, showsLeads], () => [
      ...(showsLeads ? plotLeads : plotChances)(review),
      ...momentMarks(review),
    ]);
    pin(cursor, ply / review.length);
    slider.value = String(ply);
    const shown = review.figures(ply);
    const chances = review.sides.flatMap(([corner]) =>
      shown[corner] ? t("graph.chance", { name: sideName(state, corner), chance: shown[corner] }) : [],
    );
    if (shown.draw) chances.push(t("graph.chance", { name: t("review.draw"), chance: shown.draw }));
    setAttributes(slider, {
      "aria-label": t(showsLeads ? "graph.leadName" : "graph.name"),
      "aria-valuetext": t("graph.value", { count: ply, chances }),
    });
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

  const mayDraw = () => review.report.chances.some((_, ply) => review.figures(ply).draw);

  /** @param {number} ply @param {boolean} withDraw */
  function row(ply, withDraw) {
    const shown = review.figures(ply);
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
    refresh(table, [chances.length, review.showsLeads], () => {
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
