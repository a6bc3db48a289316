// All of the player's games, here and on the server: to find, name, delete and export, under a chart of their accuracy.
import { addressOf } from "../address.js";
import { saveGames } from "../home/backup.js";
import { findPlayersGames } from "../home/club.js";
import { backupPicker } from "../home/keeping.js";
import { noticeBar } from "../home/notice.js";
import { recordOpener } from "../home/open-record.js";
import { t } from "../i18n.js";
import { dueMistakes } from "../learn/mistakes.js";
import { reviewGame } from "../library/accuracy.js";
import { accuracyChart } from "../library/chart.js";
import { RESULTS, titleOf } from "../library/entry.js";
import { filterFields, matching } from "../library/filter.js";
import { pagedList } from "../library/list.js";
import { Shelf } from "../library/shelf.js";
import { setTitle } from "../router.js";
import { button } from "../ui/controls.js";
import { figure, fill, html, refresh, setText } from "../ui/dom.js";
import { topBar } from "../ui/layout.js";

/** @import { Entry } from "../library/entry.js" */

const REVIEWS_A_PRESS = 10;

/** @param {Entry[]} entries */
const tallyOf = (entries) =>
  RESULTS.slice(0, 3).map((result) => ({ result, count: entries.filter((it) => it.result === result).length }));

/**
 * @param {Shelf} shelf
 * @param {number} count How many games the filter lets through.
 */
function describeCount({ isLoading, unread, entries }, count) {
  if (unread > 0) return t("library.reading", { count: unread });
  if (count > 0) return t("library.count", { count });
  return isLoading ? "" : t(entries.length > 0 ? "library.noMatch" : "library.empty");
}

/** @param {import("../router.js").Visit} visit */
export function libraryView({ root, keep, signal }) {
  const place = keep("library", { text: "", result: "", opponents: "", page: 0 });
  const notice = noticeBar();
  const shelf = new Shelf({ onChange: draw, onError: notice.complain }, signal);
  const chart = accuracyChart();
  const list = pagedList(place, { onName: rename, onDelete: remove });
  const [count, tally] = [html("p", { class: "count hint", role: "status" }), html("dl", { class: "tally" })];
  const review = button(t("library.review"), () => notice.attempt(reviewLatest), { icon: "chart" });
  const save = button(t("library.export"), () => notice.attempt(() => saveGames(shown.map(({ game }) => game.id))), {
    icon: "save",
  });
  const practise = html("a", { class: "button", href: addressOf("/puzzles/mistakes") }, t("mistakes.open"));
  const records = recordOpener(notice);
  const picker = backupPicker(notice, () => shelf.load(), records.open);
  /** @type {Entry[]} */
  let shown = [];
  /** @type {Set<string>} These must not slip out of a search for their old names, until the filter changes. */
  const named = new Set();

  function draw() {
    const { entries } = shelf;
    shown = matching(entries, place, named);
    filters.hidden = side.hidden = entries.length === 0;
    const results = tallyOf(shown);
    refresh(tally, results, () =>
      results.map(({ result, count }) => figure(t(`library.result.${result}`), count.toLocaleString())),
    );
    setText(count, describeCount(shelf, shown.length));
    count.ariaBusy = String(shelf.isLoading);
    chart.show(shown);
    list.show(shown);
    review.hidden = !shown.some(({ needsReview }) => needsReview);
    practise.hidden = dueMistakes().length === 0;
    save.hidden = shown.length === 0;
  }

  /** @param {Entry} entry @param {string} title */
  function rename(entry, title) {
    named.add(entry.game.id);
    shelf.note(entry, { title });
  }

  /** @param {Entry} entry */
  function remove(entry) {
    const undo = button(t("library.undo"), () => {
      notice.say([]);
      shelf.note(entry, { removed: undefined });
      list.focus(entry.game.id);
    });
    notice.say([t(entry.isLocal ? "library.deleted" : "library.removed", { name: titleOf(entry) })], undo);
    undo.focus({ preventScroll: true });
    shelf.note(entry, { removed: Date.now() });
  }

  async function reviewLatest() {
    const wanted = shown.filter(({ needsReview }) => needsReview).slice(0, REVIEWS_A_PRESS);
    const label = review.lastElementChild ?? review;
    try {
      for (const [index, entry] of wanted.entries()) {
        if (signal.aborted) return;
        setText(label, t("library.reviewing", { number: index + 1, total: wanted.length }));
        await reviewGame(entry.game, signal);
        shelf.note(entry, {});
      }
    } finally {
      setText(label, t("library.review"));
    }
  }

  const filters = filterFields(place, () => {
    place.page = 0;
    named.clear();
    draw();
  });
  const load = button(t("library.import"), () => picker.click(), { icon: "open" });
  const side = html(
    "div",
    { class: "overview stack" },
    tally,
    html("section", { class: "card stack" }, html("h2", {}, t("library.chart")), chart.element, review, practise),
  );
  const games = html(
    "div",
    { class: "stack" },
    count,
    list.element,
    html("div", { class: "actions" }, save, load, picker),
    records.element,
  );
  setTitle(t("library.title"));
  fill(
    root,
    html(
      "div",
      { class: "plain-layout stack library" },
      topBar(),
      html("h1", {}, t("library.title")),
      html("div", { class: "columns" }, filters, side, games),
      notice.element,
    ),
  );
  draw();
  void shelf.load().then(() => findPlayersGames({ all: true }, () => shelf.load()));
}
