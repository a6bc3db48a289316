// A tap never lands on what has just replaced its target, and nothing that another player does moves a control.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, TALL_PHONE } from "./support/browser.js";
import { deviceOf, seesCard, seesRole, table } from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

/**
 * Runs in the page, so that no busy machine can make it late: once `words` appear, it taps where `aim` was.
 * It notes what the tap met there.
 */
function tapWhenSeen([aim, words]) {
  const { x, y, width, height } = aim.getBoundingClientRect();
  window.met = undefined;
  const observer = new MutationObserver(async () => {
    if (!document.querySelector("main").innerText.includes(words)) return;
    observer.disconnect();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const control = document.elementFromPoint(x + width / 2, y + height / 2).closest("button, a");
    window.met = [control?.textContent, control?.getAttribute("aria-disabled")];
    control?.click();
  });
  observer.observe(document.querySelector("main"), { childList: true, subtree: true });
}

/** Aims at a button, lets `change` happen, and returns what the tap met once the controls are steady again. */
async function lateTap(device, name, words, change = () => device.press(name)) {
  await device.button(name).click({ trial: true });
  await device.page.evaluate(tapWhenSeen, [await device.button(name).elementHandle(), words]);
  await change();
  const met = await until("the late tap", () => device.page.evaluate(() => window.met));
  await device.isSteady();
  return met;
}

scenario("Accept does not accept what has taken its offer's place, or withdraw it", async ({ server, open }) => {
  const [ada, mei, omar] = await table(server, ["Mei", "Omar"]);
  await server.move(ada, "d1-e5");
  const { offer } = await server.act(ada, "offers", { kind: "takeback" });
  const phone = await deviceOf(open, mei, DESKTOP);
  const met = await lateTap(phone, "Accept", "offers a draw", async () => {
    await server.act(ada, "offers/answer", { offer: offer.id, accept: false });
    await server.act(omar, "offers", { kind: "draw" });
  });
  assert.deepEqual(met, ["Accept", "true"]);
  assert.deepEqual((await phone.state()).offer.agreed, [5]);

  assert.deepEqual(await lateTap(phone, "Accept", "Waiting for"), ["Decline", "true"]);
  assert.deepEqual((await phone.state()).offer.agreed, [3, 5]);
  await phone.press("Decline");
  await until("the offer to go", async () => (await phone.state()).offer === null);
});

scenario("a double tap on Undo takes back one move", async ({ server, open }) => {
  const game = await server.create({ seats: ["human"] });
  for (const move of ["d1-e5", "d2-e6", "d3-e7"]) await server.move(game, move);
  const phone = await deviceOf(open, game);
  const [, disabled] = await lateTap(phone, "Undo", "stepped from d2 to e6");
  assert.equal(disabled, "true");
  assert.deepEqual((await phone.state()).played, ["d1-e5", "d2-e6"]);
  await phone.press("Undo");
  await until("a second undo", async () => (await phone.state()).played.length === 1);
});

scenario("a double tap skips no task of the lesson, and gives no puzzle away", async ({ open }) => {
  const phone = await open();
  await phone.visit("/learn?step=1");
  await phone.button("Skip").waitFor();
  assert.equal(await phone.page.locator("[data-guarded]").count(), 0, "a first drawing is not guarded");
  await phone.tap("d2");
  await phone.tap("e6");
  assert.equal((await lateTap(phone, "Next", "Hop over a peg"))[1], "true");
  await phone.sees("2 of 6");

  await phone.visit("/puzzles/1");
  await phone.press("Solution");
  assert.equal((await lateTap(phone, "Try again", "Hint"))[1], "true");
  assert.equal(await phone.page.locator(".highlight").count(), 0);
  assert.equal(await phone.offers("Hint"), true);
});

const placesOfControls = () =>
  [...document.querySelectorAll(".toolbar button, [role=tab], [data-hole=i5]")].map((control) => {
    const { x, y } = control.getBoundingClientRect();
    return [x, y];
  });

/** Runs in the page: the pegs that something lies over. Touches may pass through it, so boxes are compared. */
function pegsUnder(selector) {
  const cover = document.querySelector(selector).getBoundingClientRect();
  const isUnder = ({ x, y, width, height }) =>
    x + width > cover.left && x < cover.right && y + height * 0.9 > cover.top && y + height * 0.1 < cover.bottom;
  const pegs = [...document.querySelectorAll("[data-hole][data-peg]")];
  return pegs.filter((hole) => isUnder(hole.getBoundingClientRect())).map(({ dataset }) => dataset.hole);
}

function isInReach(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height - 4));
}

scenario("two lines above the board hide no peg on a short phone", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei"], { names: ["Ada Augusta Byron King", null] });
  const phone = await deviceOf(open, ada);
  await phone.sees("Tap a peg to see where it can go.");
  assert.deepEqual(await phone.page.evaluate(pegsUnder, ".status .detail"), []);
});

scenario("an offer under another card can be answered without scrolling", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Maria Magdalena Wolfeschlegelstein of Upper Bavaria"]);
  await server.move(ada, "d1-e5");
  const phone = await deviceOf(open, ada, TALL_PHONE);
  await seesCard(phone, "they are not connected");
  await server.act(mei, "offers", { kind: "draw" });
  assert.equal(await phone.button("Accept").evaluate(isInReach), true);
});

scenario("neither a card nor a grant of hints moves the tabs or the chat's Send", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"], { hints: false });
  const laptop = await deviceOf(open, ada, DESKTOP);
  await laptop.openTab("Chat");
  const places = async () => [await laptop.button("Send").boundingBox(), await laptop.page.evaluate(placesOfControls)];
  const before = await places();
  await server.act(mei, "offers", { kind: "hints", corner: 4 });
  await laptop.button("Accept").waitFor();
  assert.deepEqual(await places(), before);
  assert.equal(await laptop.button("Send").evaluate(isInReach), true);
  await laptop.press("Accept");
  await seesRole(laptop, "Mei", "Hints");
  assert.deepEqual(await places(), before);
});

for (const [name, screen] of Object.entries({
  "a short phone": PHONE,
  "a tall phone": TALL_PHONE,
  "a tablet": { ...PHONE, viewport: { width: 820, height: 1180 } },
  "a desktop": DESKTOP,
})) {
  scenario(`a rival's offer and resignation neither move nor cover the tools on ${name}`, async ({ server, open }) => {
    const [ada, mei] = await table(server, ["Mei"]);
    await server.move(ada, "d1-e5");
    await server.move(mei, "n1-m5");
    const device = await deviceOf(open, ada, screen);
    await device.press("Previous move");
    await device.sees("Move 1 of 2");
    const before = await device.page.evaluate(placesOfControls);
    const { x, y, width, height } = await device.button("Previous move").boundingBox();
    async function check() {
      assert.deepEqual(await device.page.evaluate(placesOfControls), before);
      const under = (point) => document.elementFromPoint(...point).closest("button")?.ariaLabel;
      assert.equal(await device.page.evaluate(under, [x + width / 2, y + height / 2]), "Previous move");
    }

    await server.act(mei, "offers", { kind: "draw" });
    await seesCard(device, "Mei offers a draw.");
    await check();
    assert.deepEqual(await device.page.evaluate(pegsUnder, ".prompts"), []);
    await server.act(mei, "resign");
    await device.button("Rematch").waitFor();
    await device.isTold("Mei resigned.");
    await check();
  });
}
