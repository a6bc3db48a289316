// The panels beside a reviewed game: progress, what to do with a move, accuracy and every verdict.
import { addressOf } from "../address.js";
import { namedMarble } from "../board/colours.js";
import { shortMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { dueMistakes } from "../learn/mistakes.js";
import { isError } from "../learn/retry.js";
import { button } from "../ui/controls.js";
import { html, refresh, setAttributes, setText } from "../ui/dom.js";
import { moveChooser } from "../ui/moves.js";
import { fold } from "./parts.js";
import { percent } from "./figures.js";

/** @import { Verdict } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Review } from "./review.js" */

const ERRORS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);

/** Chess players' marks, which need no translating and do not rest on colour. */
const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Verdict} verdict */
function badge(verdict) {
  const name = t(`verdict.${verdict}`);
  const attributes = { class: "verdict", "data-verdict": verdict, role: "img", "aria-label": name, title: name };
  return html("span", attributes, MARKS[verdict]);
}

/** @param {Review} review @returns {Panel} */
export function progressPanel(review) {
  const bar = html("progress", { max: review.length, "aria-label": t("review.progressName") });
  const text = html("span", { class: "hint" });
  const isRunning = () => review.report.status === "running";
  const toggle = button(t("review.stop"), () => (isRunning() ? review.stop() : review.restart()));
  const element = html("div", { class: "progress" }, html("div", {}, text, bar), toggle);

  function update() {
    const done = review.report.moves.length;
    element.hidden = review.report.status === "complete";
    toggle.hidden = isRunning() && !review.mayStop;
    bar.value = done;
    setText(text, t(isRunning() ? "review.progress" : "review.stopped", { done, total: review.length }));
    setText(toggle, t(isRunning() ? "review.stop" : "review.restart"));
  }
  return { element, update };
}

/** @param {Review} review @returns {Panel} */
export function choicesPanel(review) {
  const nextMoment = () => review.report.moments.find((ply) => ply > review.ply || review.ply === review.length);
  const retry = button(t("retry.start"), () => review.tryAgain(review.ply), { icon: "undo", class: "primary" });
  const reveal = button(t("retry.reveal"), () => review.stepTo(review.ply));
  const next = button(t("review.nextMoment"), () => review.stepTo(nextMoment() ?? review.length));
  const practise = html("a", { class: "button", href: addressOf("/puzzles/mistakes") }, t("mistakes.open"));
  const element = html("div", { class: "actions choices-now" }, retry, reveal, next, practise);

  function update() {
    const hadFocus = element.contains(document.activeElement) && document.activeElement;
    const isSolved = review.retry?.judgement && !isError(review.retry.judgement);
    const isAtEnd = review.ply === review.length;
    retry.hidden = !isError(review.judgement) || Boolean(isSolved) || Boolean(review.retry && !review.retry.after);
    reveal.hidden = !review.retry || Boolean(isSolved);
    next.hidden = !reveal.hidden || (isAtEnd && nextMoment() === undefined);
    practise.hidden = !isAtEnd || review.own.length === 0 || dueMistakes().length === 0;
    setText(
      next,
      t(isAtEnd ? "review.firstMoment" : nextMoment() === undefined ? "review.finish" : "review.nextMoment"),
    );
    setAttributes(next, { class: retry.hidden && "primary" });
    const isGone = hadFocus instanceof HTMLElement && hadFocus.hidden;
    if (isGone) [retry, reveal, next].find(({ hidden }) => !hidden)?.focus();
  }
  return { element, update };
}

/** @param {Review} review @returns {Panel} */
export function playersTable(review) {
  const hasRivals = review.state.seats.length > 1;
  /** @param {import("../ui/dom.js").Child} child */
  const column = (child) => html("th", { scope: "col" }, child);
  const measure = column("");
  const head = html(
    "tr",
    {},
    column(t("review.player")),
    hasRivals && measure,
    column(t("review.accuracy")),
    ...ERRORS.map((verdict) => column(badge(verdict))),
  );
  const body = html("tbody");

  /** @param {number} corner @param {number} index @param {number[]} side Its corners share one chance. */
  function row(corner, index, side) {
    const { moves, accuracy } = review.report;
    const score = accuracy[corner];
    const own = moves.filter((move) => move.corner === corner && !move.stand_in);
    const name = html("span", { class: "who" }, review.marble(corner), html("bdi", {}, review.name(corner)));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      hasRivals && index === 0 && html("td", { rowspan: side.length }, review.figures(review.ply)[corner] ?? "–"),
      html("td", { class: "accuracy" }, score === undefined ? "–" : percent(score / 100)),
      ...ERRORS.map((verdict) => html("td", {}, String(own.filter((move) => move.verdict === verdict).length))),
    );
  }

  function drawRow() {
    const { draw } = review.figures(review.ply);
    if (!draw || !hasRivals) return;
    const blank = html("td", { colspan: ERRORS.length + 1 });
    return html("tr", {}, html("th", { scope: "row" }, t("review.draw")), html("td", {}, draw), blank);
  }

  return {
    element: html("table", { class: "figures" }, html("thead", {}, head), body),
    update() {
      setText(measure, t(review.showsLeads ? "review.lead" : "review.chance"));
      refresh(body, [review.report.chances.length, review.ply, review.showsLeads], () => [
        ...review.sides.flatMap((side) => side.map(row)),
        drawRow(),
      ]);
    },
  };
}

/** @param {Review} review @returns {Panel} */
export function verdictsPanel(review) {
  const list = moveChooser((ply) => review.stepTo(ply));
  const element = fold(t("review.everyMove"), html("div", { class: "scroller" }, list.element));
  element.open = true;

  function update() {
    const moves = review.history.moves.map(({ corner, route }, ply) => {
      const judgement = review.report.moves.at(ply);
      return { corner, route, verdict: !judgement?.stand_in && judgement?.verdict };
    });
    list.show(moves, review.ply, ({ corner, route, verdict }) => [
      ...namedMarble(review.colour(corner)),
      shortMove(route),
      verdict && badge(verdict),
    ]);
  }
  return { element, update };
}
