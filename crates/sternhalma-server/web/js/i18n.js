// Turns a key and its arguments into the player's language. Every word lives in lang/.
import english from "./lang/en.js";

/** @typedef {keyof typeof english} Key */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} Message */
/** @typedef {Record<Key, Message>} Catalogue */
/** @typedef {Record<string, unknown>} Arguments */

/** @type {Record<string, () => Promise<{default: Catalogue}>>} */
const CATALOGUES = {
  en: () => import("./lang/en.js"),
};

let language = "en";
/** @type {Catalogue} */
let catalogue = english;

/**
 * Loads the first of the wanted languages that the page has.
 * @param {readonly string[]} wanted
 */
export async function loadLanguage(wanted) {
  language = wanted.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => Object.hasOwn(CATALOGUES, tag)) ?? "en";
  catalogue = (await CATALOGUES[language]()).default;
  document.documentElement.lang = language;
}

/**
 * For keys made from a server's codes, which may be newer than this page.
 * @param {string} key
 * @returns {key is Key}
 */
export function isKey(key) {
  return Object.hasOwn(catalogue, key);
}

/** @param {unknown} value */
function format(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(language).format(value.map(String));
  if (typeof value === "number") return value.toLocaleString(language);
  if (value instanceof Date) return value.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return String(value);
}

/**
 * Fills each `{name}` from `args`. A message with plural forms is chosen by `args.count`.
 * @param {Key} key
 * @param {Arguments} [args]
 */
export function t(key, args = {}) {
  const message = catalogue[key];
  const text =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language).select(Number(args.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => (name in args ? format(args[name]) : placeholder));
}
