// The page says what has happened: to a seat, to a clock, and to a part of itself that did not load.
import assert from "node:assert/strict";
import { Device } from "./support/device.js";
import { deviceOf, linkFor, seesCard, table } from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const TOO_LATE = "Every seat has been taken, so you are watching this game.";

scenario("a guest who is too late is told, and a second tab learns that it has joined", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open"] });
  const [mei, slow] = [await open(), await open()];
  const secondTab = new Device(await mei.page.context().newPage(), server, true);
  for (const device of [slow, secondTab]) {
    await device.visit(`/g/${game.id}`);
    await device.page.locator("[data-connection=live]").waitFor();
  }
  await mei.join(`/g/${game.id}?seat=4`, "Mei");
  await seesCard(slow, TOO_LATE);
  await slow.press("OK");

  await server.move(game, "d1-e5");
  await secondTab.move("n1-m5");
  for (const { page } of [mei, secondTab]) assert.equal(await page.getByText(TOO_LATE).count(), 0);
  await slow.visit(`/g/${game.id}?seat=4`);
  await seesCard(slow, TOO_LATE);
});

scenario("the game's link is an invitation until play begins", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open"] });
  const phone = await deviceOf(open, game);
  await phone.openTab("Seats");
  await phone.sees(/^Invitation$/);
  assert.equal(await phone.page.getByText("Link for watching").count(), 0);
  await server.act(game, "seats/4/computer");
  await phone.sees("Link for watching");
});

scenario("a device whose seat has moved loses the chat's box and Rematch", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  await server.act(ada, "resign");
  const phone = await deviceOf(open, mei);
  await phone.openTab("Chat");
  const controls = [phone.button("Rematch"), phone.page.getByLabel("Say something")];
  for (const control of controls) await control.waitFor();
  await server.act({ id: mei.id, token: (await linkFor(server, mei, 4)).split("=").at(-1) }, "claim");
  await seesCard(phone, "Your seat has moved to another device.");
  for (const control of controls) await control.waitFor({ state: "hidden" });
});

scenario("a timed game on one screen can be paused, and a reload leaves its clock alone", async ({ server, open }) => {
  const phone = await deviceOf(open, await server.create({ seats: ["human", "human"], move_seconds: 3600 }));
  const { deadline } = await phone.state();
  await phone.page.reload();
  await phone.page.getByRole("timer").waitFor();
  assert.equal((await phone.state()).deadline, deadline);
  await phone.press("Pause");
  await seesCard(phone, "Paused.");
  assert.equal((await phone.state()).deadline, null);
  await phone.press("Resume");
  await phone.page.getByRole("timer").waitFor();

  await phone.host((await table(server, ["Mei"], { move_seconds: 3600 }))[0]);
  await phone.page.getByRole("timer").waitFor();
  assert.equal(await phone.button("Pause").count(), 0);
});

scenario("a timed game on one screen does not play itself once nobody has it open", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "human"], move_seconds: 1 });
  await server.act(game, "pause", { paused: true });
  const phone = await deviceOf(open, game);
  await phone.press("Resume");
  await phone.page.goto("/");
  await until("the game to pause", async () => (await server.state(game.id)).paused);
  await phone.visit(`/g/${game.id}`);
  await seesCard(phone, "Paused.");
});

scenario("a view that fails to load names the cause, and comes when it can", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await page.goto("/");
  await page.locator(".masthead").waitFor();
  await page.context().setOffline(true);
  await page.locator("a[href='/puzzles']").click();
  await phone.sees("The server cannot be reached.");
  await page.context().setOffline(false);
  await phone.sees("Today’s puzzle");

  await page.route("**/views/lesson.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("/learn", { waitUntil: "commit" });
  await phone.sees("The site answers, but did not send a part of the page.");
  await page.unrouteAll();
  await phone.press("Try again");
  await phone.sees("Take a step");
});

scenario("a language that fails to load is told of, and can be tried again", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await page.goto("/");
  await page.locator(".masthead").waitFor();
  await page.context().setOffline(true);
  await page.locator(".language select").selectOption("sv");
  await page.getByRole("alert").getByText("Svenska could not be loaded. The server cannot be reached.").waitFor();
  await page.context().setOffline(false);
  await phone.press("Try again");
  await page.locator(":root[lang=sv] .language select:focus").waitFor();

  await page.route("**/lang/sv.js", (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").getByText("Svenska could not be loaded.").waitFor();
  await phone.press("Try again");
  await page.locator(":root[lang=sv]").waitFor();
});
