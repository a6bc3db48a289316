// Shows the view that the address names, and follows the page's own links without loading it again.
import { addressOf, dropAddress, flushAddress, here } from "./address.js";
import { t } from "./i18n.js";
import { enterEntry, forgetKept, keep, newEntry, saveKept } from "./keep.js";
import { drawUnguarded, startGuarding } from "./ui/guard.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Empty, for the view to fill.
 * @property {string[]} parts What the route's pattern captured.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the player leaves the view.
 * @property {Keep} keep
 */
/** @typedef {(visit: Visit) => unknown} View */
/** @typedef {import("./keep.js").Keep} Keep */

/** @type {[RegExp, View][]} */
let routes = [];
let visit = new AbortController();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

function show() {
  dropAddress();
  enterEntry();
  redraw().catch((error) => (forgetKept() ? redraw() : Promise.reject(error)));
}

/** Draws the view afresh. */
export async function redraw() {
  flushAddress();
  visit.abort();
  visit = new AbortController();
  const root = document.createElement("div");
  main.replaceChildren(root);
  setTitle();
  const { pathname, searchParams: query } = here();
  for (const [pattern, view] of routes) {
    const match = pattern.exec(pathname);
    if (!match) continue;
    await drawUnguarded(() => view({ root, parts: match.slice(1), query, signal: visit.signal, keep }));
    return;
  }
}

/** @param {string} [subject] */
export function setTitle(subject) {
  document.title = subject ? t("app.title", { subject }) : t("app.name");
}

/** @param {string} path */
export const navigate = (path) => goTo(addressOf(path));

/** @param {string} address */
function goTo(address) {
  saveKept();
  flushAddress();
  history.pushState(newEntry(), "", address);
  show();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link?.target;
  if (!link || opensElsewhere || link.origin !== location.origin || link.hasAttribute("download")) return;
  event.preventDefault();
  goTo(link.href);
}

/** @param {[RegExp, View][]} table The first pattern that matches the path wins. */
export function startRouter(table) {
  routes = table;
  startGuarding(main);
  addEventListener("popstate", show);
  document.addEventListener("click", followLink);
  show();
}
