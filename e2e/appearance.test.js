import assert from "node:assert/strict";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE, PHONE_SIDEWAYS } from "./support/browser.js";
import { VISIONS, difference } from "./support/colour.js";
import { ONE_MOVE_FROM_WINNING } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const SIX = ["human", "human", "human", "human", "human", "human"];
const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder";

for (const [colorScheme, screen] of [
  ["light", PHONE],
  ["dark", PHONE_SIDEWAYS],
]) {
  scenario(`every view passes axe and fits a phone, in ${colorScheme}`, async ({ server, open }) => {
    const phone = await open({ ...screen, colorScheme });
    const { page } = phone;
    const game = await server.create({
      seats: ["human", "open"],
      names: [LONG_NAME, null],
      position: ONE_MOVE_FROM_WINNING,
      move_seconds: 3600,
    });
    await phone.visit(`/g/${game.id}`);
    await audit(phone, "guest");
    await phone.host(game);
    await phone.button("Copy").waitFor();
    await audit(phone, "invitation");

    await server.call(`/api/games/${game.id}/join`, { name: "Mei" });
    await phone.myTurn();
    await phone.press("Resign");
    for (const tab of ["Chat", "Seats", "Rules", "More", "Moves"]) {
      await phone.openTab(tab);
      await page.evaluate(() =>
        document.querySelectorAll("[role=tabpanel]:not([hidden]) details").forEach((details) => (details.open = true)),
      );
      await audit(phone, tab);
    }
    await phone.move("m5-n1");
    await phone.button("Rematch").waitFor();
    await audit(phone, "the end");

    await page.getByRole("link", { name: "New game" }).click();
    await page.getByText("House rules").click();
    await audit(phone, "set-up");
    await page.getByRole("link", { name: "Sternhalma" }).click();
    await phone.sees("Your games");
    await audit(phone, "home");
  });
}

scenario("the board fills the screen one way, and nothing covers a hole", async ({ server, open }) => {
  const game = await server.create({ seats: SIX, names: SIX.map(() => LONG_NAME) });
  for (const screen of [PHONE, PHONE_SIDEWAYS, DESKTOP]) {
    const device = await open(screen);
    await device.host(game);
    const { width, height } = await device.page.locator(".board").boundingBox();
    assert.ok(Math.max(width / screen.viewport.width, height / screen.viewport.height) > 0.94);
    const covered = await device.page.evaluate(
      () =>
        [...document.querySelectorAll("[data-hole]")].filter((hole) => {
          const { x, y, width, height } = hole.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== hole;
        }).length,
    );
    assert.equal(covered, 0);
  }
});

scenario("the six colours stay apart under colour blindness, and each has its own symbol", async ({ open }) => {
  const { page } = await open();
  await page.goto("/");
  await page.locator(".marble").first().waitFor();
  const marbles = await page
    .locator(".marble")
    .evaluateAll((all) =>
      all.map((marble) => [
        getComputedStyle(marble).getPropertyValue("--glass"),
        marble.querySelector("path").getAttribute("d"),
      ]),
    );
  const symbols = new Map(marbles);
  assert.deepEqual([symbols.size, new Set(symbols.values()).size], [6, 6]);
  const colours = [...symbols.keys()];
  for (const vision of Object.keys(VISIONS)) {
    for (const [index, one] of colours.entries()) {
      for (const other of colours.slice(index + 1)) {
        const apart = difference(one, other, vision);
        assert.ok(apart > 20, `${one} and ${other} differ by ${apart} under ${vision}`);
      }
    }
  }
});

scenario("a move makes a sound unless muted, and the choice is remembered", async ({ server, open }) => {
  const desktop = await open(DESKTOP);
  const { page } = desktop;
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
  });
  await desktop.host(await server.create({ seats: ["human", "human"] }));
  await desktop.press("Mute sounds");
  await desktop.move("d1-e5");
  await page.waitForFunction(() => window.notes > 0);
  await page.reload();
  await desktop.button("Mute sounds").and(page.locator("[aria-pressed=false]")).click();
  await desktop.move("n1-m5");
  assert.equal(await page.evaluate(() => window.notes), 0);
});

scenario("the first load, through to a game in play, is under 200 KB", async ({ open, context }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.press("Play");
  await phone.myTurn();
  const sizes = await phone.page.evaluate(() => performance.getEntries().map(({ transferSize }) => transferSize ?? 0));
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`first load: ${total} bytes`);
  assert.ok(total > 20_000 && total < 200_000, `${total} bytes`);
});
