// Coming back: the game that waits, line-ups and names, the ladder, and the set-up form.
import assert from "node:assert/strict";
import { callGame } from "./support/local.js";
import { entryOf, loadBackup, remember, resignedGame, saveBackup, today } from "./support/memory.js";
import { table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const lineUp = async (device) => (await device.state()).seats.map(({ name, colour, level }) => [name, colour, level]);

/** Presses a button on the first screen, and says who plays in the game that it starts. */
async function startBy(device, name) {
  await device.page.goto("/");
  await device.page.getByRole("button", { name }).click();
  await device.seesBoard();
  return lineUp(device);
}

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom > top && bottom <= innerHeight;
  });

scenario("the first screen opens on the game that waits, and sees it end", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const later = await Promise.all(Array.from({ length: 6 }, () => resignedGame(server)));
  const own = await server.create({ seats: ["human", "computer:1"] });
  const phone = await open();
  const { page } = phone;
  await remember(page, Object.fromEntries([ada, ...later, own].map((game) => entryOf(game))));

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/summaries", (route) => released.then(() => route.continue()));
  await page.goto("/");
  const before = await phone.button("Play").boundingBox();
  release();
  const first = page.locator(".games a").first();
  await first.getByText("Your turn").waitFor();
  assert.match(await first.innerText(), /Ada and Mei/);
  assert.ok((await isOnScreen(first)) && (await isOnScreen(phone.button("Play"))));
  assert.deepEqual(await phone.button("Play").boundingBox(), before);
  assert.equal(await page.locator(".games a").count(), 5);

  await server.act(mei, "resign");
  await first.getByText("You win!").waitFor();
  await first.click();
  await phone.seesBoard();
  assert.equal(phone.gameId, ada.id);
});

scenario("an error on the first screen is shown on a phone's screen", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.page.route("**/api/games", (route) => route.abort());
  await phone.press("Play");
  const alert = phone.page.getByRole("alert").filter({ hasText: "server" });
  assert.ok(await isOnScreen(alert));
  await phone.press("OK");
  await alert.waitFor({ state: "detached" });
  await loadBackup(phone, "not a backup");
  assert.ok(await isOnScreen(phone.page.getByRole("alert").filter({ hasText: "not a backup" })));
});

scenario("line-ups are one press away, and people keep their names and colours", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  assert.deepEqual(await startBy(phone, /^Round this screen/), [
    [null, 1, null],
    [null, 4, null],
  ]);

  await page.goto("/new");
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByLabel("Who takes seat 2").selectOption("human");
  await page.getByLabel("Name for seat 1").fill("Ada");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Mei");
  await page.keyboard.press("Enter");
  await page.getByLabel("Colour of seat 1").selectOption("green");
  await page.getByLabel("Colour of seat 2").selectOption("black");
  await page.getByLabel("Level of seat 3").selectOption("1");
  await page.reload();
  await page.locator(".brand").click();
  await page.goBack();
  await phone.start();
  const family = [
    ["Ada", 3, null],
    ["Mei", 6, null],
    [null, 5, 1],
  ];
  assert.deepEqual(await lineUp(phone), family);
  assert.deepEqual(await startBy(phone, /^Same again/), family);
  assert.deepEqual(await startBy(phone, /^Round this screen/), family.slice(0, 2));
  assert.deepEqual(await startBy(phone, /^Play$/), [family[0], ["Momo", 4, 2]]);

  await page.goto("/");
  await page.getByRole("link", { name: "Set up a game" }).click();
  assert.equal(await page.getByLabel("Name for seat 1").inputValue(), "Ada");
  await page.getByLabel("Name for seat 1").fill("Mei");
  await page.keyboard.press("Enter");
  assert.equal(await page.getByLabel("Colour of seat 1").inputValue(), "black");
  await phone.start();
  assert.deepEqual(await startBy(phone, /^Round this screen/), family);
});

scenario("Play climbs the ladder with wins, and steps down after two losses", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  async function seesRung(name) {
    await page.goto("/");
    await page.getByRole("link", { name }).waitFor();
  }
  for (const next of ["Momo, level 2", "Pip, level 1"]) {
    await startBy(phone, /^Play$/);
    await page.evaluate(`(${callGame})("resign", {})`);
    await page.locator("[data-ended]").waitFor();
    await page.reload();
    await page.locator("[data-ended]").waitFor();
    await seesRung(next);
  }

  const nearlyWon = (level) =>
    server.create({ seats: ["human", `computer:${level}`], position: ONE_MOVE_FROM_WINNING });
  const [counted, uncounted] = [await nearlyWon(4), await nearlyWon(8)];
  await remember(page, Object.fromEntries([entryOf(counted, { ladder: "open" }), entryOf(uncounted)]));
  for (const { id } of [uncounted, counted]) {
    await phone.visit(`/g/${id}`);
    await phone.move("m5-n1");
    await page.locator("[data-ended]").waitFor();
  }
  await seesRung("Suki, level 5");
  assert.deepEqual((await startBy(phone, /^Play$/))[1], ["Suki", 4, 5]);

  await page.goto("/");
  await page.getByRole("link", { name: "See the ladder" }).click();
  await page.locator("[aria-current]", { hasText: "Suki" }).waitFor();
  assert.equal(await page.getByText("Passed").count(), 4);
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  await phone.press("Play Orla");
  assert.deepEqual((await lineUp(phone))[1], ["Orla", 4, 7]);
});

scenario("a backup brings the ladder, the streak and the people, and takes nothing away", async ({ open }) => {
  const [phone, tablet] = [await open(), await open()];
  const last = { seats: ["human", "computer:3"], names: ["Ada", null], colours: [3, 1] };
  const person = (name, colour) => ({ name, colour });
  await remember(phone.page, {
    progress: { beaten: 5, days: [today() - 1] },
    household: { people: [person("Mei", 2), person("Bo", 6)], last },
  });
  await remember(tablet.page, {
    progress: { beaten: 3, losses: 2, days: [today() - 2] },
    household: { people: [person("Mei", 5)] },
  });
  await Promise.all([phone, tablet].map(({ page }) => page.goto("/")));
  const [phones, tablets] = [await saveBackup(phone), await saveBackup(tablet)];

  const faulty = { people: [null, person("Eve", 9)], last: { ...last, seats: ["human", "computer:9"] }, together: 7 };
  await loadBackup(tablet, JSON.stringify({ ...JSON.parse(tablets), household: faulty, progress: { beaten: "8" } }));
  await tablet.sees("The backup is loaded.");
  assert.deepEqual(JSON.parse(await saveBackup(tablet)), JSON.parse(tablets));

  await loadBackup(tablet, phones);
  await loadBackup(phone, tablets);
  for (const device of [phone, tablet]) for (const words of ["2-day streak", "Rufus"]) await device.sees(words);
  assert.deepEqual(JSON.parse(await saveBackup(tablet)).household.people, [person("Mei", 5), person("Bo", 6)]);
  assert.deepEqual(await startBy(tablet, /^Same again/), [
    ["Ada", 3, null],
    [null, 1, 3],
  ]);
});

scenario("the set-up offers the computer of one's rung", async ({ open }) => {
  const { page } = await open();
  await remember(page, { progress: { beaten: 4 } });
  await page.goto("/new");
  assert.equal(await page.getByLabel("Level of seat 2").inputValue(), "5");
});
