// Rewrites the address bar. Safari throws after 100 changes in 30 seconds, which a held arrow key can reach.

/** So many changes are made at once. After them there is one in each `STEP_MS`, and the latest wins. */
const BURST = 30;
const STEP_MS = 600;

/** @type {string | undefined} */
let waiting;
let timer = 0;
let spentUntil = 0;

/** @param {string} address What a reload of the present view should open. */
export function replaceAddress(address) {
  dropAddress();
  waiting = address;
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
