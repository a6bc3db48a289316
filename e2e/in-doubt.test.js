import assert from "node:assert/strict";
import { deviceOf, table } from "./support/room.js";
import { scenario } from "./support/suite.js";

const MOVES = "**/moves?brief=1";
const UNKNOWN = { status: 503, json: { error: { code: "outcome_unknown", args: {} } } };
const DOUBT = "could not confirm";

scenario("a move whose outcome is unknown is made once, and only a lasting doubt is told", async ({ server, open }) => {
  const game = await server.create({ seats: ["human"] });
  const device = await deviceOf(open, game);

  await device.page.route(MOVES, (route) => route.fetch().then(() => route.fulfill(UNKNOWN)), { times: 1 });
  await device.move("d1-e5");
  await device.page.route(MOVES, (route) => route.fulfill(UNKNOWN), { times: 1 });
  await device.move("d2-e6");
  await device.catchesUp();
  assert.ok(!String(await device.page.evaluate(() => window.statusLines)).includes(DOUBT));

  await device.page.route(MOVES, (route) => route.fulfill(UNKNOWN));
  await device.myTurn();
  for (const hole of ["d3", "e7"]) await device.tap(hole);
  await device.isTold(DOUBT);
  await device.catchesUp();
  assert.deepEqual((await server.state(game.id)).played, ["d1-e5", "d2-e6"]);
});

scenario("a move or a line whose reply is lost is not reported as failed", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei"]);
  const device = await deviceOf(open, ada);
  const { page } = device;
  for (const path of [MOVES, "**/chat"]) await page.route(path, (route) => route.fetch().then(() => route.abort()));
  const lost = page.waitForEvent("requestfailed");
  await device.move("d1-e5");
  await lost;
  await device.openTab("Chat");
  const line = page.getByLabel("Say something");
  await line.fill("Hello");
  await line.press("Enter");
  await page.waitForFunction(() => document.querySelector(".chat input").value === "");
  assert.equal(await page.getByLabel("Messages").getByText("Hello").count(), 1);
  assert.doesNotMatch(String(await page.evaluate(() => window.statusLines)), /cannot be reached/);

  await page.route("**/chat", (route) => route.abort());
  await line.fill("Again");
  await line.press("Enter");
  await device.isTold("The game will show whether that got through.");
  assert.equal(await line.inputValue(), "Again");
  await server.act(ada, "chat", { text: "Again" });
  await page.waitForFunction(() => document.querySelector(".chat input").value === "");
});

scenario("a page that is sent brief states notices a take-back that it missed", async ({ server, open }) => {
  const game = await server.create({ seats: ["human"] });
  await server.move(game, "d1-e5");
  const device = await open();
  await device.page.routeWebSocket("**/live?brief=1", (socket) =>
    socket.connectToServer().onMessage((text) => [3, 4].includes(JSON.parse(text).state?.version) || socket.send(text)),
  );
  await device.host(game);
  await device.page.locator("[data-connection=live]").waitFor();

  await server.act(game, "offers", { kind: "takeback" });
  await server.move(game, "d2-e6");
  await server.move(game, "d3-e7");
  await device.catchesUp();
  await device.openTab("Moves");
  await device.sees("d2-e6");
  assert.equal(await device.page.getByRole("tabpanel").getByText("d1-e5").count(), 0);
});
