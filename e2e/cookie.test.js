// Seats that outlast the page's own storage, over HTTPS.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { behindHttps } from "./support/https.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const cookiesOf = ({ page }) => page.context().cookies();
const hasCookieFor = (device, id) =>
  until("the cookie", async () => (await cookiesOf(device)).some(({ value }) => value.includes(id)));

function blockStorage() {
  const refuse = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
}

scenario("with storage blocked, a guest's seat outlasts a reload", async ({ server, open, context }) => {
  const game = await server.create({ seats: ["human", "open"], first: 4 });
  const phone = await open({ ...PHONE, ...(await behindHttps(context, server)) });
  await phone.page.addInitScript(blockStorage);
  await phone.join(`/g/${game.id}?seat=4`, "Mei");
  await hasCookieFor(phone, game.id);
  const [{ httpOnly, secure, sameSite }] = await cookiesOf(phone);
  assert.deepEqual([httpOnly, secure, sameSite], [true, true, "Strict"]);
  await phone.page.reload();
  await phone.move("n1-m5");
});

scenario("after the browser has deleted its storage, the games are still there", async ({ server, open, context }) => {
  const phone = await open({ ...PHONE, ...(await behindHttps(context, server)) });
  const { page } = phone;
  await page.goto("/");
  await phone.press("Play");
  const { id } = await phone.myTurn();
  await hasCookieFor(phone, id);
  await page.goto("/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await page.goto("/");
  await page.locator(".games .my-turn").click();
  await phone.move("d1-e5");
  assert.equal(phone.gameId, id);
});

scenario("over plain HTTP there is no cookie", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.press("Play");
  await phone.myTurn();
  await phone.page.reload();
  await phone.move("d1-e5");
  assert.deepEqual(await cookiesOf(phone), []);
});
