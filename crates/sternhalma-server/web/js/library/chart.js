// Accuracy from game to game: a dot for each, and a line for the trend.
import { percent } from "../coach/figures.js";
import { formatDate, t } from "../i18n.js";
import { html, refresh, svg } from "../ui/dom.js";
import { mean } from "./entry.js";

/** @import { Entry } from "./entry.js" */

/** With more games than this, a dot is the mean of several. */
const MOST_DOTS = 60;
const TREND_DOTS = 5;
const FORM_GAMES = 10;

/** @param {number} score */
const written = (score) => percent(score / 100);

/** @param {number[]} scores */
function thinned(scores) {
  const length = Math.min(scores.length, MOST_DOTS);
  const edge = (/** @type {number} */ dot) => Math.round((dot * scores.length) / length);
  return Array.from({ length }, (_, dot) => mean(scores.slice(edge(dot), edge(dot + 1))));
}

/** @param {number[]} dots */
function plot(dots) {
  const floor = Math.min(Math.floor(Math.min(...dots) / 20) * 20, 80);
  /** @param {number} score @param {number} index */
  const point = (score, index) =>
    `${((index / (dots.length - 1)) * 100).toFixed(1)} ${(((100 - score) / (100 - floor)) * 100).toFixed(1)}`;
  const trend = dots.map((_, index) => mean(dots.slice(Math.max(index + 1 - TREND_DOTS, 0), index + 1)));
  const line = `M${trend.map(point).join("L")}`;
  return [
    html("div", { class: "scale" }, ...[100, (100 + floor) / 2, floor].map((it) => html("span", {}, written(it)))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }),
      svg("path", { class: "area", d: `${line}V100H0z` }),
      svg("path", { class: "dots", d: dots.map((score, index) => `M${point(score, index)}h.01`).join("") }),
      svg("path", { class: "trend", d: line }),
    ),
  ];
}

/** @param {number} time */
const day = (time) => formatDate(new Date(time), { dateStyle: "medium" });

/** @param {number[]} scores */
function trendInWords(scores) {
  const count = Math.min(Math.floor(scores.length / 2), FORM_GAMES);
  return t("library.trend", {
    first: written(mean(scores.slice(0, count))),
    latest: written(mean(scores.slice(-count))),
  });
}

export function accuracyChart() {
  const element = html("div", { class: "stack" });

  /** @param {Entry[]} entries The latest first. */
  function show(entries) {
    const reviewed = entries.filter(({ accuracy }) => accuracy !== undefined).reverse();
    const scores = reviewed.map(({ accuracy }) => Number(accuracy));
    const ends = [reviewed[0], reviewed.at(-1)].flatMap((entry) => entry?.game.updated ?? []);
    refresh(element, [scores, ends], () => {
      if (scores.length === 0) return [html("p", { class: "hint" }, t("library.noAccuracy"))];
      if (scores.length === 1) return [html("p", {}, t("library.oneGame", { score: written(scores[0]) }))];
      const days = [...new Set(ends.map(day))];
      const dates = html("div", { class: "dates" }, ...days.map((text) => html("span", {}, text)));
      return [
        html("p", {}, trendInWords(scores)),
        html("div", { class: "trend-chart", "aria-hidden": "true" }, ...plot(thinned(scores)), dates),
      ];
    });
  }
  return { element, show };
}
