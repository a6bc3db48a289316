// Clocks and days for each move, from the set-up form to the flag.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clockFace, isLow } from "../crates/sternhalma-server/web/js/game/clock-face.js";
import { audit } from "./support/audit.js";
import { clockOf, secondsOn } from "./support/clocks.js";
import { table } from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const HOUR_MS = 3_600_000;

test("a clock never shows more than there is, and is low for its last tenth", () => {
  const faces = [HOUR_MS, HOUR_MS - 1, 60_000, 10_000, 9999, 0].map(clockFace);
  assert.deepEqual(faces, ["1:00:00", "59:59", "1:00", "0:10", "0:09.9", "0:00.0"]);
  for (const [seconds, from] of [
    [15, 10_000],
    [300, 30_000],
    [3600, 60_000],
  ])
    assert.deepEqual([isLow(from, { seconds }), isLow(from - 1, { seconds })], [false, true]);
});

scenario("on one screen the clocks start when both have moved, pause, and go back with Undo", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await page.goto("/new");
  await page.getByLabel("Who takes seat 2").selectOption("human");
  await page.getByLabel("Who starts").selectOption({ index: 1 });
  assert.equal(await page.getByRole("option", { name: "3 days for each move." }).count(), 0);
  await page.getByLabel("Time limit").selectOption("30+20");
  await page.getByText("30 min each, plus 20 s a move.").waitFor();
  await page.reload();
  await phone.sees("Whoever runs out of time loses.");
  await phone.start();
  assert.deepEqual((await phone.state()).clock, { seconds: 1800, increment: 20 });
  assert.equal(await page.locator("[data-running]").count(), 0);

  await phone.move("d1-e5");
  await phone.move("n1-m5");
  await until("the clock to run", async () => (await secondsOn(phone, 1)) < 1799);
  assert.equal(await secondsOn(phone, 4), 1800);
  await phone.move("d4-e9");
  await clockOf(phone, 4, "[data-running]").waitFor();
  assert.equal(await secondsOn(phone, 1), Math.floor((await phone.state()).clocks[1] / 1000));

  await phone.press("Undo");
  await clockOf(phone, 1, "[data-running]").waitFor();
  assert.deepEqual((await phone.state()).clocks, { 1: 1_800_000, 4: 1_800_000 });
  await phone.press("Pause");
  await page.locator("[data-running]").waitFor({ state: "detached" });
  assert.equal(await secondsOn(phone, 1), Math.floor((await phone.state()).clocks[1] / 1000));
});

scenario("a player is warned when time is short, and loses when it runs out", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"], { clock: { seconds: 15 } });
  const phone = await open();
  await phone.host(ada);
  await server.move(ada, "d1-e5");
  await server.move(mei, "n1-m5");
  await phone.hears("Ada is short of time");
  await phone.page.locator(".result").getByText("Ada ran out of time.").waitFor();
  assert.deepEqual([await clockOf(phone, 1, "[data-low]").innerText(), await secondsOn(phone, 4)], ["0:00.0", 15]);
  await audit(phone, "a loss on time");
});

scenario("a clock is right on a device whose own is wrong, and after that is set", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"], { clock: { seconds: 3000 } });
  await server.move(ada, "d1-e5");
  const { deadline } = await server.move(mei, "n1-m5");
  const phone = await open();
  await phone.page.addInitScript((error) => {
    const { now } = Date;
    window.error = error;
    Date.now = () => now() + window.error;
  }, 5 * HOUR_MS);
  await phone.host(ada);
  const isRight = async () => {
    const shown = await secondsOn(phone, 1);
    return shown < 3000 && Math.abs(shown - (deadline - Date.now()) / 1000) < 10;
  };
  await until("the server's time", isRight);
  await phone.page.evaluate((error) => (window.error = error), -HOUR_MS);
  await phone.page.waitForTimeout(300);
  await until("the server's time again", isRight);
});

scenario("a friend can be given days for each move, and keeps the seat while away", async ({ server, open }) => {
  const phone = await open();
  await phone.page.goto("/new?invite");
  await phone.page.getByLabel("Who starts").selectOption({ index: 2 });
  await phone.page.getByLabel("Time limit").selectOption("3 days for each move.");
  await phone.start();
  await server.call(`/api/games/${phone.gameId}/join`, { name: "Mei" });
  await clockOf(phone, 4).getByText("2d 23h").waitFor();
  await phone.page.locator("[data-presence=away]").waitFor();
  assert.equal(await phone.offers("Give to a computer"), false);
});

scenario("six clocks cover no hole", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: Array(6).fill("human"), clock: { seconds: 10_800 } }));
  const covered = await phone.page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".seat-clock").map((clock) => boxes("[data-hole]").filter((hole) => meet(clock, hole)).length);
  });
  assert.deepEqual(covered, Array(6).fill(0));
});
