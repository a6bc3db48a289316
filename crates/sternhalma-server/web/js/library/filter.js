// The fields that narrow the library down.
import { currentLanguage, t } from "../i18n.js";
import { select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { OPPONENTS, RESULTS, rivalNames } from "./entry.js";

/** @import { Entry } from "./entry.js" */
/** @typedef {{text: string, result: string, opponents: string}} Filter An empty field lets every game through. */

/** So that "zoe" finds Zoé. @param {string} text */
const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLocaleLowerCase(currentLanguage());

/** @type {WeakMap<Entry, string>} */
const searchable = new WeakMap();

/** @param {Entry} entry */
function wordsOf(entry) {
  const words = searchable.get(entry) ?? fold(`${entry.notes.title ?? ""}\n${rivalNames(entry)}`);
  searchable.set(entry, words);
  return words;
}

/**
 * @param {Entry[]} entries
 * @param {Filter} filter
 * @param {Set<string>} found Games that count as having the text.
 */
export function matching(entries, { text, result, opponents }, found) {
  const sought = fold(text.trim());
  return entries.filter(
    (entry) =>
      (!result || entry.result === result) &&
      (!opponents || entry.opponents === opponents) &&
      (!sought || found.has(entry.game.id) || wordsOf(entry).includes(sought)),
  );
}

/**
 * @param {Filter} filter
 * @param {() => void} onChange
 */
export function filterFields(filter, onChange) {
  /** @param {keyof Filter} field @returns {(value: string) => void} */
  const set = (field) => (value) => {
    filter[field] = value;
    onChange();
  };
  const label = t("library.search");
  const search = html("input", { type: "search", "aria-label": label, placeholder: label, value: filter.text });
  search.addEventListener("input", () => set("text")(search.value));
  /** @type {[string, string][]} */
  const results = RESULTS.map((result) => [result, t(`library.result.${result}`)]);
  /** @type {[string, string][]} */
  const opponents = OPPONENTS.map((kind) => [kind, t(`library.opponents.${kind}`)]);
  return html(
    "div",
    { class: "filters", role: "search" },
    search,
    select(t("library.result"), [["", t("library.anyResult")], ...results], filter.result, set("result")),
    select(t("library.opponents"), [["", t("library.anyone")], ...opponents], filter.opponents, set("opponents")),
  );
}
