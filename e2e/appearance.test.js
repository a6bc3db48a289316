import assert from "node:assert/strict";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import { DESKTOP, PHONE, PHONE_SIDEWAYS } from "./support/browser.js";
import { VISIONS, difference } from "./support/colour.js";
import { misfits } from "./support/misfits.js";
import { scenario } from "./support/suite.js";

const SIX = ["human", "human", "human", "human", "human", "human"];
const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder";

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

scenario(
  "a phone shows the tools at a full table, and says that the set-up goes on below",
  async ({ server, open }) => {
    const phone = await open();
    const { page } = phone;
    const isInSight = async (locator) => {
      const { y, height } = await locator.boundingBox();
      return y + height <= PHONE.viewport.height;
    };
    await phone.host(await server.create({ seats: SIX }));
    assert.ok(await isInSight(phone.button("Undo")));

    await page.goto("/new");
    const [more, last] = [phone.button("More choices"), page.getByText("House rules")];
    assert.equal(await isInSight(last), false);
    await more.click();
    await page.waitForFunction(() => scrollY > 0);
    await last.evaluate((element) => element.scrollIntoView());
    await more.waitFor({ state: "hidden" });
  },
);

scenario("very large text still fits a phone", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  const { id } = await server.create({ seats: SIX });
  for (const path of ["/", "/new", "/learn", `/g/${id}`]) {
    await page.goto(path);
    await page.locator(".marble").first().waitFor();
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "24px");
    // A menu's long choice may end in an ellipsis, since opening the menu shows it whole.
    const faults = (await page.evaluate(misfits)).filter((fault) => !fault.startsWith("cut off in a field"));
    assert.deepEqual(faults, [], path);
  }
});

scenario("the holes' names can be shown, and the choice is remembered on every board", async ({ server, open }) => {
  const phone = await open();
  const label = () => phone.hole("i5").evaluate((hole) => getComputedStyle(hole, "::before").content);
  await phone.host(await server.create({ seats: ["human"] }));
  assert.equal(await label(), "none");
  await phone.openTab("More");
  await phone.page.getByLabel("Show the holes’ names").check();
  assert.equal(await label(), '"i5"');
  await phone.visit("/puzzles/1");
  assert.equal(await label(), '"i5"');
});

scenario("without JavaScript the page says so in every language", async ({ open }) => {
  const { page } = await open({ ...PHONE, javaScriptEnabled: false });
  await page.goto("/");
  for (const tag of Object.keys(LANGUAGES))
    assert.match(await page.locator(`main p:lang(${tag})`).innerText(), /JavaScript/);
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

scenario(
  "forced colours keep the marbles' colours and symbols, and mark where a peg can go",
  async ({ server, open }) => {
    const phone = await open({ ...PHONE, forcedColors: "active" });
    await phone.host(await server.create({ seats: SIX }));
    await phone.myTurn();
    await phone.tap("d1");
    const { marbles, target, floor } = await phone.page.evaluate(() => ({
      marbles: [...document.querySelectorAll(".board .marble")].map((marble) => [
        getComputedStyle(marble).backgroundColor,
        getComputedStyle(marble.firstChild).fill,
      ]),
      target: getComputedStyle(document.querySelector("[data-target]"), "::after").backgroundColor,
      floor: getComputedStyle(document.querySelector(".hollow-floors")).fill,
    }));
    assert.equal(new Map(marbles).size, 6);
    assert.ok(marbles.every(([glass, symbol]) => glass !== symbol));
    assert.notEqual(target, floor);
  },
);

scenario(
  "the first load, through to a game in play, is under 200 KB and has one language",
  async ({ open, context }) => {
    const phone = await open();
    await phone.page.goto("/");
    await phone.press("Play");
    await phone.myTurn();
    const sizes = () =>
      phone.page.evaluate(() => performance.getEntries().map(({ name, transferSize }) => [name, transferSize ?? 0]));
    const languagesIn = (files) => files.filter(([name]) => name.includes("/lang/"));
    const files = await sizes();
    const total = files.reduce((sum, [, size]) => sum + size, 0);
    const [[, english], ...others] = languagesIn(files);
    assert.deepEqual(others, []);

    await phone.page.evaluate(
      (tags) => Promise.all(tags.map((tag) => import(`/js/lang/${tag}.js`))),
      Object.keys(LANGUAGES),
    );
    const [largest, size] = languagesIn(await sizes()).sort(([, a], [, b]) => b - a)[0];
    const most = total - english + size;
    context.diagnostic(`first load: ${total} bytes in English, ${most} with ${largest.split("/").at(-1)}`);
    assert.ok(total > 20_000 && most < 200_000, `${most} bytes`);
  },
);
