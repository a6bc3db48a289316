// Shows the notifications of daily games. Its address never changes, since a subscription belongs to its registration.

const pushWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} game */
async function openGame(game) {
  const address = new URL(`/g/${game}`, pushWorker.location.href);
  const tabs = await pushWorker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === address.pathname);
  await (open?.focus() ?? pushWorker.clients.openWindow(address));
}

pushWorker.addEventListener("install", () => pushWorker.skipWaiting());

// Safari ends the subscription of a worker that shows nothing, so there is a notification even beside an open board.
pushWorker.addEventListener("push", (event) => {
  const { game, title, body } = event.data?.json() ?? {};
  const options = { body, tag: game, renotify: true };
  event.waitUntil(pushWorker.registration.showNotification(title, options));
});

pushWorker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
