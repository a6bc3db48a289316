// Playing a chain one hop at a time.
import assert from "node:assert/strict";
import { DESKTOP } from "./support/browser.js";
import { LADDER, home, position } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const GAME = { seats: ["human", "human"], position: LADDER };
const CONFIRMING = "Let me confirm each chain of hops";

/** A busy machine may take longer over a tap than the pause after a first hop lasts. */
function stretchPause() {
  const wait = window.setTimeout;
  window.setTimeout = (action, milliseconds) => wait(action, milliseconds === 3000 ? 600_000 : milliseconds);
}

async function sit(device, game) {
  await device.page.addInitScript(stretchPause);
  await device.host(game);
  await device.myTurn();
  return device;
}

async function tapAll(device, holes) {
  for (const hole of holes.split(" ")) await device.tap(hole);
}

const isOn = (device, hole) => device.page.locator(`[data-hole=${hole}][data-held][data-peg]`).waitFor();
const isPausing = async ({ page }) => (await page.locator("[data-pausing]").count()) > 0;

async function routeOf(device, move) {
  await device.hasPlayed(move);
  return (await device.state()).recent.at(-1).route;
}

scenario("a child taps hop by hop, goes back, and takes the long way round", async ({ server, open }) => {
  const phone = await sit(await open(), await server.create(GAME));
  await tapAll(phone, "e7 g7");
  await phone.sees("Hop on if you like.");
  await phone.tap("i5");
  await phone.sees("Hop on, or tap the peg again to stop here.");
  assert.equal(await isPausing(phone), false, "from the second hop on, nothing is hurried");
  assert.deepEqual(await phone.targets(), ["i3"]);

  await phone.press("Back");
  await isOn(phone, "g7");
  await phone.tap("e7");
  await phone.button("Done").waitFor({ state: "hidden" });
  await tapAll(phone, "g5 g7");
  // A step from where the peg began is a legal move, but not one that this chain can become.
  await tapAll(phone, "e6 i5 i3");
  await phone.sees("There are no more hops.");
  assert.deepEqual((await phone.state()).played, []);
  await phone.tap("i3");
  assert.equal(await routeOf(phone, "e7-i3"), "e7-g5-g7-i5-i3");
  await phone.sees("Red made 4 hops from e7 to i3.");
});

scenario("two taps still make any move, even a hop that could have gone on", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(GAME));
  await phone.move("e7-g7");

  await sit(phone, await server.create(GAME));
  await phone.move("e7-i5");
  await phone.move("p1-n3");
});

scenario("a chain can be dragged hop by hop, and Undo drops it and nothing else", async ({ server, open }) => {
  const game = await server.create(GAME);
  for (const move of ["c1-d1", "n1-m5"]) await server.move(game, move);
  const desktop = await sit(await open(DESKTOP), game);
  await desktop.hole("e7").dragTo(desktop.hole("g7"));
  await desktop.hole("g7").dragTo(desktop.hole("i5"));
  await isOn(desktop, "i5");
  await desktop.press("Undo");
  await desktop.catchesUp();
  await tapAll(desktop, "e7 g7");
  await desktop.press("Done");
  await desktop.hasPlayed("c1-d1,n1-m5,e7-g7");
});

scenario("the keys hop, take a hop back and confirm, and any key ends the pause", async ({ server, open }) => {
  const desktop = await sit(await open(DESKTOP), await server.create(GAME));
  const { keyboard } = desktop.page;
  await desktop.hole("e7").press("Enter");
  await desktop.hole("g7").press("Enter");
  await desktop.hears("On g7. It can go on to i3, i5, and g5.");
  assert.ok(await isPausing(desktop));
  await keyboard.press("n");
  assert.equal(await isPausing(desktop), false);
  await keyboard.press("Enter");
  await isOn(desktop, "i3");
  await keyboard.press("Backspace");
  await isOn(desktop, "i5");
  await keyboard.press("Enter");
  assert.equal(await routeOf(desktop, "e7-i5"), "e7-g7-i5");
});

scenario("a chain can pass through a corner in which it may not stop", async ({ server, open }) => {
  const through = position({ 1: "a1 b1 b2 c1 c2 c3 d4 e5 e6 f4", 4: home(4) });
  const phone = await sit(await open(), await server.create({ ...GAME, rules: "corners=pass", position: through }));
  await phone.tap("e6");
  assert.ok(!(await phone.targets()).includes("e4"));
  await tapAll(phone, "e4 e4");
  await phone.sees("A peg cannot stop in this hole.");
  assert.equal(await phone.offers("Done"), false);
  await tapAll(phone, "g4 g4");
  assert.equal(await routeOf(phone, "e6-g4"), "e6-e4-g4");
});

scenario("the lesson offers to wait for every chain, and games then do", async ({ server, open }) => {
  const phone = await open();
  await phone.visit("/learn?step=3");
  await phone.page.getByLabel(CONFIRMING).check();
  await phone.page.locator("[data-mine]").waitFor();
  await tapAll(phone, "e7 g7");
  await phone.sees("Hop on, or tap the peg again");
  await tapAll(phone, "i5 i3 k5");
  await phone.press("Done");
  await phone.sees("Four hops in one move!");

  await phone.host(await server.create({ seats: ["human", "human"] }));
  await phone.myTurn();
  await tapAll(phone, "c1 e5");
  await phone.sees("There are no more hops.");
  await phone.press("Done");
  await phone.hasPlayed("c1-e5");
  await phone.openTab("More");
  assert.ok(await phone.page.getByLabel(CONFIRMING).isChecked());
});
