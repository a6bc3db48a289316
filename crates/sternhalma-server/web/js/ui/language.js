// The choice of language: the browser's, until the player picks another.
import { LANGUAGES, bestLanguage, currentLanguage, loadLanguage, t } from "../i18n.js";
import { allowReload, load } from "../load.js";
import { redraw } from "../router.js";
import { prefer, preferences } from "../storage.js";
import { explain } from "../words.js";
import { forgetAnnouncements } from "./announce.js";
import { button, select } from "./controls.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";

const RETRY_MS = 2000;

let latestChange = Promise.resolve();

/** @returns {Promise<void>} Once the page has words, which it cannot do without. */
export async function loadPreferredLanguage() {
  const wanted = bestLanguage([String(preferences().language), ...navigator.languages]);
  try {
    await loadLanguage(wanted).catch(() => loadLanguage("en"));
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return loadPreferredLanguage();
  }
  if (currentLanguage() !== wanted) tellFailure(wanted, "");
}

const picker = () => /** @type {HTMLSelectElement | null} */ (document.querySelector(".language select"));
const forgetFailure = () => document.querySelector(".language-failure")?.remove();

/** @param {string} language @param {string} reason */
function tellFailure(language, reason) {
  const text = t("app.languageFailed", {
    language: LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (language)],
    reason,
  });
  const actions = [button(t("app.ok"), forgetFailure), button(t("app.retry"), () => choose(language))];
  const parts = [html("p", {}, text), html("div", { class: "actions" }, ...actions)];
  document.body.prepend(html("div", { class: "language-failure card stack", role: "alert" }, ...parts));
}

/** @param {string} language */
async function change(language) {
  prefer({ language });
  forgetFailure();
  allowReload();
  try {
    await load(() => loadLanguage(language));
  } catch (error) {
    Object.assign(picker() ?? {}, { value: currentLanguage() });
    return tellFailure(language, explain(error));
  }
  forgetAnnouncements();
  void redraw().then(() => picker()?.focus());
}

/**
 * Arrow keys run through several languages, whose files may arrive in any order.
 * @param {string} language
 */
const choose = (language) => (latestChange = latestChange.then(() => change(language)));

export function languagePicker() {
  const chooser = select(t("app.language"), Object.entries(LANGUAGES), currentLanguage(), choose);
  for (const option of chooser.options) option.lang = option.value;
  return html("span", { class: "language", title: t("app.language") }, icon("globe"), chooser);
}
