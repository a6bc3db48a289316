// The choice of language: the browser's, until the player picks another.
import { NO_ANSWER } from "../build.js";
import { LANGUAGES, bestLanguage, currentLanguage, loadLanguage, t } from "../i18n.js";
import { redraw } from "../router.js";
import { prefer, preferences } from "../storage.js";
import { announce, forgetAnnouncements } from "./announce.js";
import { select } from "./controls.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";

export function loadPreferredLanguage() {
  const wanted = [String(preferences().language), ...navigator.languages];
  return loadLanguage(bestLanguage(wanted)).catch(() => loadLanguage("en"));
}

let latestChange = Promise.resolve();

const focusPicker = () => /** @type {HTMLElement | null} */ (document.querySelector(".language select"))?.focus();

/** @param {HTMLSelectElement} chooser @param {string} language */
async function change(chooser, language) {
  prefer({ language });
  try {
    await loadLanguage(language);
  } catch {
    chooser.value = currentLanguage();
    return announce(t(`refusal.${NO_ANSWER}`));
  }
  forgetAnnouncements();
  void redraw().then(focusPicker);
}

export function languagePicker() {
  const chooser = select(t("app.language"), Object.entries(LANGUAGES), currentLanguage(), (language) => {
    // Arrow keys run through several languages, whose files may arrive in any order.
    latestChange = latestChange.then(() => change(chooser, language));
  });
  for (const option of chooser.options) option.lang = option.value;
  return html("span", { class: "language", title: t("app.language") }, icon("globe"), chooser);
}
