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

/** @type {{address?: string, state?: object}} */
let waiting = {};
let timer = 0;
let spentUntil = 0;

/** @param {typeof waiting} change */
function replace(change) {
  clearTimeout(timer);
  Object.assign(waiting, change);
  const wait = spentUntil - BURST * STEP_MS - performance.now();
  if (wait > 0) timer = setTimeout(flushAddress, wait);
  else flushAddress();
}

/** @param {string} path What a reload of the present view should open. */
export const replaceAddress = (path) => replace({ address: addressOf(path) });

/** @param {object} state What the history should hold for the present view. */
export const replaceEntry = (state) => replace({ state });

/** Makes the change that is waiting, if any, because the address is about to be read or left. */
export function flushAddress() {
  const { address = location.href, state = history.state } = waiting;
  const isSame = JSON.stringify(state) === JSON.stringify(history.state);
  if (!isSame || new URL(address, location.href).href !== location.href) {
    spentUntil = Math.max(spentUntil, performance.now()) + STEP_MS;
    // eslint-disable-next-line no-restricted-properties
    history.replaceState(state, "", address);
  }
  dropAddress();
}

/** Forgets the change that is waiting, because its view has gone. */
export function dropAddress() {
  clearTimeout(timer);
  waiting = {};
}
