// The library's games, a page at a time.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, html, setText } from "../ui/dom.js";
import { libraryRow } from "./row.js";

/** @import { Entry } from "./entry.js" */

const PAGE = 20;

/**
 * @param {{page: number}} place
 * @param {import("./row.js").Listener} listener
 */
export function pagedList(place, listener) {
  const list = html("ul", { class: "shelf", tabindex: -1, "aria-label": t("home.games") });
  const position = html("span", { class: "hint" });
  const newer = button(t("library.newer"), () => turn(-1), { icon: "back", iconOnly: true });
  const older = button(t("library.older"), () => turn(1), { icon: "forward", iconOnly: true });
  const pager = html("div", { class: "pager" }, newer, position, older);
  /** @type {Map<string, ReturnType<typeof libraryRow>>} */
  let rows = new Map();
  /** @type {Entry[]} */
  let entries = [];

  const pages = () => Math.max(Math.ceil(entries.length / PAGE), 1);
  const page = () => Math.min(place.page, pages() - 1);

  /** @param {number} step */
  function turn(step) {
    place.page = page() + step;
    show(entries);
    list.focus({ preventScroll: true });
    list.scrollIntoView();
  }

  /** A row that stays is not made again, so that a name being typed keeps the focus. @param {Entry[]} latest */
  function show(latest) {
    entries = latest;
    const before = rows;
    rows = new Map();
    for (const entry of entries.slice(page() * PAGE, (page() + 1) * PAGE)) {
      const row = before.get(entry.game.id) ?? libraryRow(entry, listener);
      row.update(entry);
      rows.set(entry.game.id, row);
    }
    if (String([...before.keys()]) !== String([...rows.keys()])) {
      fill(list, ...[...rows.values()].map(({ element }) => element));
    }
    pager.hidden = pages() === 1;
    newer.disabled = page() === 0;
    older.disabled = page() === pages() - 1;
    setText(position, t("lesson.place", { number: page() + 1, total: pages() }));
  }

  return {
    element: html("div", { class: "stack" }, list, pager),
    show,
    /** @param {string} id */
    focus: (id) => (rows.get(id)?.link ?? list).focus(),
  };
}
