// Keeps the page on the device: its service worker, its updates, and the browser's offer to install it.
import { fileAddress, hasModule, hasServer } from "./build.js";
import { prepareLocal, storageTrouble } from "./transport.js";

/** The rest of the site waits this long, so that it does not hold up a first game. */
const HEAD_START_MS = 3000;

/** Plain HTTP has none, and some private windows refuse them. */
const workers = hasModule && "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** @type {Promise<unknown>} Resolves once the page works with no network, which may be never. */
export const offlineReady = new Promise((resolve) => workers?.ready.then(resolve, () => {}));

/** @type {Promise<Event & {prompt: () => Promise<unknown>}>} Resolves if the browser offers to install the page. */
export const installOffer = new Promise((resolve) =>
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    resolve(/** @type {any} */ (event));
  }),
);

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Without a service worker, the browser's own cache keeps an open page going when its host is out of reach. */
async function fillCache() {
  const files = await (await fetch(fileAddress("files.json"))).json();
  for (const name of Object.keys(files)) await (await fetch(fileAddress(name))).arrayBuffer();
}

async function register() {
  if (!workers) return fillCache();
  await workers.register(fileAddress(`../service-worker.js${hasServer ? "?served" : ""}`)).catch(fillCache);
}

export async function keepOffline() {
  if (!hasModule) return;
  if (workers?.controller) workers.controller.postMessage("tidy");
  else {
    if (!hasServer) await prepareLocal();
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  }
  await register().catch(() => addEventListener("online", keepOffline, { once: true }));
  // Firefox would ask, which only someone who has installed the page expects.
  if (isInstalled() || !navigator.userAgent.includes("Firefox")) await navigator.storage?.persist?.().catch(() => {});
}

/**
 * Starts a new version that is waiting. Only the first screen calls this, since a reload loses nothing there.
 * @param {AbortSignal} signal Aborted when the player has gone on, after which this version stays.
 */
export async function takeUpdate(signal) {
  const registration = workers?.controller && (await workers.getRegistration());
  if (!registration) return;
  registration.update().catch(() => {});
  if (!registration.waiting || (await storageTrouble())) return;
  workers.addEventListener("controllerchange", () => location.reload(), { signal });
  registration.waiting?.postMessage("activate");
}
