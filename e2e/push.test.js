// From the switch in a daily game to a notification on the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, openDevice } from "./support/browser.js";
import { signIn, signUp } from "./support/club.js";
import { findChromium } from "./support/drivers/find.js";
import { pushService } from "./support/push.js";
import { Server } from "./support/server.js";
import { until } from "./support/until.js";

/** Hands a message to the page's worker, as the browser's own service would. */
async function deliver(page, origin, data) {
  const browser = await page.context().newCDPSession(page);
  let worker;
  browser.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    worker ??= registrations.find(({ scopeURL }) => scopeURL.endsWith("/notifications/"));
  });
  await browser.send("ServiceWorker.enable");
  const { registrationId } = await until("the worker", () => worker);
  await browser.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
}

const shown = (page) =>
  page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.getRegistration("/notifications/")).getNotifications();
    return notifications.map(({ title, body }) => `${title}: ${body}`);
  });

test("a player is notified once of their turn in a daily game", { timeout: 600_000 }, async (context) => {
  // The headless shell has no notifications.
  const [server, browser] = [await Server.for(context), await launch(findChromium())];
  const phone = await openDevice(context, browser, server);
  context.after(() => browser.close());
  const [mei, ana] = [await signUp(server, "Mei"), await signUp(server, "Ana")];
  const service = await pushService(context, server, phone);
  const game = await server.call("/api/games", { seats: ["human", "open"], first: 1, move_days: 3 }, ana.token);
  await server.act({ id: game.id, token: mei.token }, "join");
  const isNotified = async () => (await server.call("/api/me", undefined, mei.token)).devices[0].notified;

  await signIn(phone, mei);
  await phone.visit(`/g/${game.id}`);
  await phone.page.getByLabel("Notify me").check();
  await until("the subscription", isNotified);
  const otherTab = await phone.page.context().newPage();
  await otherTab.goto(`/g/${game.id}`);
  assert.ok(await otherTab.getByLabel("Notify me").isChecked());

  await server.move(game, "d1-e5");
  const [{ data, claims, key }] = await until("a message", () => service.received.length > 0 && service.received);
  assert.equal(key, await phone.page.evaluate(() => localStorage.subscribedWith));
  const hours = (claims.exp - Date.now() / 1000) / 3600;
  assert.ok(claims.aud === service.origin && claims.sub.startsWith("https://") && hours > 1 && hours < 24);

  await otherTab.close();
  await phone.page.goto("/account");
  await deliver(phone.page, server.origin, data);
  await until("the notification", async () => String(await shown(phone.page)) === "Your turn in Sternhalma: Ana");
  await phone.visit(`/g/${game.id}`);
  await until("the notification to go", async () => (await shown(phone.page)).length === 0);

  await phone.page.getByLabel("Notify me").uncheck();
  await until("the subscription to end", async () => !(await isNotified()));
  assert.equal(service.received.length, 1);
});
