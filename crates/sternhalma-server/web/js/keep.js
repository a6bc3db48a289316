// What a player has entered in a view, held through a change of language, a reload, and going back or forward.
// It lasts as long as the tab. Where the tab's storage is forbidden or full, the history's own state carries it.
import { flushAddress, here, replaceEntry } from "./address.js";

/**
 * Gives `fresh` with the fields that it had when the player was last here. A view changes that object as it likes,
 * and it is saved unasked, so it must be data: JSON, maps and sets.
 * It belongs to one entry of the history, so following a link starts afresh, or to the view's `path` in any entry.
 * @typedef {<Place extends object>(name: string, fresh: Place, scope?: "entry" | "path") => Place} Keep
 */

const KEY = "sternhalma.kept";
const MOST_KEPT = 200;
const SAVE_MS = 250;

/** @type {Map<string, any>} The present view's objects. */
const inUse = new Map();
/** @type {Map<string, string>} Every view's, as text, the latest last. */
const saved = load();
let entry = "";
let timer = 0;

/** @returns {Map<string, string>} */
function load() {
  try {
    return new Map(history.state?.kept ?? JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {string} _ @param {unknown} value */
const pack = (_, value) =>
  value instanceof Map ? { $map: [...value] } : value instanceof Set ? { $set: [...value] } : value;

/** @param {string} _ @param {any} value */
const unpack = (_, value) => (value?.$map ? new Map(value.$map) : value?.$set ? new Set(value.$set) : value);

/** @type {Keep} */
export function keep(name, fresh, scope = "entry") {
  const key = `${scope === "path" ? here().pathname : entry} ${name}`;
  if (!inUse.has(key)) inUse.set(key, Object.assign(fresh, JSON.parse(saved.get(key) ?? "{}", unpack)));
  return inUse.get(key);
}

/**
 * Fills a field with the text that was kept, and keeps what is typed there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {{text: string}} kept
 */
export function keepText(field, kept) {
  field.value = kept.text;
  field.addEventListener("input", () => (kept.text = field.value));
}

function gather() {
  for (const [key, place] of inUse) {
    saved.delete(key);
    saved.set(key, JSON.stringify(place, pack));
  }
  for (const key of [...saved.keys()].slice(0, -MOST_KEPT)) saved.delete(key);
}

export function saveKept() {
  clearTimeout(timer);
  gather();
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...saved]));
    replaceEntry({ entry });
  } catch {
    replaceEntry({ entry, kept: [...saved] });
    // By `pagehide` a reload has already read the history. This event is avoided otherwise, since it slows Back.
    addEventListener("beforeunload", saveNow);
  }
}

function saveNow() {
  saveKept();
  flushAddress();
}

export const newEntry = () => ({ entry: Math.random().toString(36).slice(2) });

/** Puts the last view's objects away, on arriving at an entry of the history. */
export function enterEntry() {
  gather();
  inUse.clear();
  entry = history.state?.entry ?? newEntry().entry;
  saveKept();
}

/**
 * What an older version of the page saved may not suit this one, and must not break a view for good.
 * @returns {boolean} Whether the view had anything from earlier.
 */
export function forgetKept() {
  const forgotten = [...inUse.keys()].filter((key) => saved.delete(key));
  inUse.clear();
  return forgotten.length > 0;
}

function saveSoon() {
  clearTimeout(timer);
  timer = setTimeout(saveKept, SAVE_MS);
}

for (const type of ["input", "pointerup", "keyup"]) addEventListener(type, saveSoon, true);
addEventListener("pagehide", saveNow);
document.addEventListener("visibilitychange", saveNow);
