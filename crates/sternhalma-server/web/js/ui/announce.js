import { html } from "./dom.js";

const KEPT = 12;
const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));

export const forgetAnnouncements = () => log.replaceChildren();

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
