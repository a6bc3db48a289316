import { html } from "./dom.js";

const KEPT = 12;

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
