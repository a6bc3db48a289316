// Today's puzzle, and all the others with what this browser has solved.
import { addressOf } from "../address.js";
import { Board } from "../board/board.js";
import { pegsOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { dailyNumber, nextUnsolved, streak } from "../learn/calendar.js";
import { dueMistakes, openMistakes } from "../learn/mistakes.js";
import { tableFor } from "../learn/practice.js";
import { streakStrip } from "../learn/week.js";
import { fetchPuzzle, fetchPuzzles } from "../network.js";
import { navigate, setTitle } from "../router.js";
import { progress } from "../storage.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { Puzzle, PuzzleEntry, PuzzleGrade } from "../../protocol.js" */

/** @type {PuzzleGrade[]} */
const GRADES = ["easy", "medium", "hard"];

/** @param {Puzzle} daily */
function preview({ position }) {
  const board = new Board();
  board.setTable(tableFor(position));
  board.show({ pegs: pegsOf(position) });
  board.element.setAttribute("aria-label", t("puzzles.daily"));
  board.element.addEventListener("click", () => navigate("/puzzles/daily"));
  return board.element;
}

/** @param {Puzzle} daily */
function dailyCard({ kind, grade, target }) {
  const { isSolved } = streak();
  const title = t(`puzzle.${kind}.title`, { count: target });
  return html(
    "section",
    { class: "card daily" },
    html("h2", {}, t("puzzles.daily")),
    html("p", { class: "hint" }, t("puzzles.summary", { title, grade: t(`grade.${grade}`) })),
    html(
      "a",
      { class: isSolved ? "button" : "button primary", href: addressOf("/puzzles/daily") },
      isSolved && icon("tick"),
      t(isSolved ? "puzzles.dailySolved" : "puzzles.solve"),
    ),
    streakStrip(),
  );
}

function mistakesCard() {
  const count = dueMistakes().length;
  const idle = openMistakes().length > 0 ? "mistakes.later" : "mistakes.none";
  return html(
    "section",
    { class: "card daily" },
    html("h2", {}, t("mistakes.title")),
    html("p", { class: "hint" }, count > 0 ? t("mistakes.due", { count }) : t(idle)),
    count > 0 && html("a", { class: "button", href: addressOf("/puzzles/mistakes") }, t("mistakes.start")),
  );
}

/**
 * @param {PuzzleGrade} grade
 * @param {PuzzleEntry[]} all
 */
function shelf(grade, all) {
  const solved = new Set(progress().puzzles);
  const entries = all.filter((entry) => entry.grade === grade);
  const [done, total] = [entries.filter(({ number }) => solved.has(number)).length, entries.length];
  const links = entries.map(({ number, kind }) => {
    const label = t(solved.has(number) ? "puzzles.solved" : "puzzles.unsolved", {
      number,
      kind: t(`puzzle.${kind}.name`),
    });
    const attributes = { class: "button", title: label, "aria-label": label, "data-done": solved.has(number) };
    return html("li", {}, html("a", { href: addressOf(`/puzzles/${number}`), ...attributes }, String(number)));
  });
  return html(
    "details",
    { class: "shelf" },
    html(
      "summary",
      {},
      html("span", {}, t(`grade.${grade}`)),
      html("progress", { value: done, max: total, "aria-hidden": "true" }),
      html("span", { class: "hint" }, t("puzzles.tally", { done, total })),
    ),
    html("ol", {}, ...links),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function puzzlesView(visit) {
  try {
    const { puzzles } = await fetchPuzzles();
    const daily = await fetchPuzzle(dailyNumber(puzzles.length));
    if (visit.signal.aborted) return;
    const next = nextUnsolved(progress().latestPuzzle, puzzles.length);
    const goOn = next
      ? html("a", { class: "button", href: addressOf(`/puzzles/${next}`) }, t("puzzles.next", { number: next }))
      : html("p", {}, t("puzzles.allSolved"));
    setTitle(t("puzzles.title"));
    const layout = boardLayout("practice shelves", {
      above: [topBar(), html("h1", {}, t("puzzles.title"))],
      board: preview(daily),
      below: [dailyCard(daily), mistakesCard(), goOn, html("div", {}, ...GRADES.map((grade) => shelf(grade, puzzles)))],
    });
    fill(visit.root, layout);
  } catch (error) {
    missingView(visit, explain(error));
  }
}
