// A rating, game by game.
import { formatDate, t } from "../i18n.js";
import { html, svg } from "../ui/dom.js";

/** @import { ChartPoint } from "../../protocol.js" */

const STEP = 50;

/** @param {ChartPoint[]} history At least two. */
export function ratingChart(history) {
  const ratings = history.map(({ rating }) => rating);
  const floor = Math.floor((Math.min(...ratings) - 1) / STEP) * STEP;
  const top = Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP;
  /** @param {number} rating @param {number} index */
  const point = (rating, index) =>
    [index / (ratings.length - 1), (top - rating) / (top - floor)].map((it) => (it * 100).toFixed(1)).join(" ");
  const line = `M${ratings.map(point).join("L")}`;
  const ends = [history[0], history[history.length - 1]];
  const label = t("profile.chart", { first: String(ends[0].rating), last: String(ends[1].rating) });
  return html(
    "div",
    { class: "trend-chart", role: "img", "aria-label": label },
    html("div", { class: "scale" }, ...[top, (top + floor) / 2, floor].map((it) => html("span", {}, String(it)))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("path", { class: "area", d: `${line}V100H0z` }),
      svg("path", { class: "trend", d: line }),
    ),
    html(
      "div",
      { class: "dates" },
      ...ends.map(({ at }) => html("span", {}, formatDate(new Date(at), { dateStyle: "medium" }))),
    ),
  );
}
