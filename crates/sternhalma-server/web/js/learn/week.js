// The daily puzzle's streak, and the last seven days.
import { currentLanguage, t } from "../i18n.js";
import { progress } from "../storage.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { dateOf, streak, today } from "./calendar.js";

const WEEK = 7;

/** @param {number} day @param {boolean} isSolved */
function dayMark(day, isSolved) {
  const name = (/** @type {"narrow" | "long"} */ weekday) =>
    dateOf(day).toLocaleDateString(currentLanguage(), { weekday, timeZone: "UTC" });
  return html(
    "li",
    { "data-done": isSolved, "aria-current": day === today() && "date" },
    html("span", { "aria-hidden": "true" }, isSolved ? icon("tick") : name("narrow")),
    html("span", { class: "unseen" }, isSolved ? t("streak.daySolved", { day: name("long") }) : name("long")),
  );
}

export function streakStrip() {
  const { days, best } = streak();
  const solved = progress().days;
  const week = Array.from({ length: WEEK }, (_, index) => today() - WEEK + 1 + index);
  return html(
    "div",
    { class: "streak" },
    html(
      "p",
      {},
      html("strong", {}, icon("flame"), days > 0 ? t("streak.days", { count: days }) : t("streak.none")),
      best > days && html("span", { class: "hint" }, t("streak.best", { best })),
    ),
    html("ol", {}, ...week.map((day) => dayMark(day, solved.includes(day)))),
  );
}
