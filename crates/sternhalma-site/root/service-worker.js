// Keeps one version of the site, whole, and serves it with no network. A version's files lie in a folder that is named
// for their hash, so a page can never be given another version's.

/** The `site` example writes in the folder's name. */
const VERSION = "app-VERSION";
/** How long a server has to send its own page, before the copy here is used. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL("./", worker.location.href);
const folder = new URL(`${VERSION}/`, root);
const isServed = worker.location.search === "?served";
const [ownPage, otherPage] = isServed ? ["served.html", "static.page"] : ["static.page", "served.html"];
const page = new URL(ownPage, folder);
/** Other sites, and other copies of this one, may share the origin. */
const PREFIX = `sternhalma ${root.pathname} `;
const CACHE = PREFIX + VERSION;

/** It stores every file or none. The digests keep out what a host sends in place of a file that it lacks. */
async function fill() {
  /** @type {Record<string, string>} */
  const digests = await (await fetch(new URL("files.json", folder), { cache: "no-cache" })).json();
  const requests = Object.entries(digests)
    .filter(([name]) => name !== otherPage)
    .map(([name, integrity]) => new Request(new URL(name, folder), { integrity, cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {Request} request A page that is still open may be of an earlier version. */
async function file(request) {
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true, ignoreSearch: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const kept = await caches.match(page, { cacheName: CACHE, ignoreVary: true });
  if (!kept) {
    // Another site on this origin has cleared every cache.
    event.waitUntil(Promise.allSettled([fill()]));
    return fetch(event.request);
  }
  if (!isServed) return new Response(kept.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  // A server's games are best played with its own version of the page.
  const sent = fetch(event.request).then((response) => (response.status < 500 ? response : kept));
  return Promise.race([sent.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

/** @param {string} path From the site's root. */
const isPage = (path) => (isServed ? !/^(api\/|healthz$)/.test(path) : ["", "index.html"].includes(path));

async function hasOneTab() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(root.href)).length <= 1;
}

/** @param {unknown} request The page asks to "activate" from its first screen, and to "tidy" when it has just loaded. */
async function obey(request) {
  if (!(await hasOneTab())) return;
  if (request === "activate") return worker.skipWaiting();
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(root.href)) return;
  const path = new URL(url).pathname.slice(root.pathname.length);
  if (/^(app-\w+\/|icon-\d+\.png$|manifest\.webmanifest$)/.test(path)) event.respondWith(file(event.request));
  else if (mode === "navigate" && isPage(path)) event.respondWith(openPage(event));
});
