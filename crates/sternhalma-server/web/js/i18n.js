// Turns a key and its arguments into the player's language. Every word lives in lang/.

/** @typedef {keyof typeof import("./lang/en.js").default} Key */
/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} Message */
/** @typedef {Record<string, unknown>} Arguments */

/** Each language's name for itself, by the tag that names its file in lang/. */
export const LANGUAGES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português (Brasil)",
  sv: "Svenska",
  "zh-Hans": "简体中文",
  ja: "日本語",
};

let language = "en";
/** @type {Record<Key, Message>} */
let catalogue;

export const currentLanguage = () => language;

/** @param {string} one @param {string} other */
const areAlike = (one, other) => one.split("-")[0].toLowerCase() === other.split("-")[0].toLowerCase();

/**
 * The first of the wanted languages that the page has, in any variant.
 * @param {readonly string[]} wanted
 */
export function bestLanguage(wanted) {
  return wanted.flatMap((tag) => Object.keys(LANGUAGES).filter((known) => areAlike(known, tag)))[0] ?? "en";
}

/** @type {Record<string, number>} A browser may never ask again for an address that has failed. */
const failures = {};

/** @param {string} tag One of `LANGUAGES`. */
export async function loadLanguage(tag) {
  try {
    catalogue = (await import(`./lang/${tag}.js${failures[tag] ? `?${failures[tag]}` : ""}`)).default;
  } catch (error) {
    failures[tag] = (failures[tag] ?? 0) + 1;
    throw error;
  }
  language = tag;
  document.documentElement.lang = tag;
}

/**
 * For keys made from a server's codes, which may be newer than this page.
 * @param {string} key
 * @returns {key is Key}
 */
export function isKey(key) {
  return Object.hasOwn(catalogue, key);
}

/**
 * Written as in the player's own country, which a language alone does not settle.
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatDate(date, style = { dateStyle: "medium", timeStyle: "short" }) {
  return date.toLocaleString(navigator.languages.find((tag) => areAlike(tag, language)) ?? language, style);
}

/** @type {{tag: string, list: Intl.ListFormat, number: Intl.NumberFormat, plural: Intl.PluralRules} | undefined} */
let kept;

/** Making these takes far longer than using them. */
function formats(tag = language) {
  if (kept?.tag !== tag)
    kept = {
      tag,
      list: new Intl.ListFormat(tag),
      number: new Intl.NumberFormat(tag),
      plural: new Intl.PluralRules(tag),
    };
  return kept;
}

/** @param {unknown} value */
function format(value) {
  if (Array.isArray(value)) return formats().list.format(value.map(String));
  if (typeof value === "number") return formats().number.format(value);
  return value instanceof Date ? formatDate(value) : String(value);
}

/**
 * Fills each `{name}` from `args`. A message with plural forms is chosen by `args.count`.
 * @param {Key} key
 * @param {Arguments} [args]
 */
export function t(key, args = {}) {
  const message = catalogue[key];
  const text =
    typeof message === "string" ? message : (message[formats().plural.select(Number(args.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => (name in args ? format(args[name]) : placeholder));
}
