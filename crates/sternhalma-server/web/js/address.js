// The address bar. A host of files has only the one page, so there a view's path comes after a #.
import { hasServer } from "./build.js";

/** @param {string} path A view's, such as `/puzzles/7`. */
export const addressOf = (path) => (hasServer ? path : `#${path}`);

/** The present view's path and query, as if the page were at a server's root. */
export const here = () => new URL(hasServer ? location.href : `http://view/${location.hash.replace(/^#\/?/, "")}`);

// Safari throws after 100 changes in 30 seconds, which a held arrow key can reach.
/** So many changes are made at once. After them there is one in each `STEP_MS`, and the latest wins. */
const BURST = 30;
const STEP_MS = 600;

/** @type {string | undefined} */
let waiting;
let timer = 0;
let spentUntil = 0;

/** @param {string} path What a reload of the present view should open. */
export function replaceAddress(path) {
  dropAddress();
  waiting = addressOf(path);
  const wait = spentUntil - BURST * STEP_MS - performance.now();
  if (wait > 0) timer = setTimeout(flushAddress, wait);
  else flushAddress();
}

/** Makes the change that is waiting, if any, because the address is about to be read or left. */
export function flushAddress() {
  if (waiting !== undefined && new URL(waiting, location.href).href !== location.href) {
    spentUntil = Math.max(spentUntil, performance.now()) + STEP_MS;
    // eslint-disable-next-line no-restricted-properties
    history.replaceState(null, "", waiting);
  }
  dropAddress();
}

/** Forgets the change that is waiting, because its view has gone. */
export function dropAddress() {
  clearTimeout(timer);
  waiting = undefined;
}
