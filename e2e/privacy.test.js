// Who can read the chat, and what each link gives to whoever opens it.
import assert from "node:assert/strict";
import {
  alterPresence,
  deviceOf,
  linkFor,
  openSeat,
  rematchOf,
  roomOfTwo,
  seatLink,
  seesCard,
  seesNotice,
  seesRole,
  table,
} from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const SPENT = "That seat’s link has been used, was withdrawn or has lapsed.";
const log = ({ page }) => page.getByLabel("Messages").locator("li").allTextContents();
const hasChatBox = ({ page }) => page.getByLabel("Say something").isVisible();
const isHost = async (device) => {
  const ask = async (id) => {
    const headers = { Authorization: `Bearer ${JSON.parse(localStorage[`sternhalma.game.${id}`]).tokens}` };
    return (await (await fetch(`/api/games/${id}/you`, { headers })).json()).host;
  };
  return device.page.evaluate(ask, device.gameId);
};

scenario("a watcher has the notices, and the messages only after taking a seat", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open", "open"], names: ["Ada", null, null] });
  await server.act(game, "chat", { text: "Our secret" });
  await server.act(game, "join", { name: "Mei" });
  await server.act(game, "chat", { text: "And another" });
  await server.act(game, "seats/1/name", { name: "Adele" });
  const visitor = await open();
  await visitor.visit(`/g/${game.id}`);
  await seesNotice(visitor, "Ada is now called Adele.");
  await visitor.sees("Only the players and the host can read and write messages.");
  assert.deepEqual(await log(visitor), ["Mei joined.", "Ada is now called Adele."]);
  assert.equal(await hasChatBox(visitor), false);

  await visitor.page.getByLabel("Your name").fill("Omar");
  await visitor.press("Join as Yellow");
  await visitor.sees("Our secret");
  await visitor.sees("Omar joined.");
  const whole = ["Ada Our secret", "Mei joined.", "Ada And another", "Ada is now called Adele.", "Omar joined."];
  assert.deepEqual(await log(visitor), whole);
  assert.equal(await hasChatBox(visitor), true);
});

scenario("notices never push a message out of an open page", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei"]);
  const phone = await deviceOf(open, ada);
  await server.act(ada, "chat", { text: "Back soon" });
  await seesNotice(phone, "Back soon");
  for (let count = 1; count <= 210; count++) await server.act(ada, "seats/4/name", { name: `Mei ${count}` });
  await phone.sees("is now called Mei 210.");
  const lines = await log(phone);
  assert.deepEqual([lines[0], lines.length], ["Ada Back soon", 101]);
});

scenario("until play starts the only link is the invitation", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open"] });
  const host = await deviceOf(open, game);
  await host.openTab("Seats");
  await host.page.locator("summary", { hasText: "Invitation" }).click();
  await host.sees("Whoever opens this link can take an open seat.");
  assert.equal(await host.page.getByText("Link for watching").count(), 0);
  await server.act(game, "join");
  await host.sees("Link for watching");
  await host.sees("sees the game, but not what you say");
});

scenario("the host has no tool that takes a connected guest's seat", async (tools) => {
  const { ada, mei } = await roomOfTwo(tools);
  await seesRole(ada, "Mei", "Connected");
  const seat = await openSeat(ada, "Mei");
  assert.deepEqual(await seat.getByRole("button").allTextContents(), ["Rename"]);

  await mei.page.goto("/");
  const link = await seatLink(ada, "Mei", "Make a new link for this seat");
  await mei.visit(`/g/${ada.gameId}`);
  await seesRole(ada, "Mei", "Connected");
  const other = await tools.open();
  await other.visit(link);
  await seesCard(other, "That player is connected, so the seat stays theirs.");
  await (await openSeat(mei, "Mei")).getByRole("button", { name: "Withdraw the link" }).click();
  await seesNotice(ada, "The link to Mei’s seat was withdrawn.");
  await other.page.goto("/");
  await other.visit(link);
  await seesCard(other, SPENT);
});

scenario("a link works once, and the device that it leaves keeps nothing", async (tools) => {
  const { game, ada, mei } = await roomOfTwo(tools);
  await tools.server.act(game, "chat", { text: "Our secret" });
  const link = await seatLink(mei, "Mei");
  await mei.sees(/works once\. Unused, it lapses on \d+ \w+ \d{4}/);
  const [tablet, third] = [await tools.open(), await tools.open()];
  await tablet.visit(link);
  await seesRole(tablet, "Mei", "You");
  assert.doesNotMatch(tablet.page.url(), /seat=/);
  const stored = await tablet.page.evaluate(() => JSON.stringify(localStorage));
  assert.ok(!stored.includes(link.split("=").at(-1)), "the link's token is not saved");

  await third.visit(link);
  await seesCard(third, SPENT);
  await ada.move("d1-e5");
  await tablet.move("n1-m5");
  assert.equal(await third.mayMove(), false);

  await tools.server.act(game, "resign");
  await tablet.button("Rematch").waitFor();
  for (const reload of [false, true]) {
    if (reload) await mei.page.reload();
    await seesCard(mei, "Your seat has moved to another device. This one can only watch.");
    await mei.page.getByRole("link", { name: "New game" }).waitFor();
    await seesNotice(mei, "Ada resigned.");
    assert.doesNotMatch(String(await log(mei)), /Our secret/);
    assert.equal(await hasChatBox(mei), false);
    for (const control of ["Rematch", "Undo", "Resign", "Hint"])
      assert.equal(await mei.button(control).count(), 0, control);
  }
});

scenario("a link's seat is kept though the replies to claiming it are lost", async ({ server, open }) => {
  const [, mei] = await table(server, ["Mei"]);
  const tablet = await open();
  await tablet.page.route("**/claim", (route) => route.fetch().then(() => route.abort()));
  await tablet.page.goto(await linkFor(server, mei, 4));
  await tablet.sees("The server cannot be reached.");
  await tablet.page.unrouteAll({ behavior: "wait" });
  await tablet.page.reload();
  await seesRole(tablet, "Mei", "You");
  assert.equal(await tablet.page.getByText(SPENT).count(), 0);
});

scenario("a link that has lapsed is no longer shown", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  const phone = await open();
  let isOld = false;
  const soon = ({ links, now }) => ({ links: links.map((link) => ({ ...link, expires: now + 1000 })) });
  await alterPresence(phone, (presence) => isOld && soon(presence));
  await phone.host(ada);
  await seatLink(phone, "Ada");
  isOld = true;
  await deviceOf(open, mei);
  await phone.button("Move this seat to another device").waitFor();
  assert.equal(await phone.page.getByLabel("Link", { exact: true }).count(), 0);
});

scenario("the host's only seat takes the role with it, into the rematch too", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"]);
  await server.act(mei, "resign");
  for (const player of [mei, ada]) await server.act(player, "offers", { kind: "rematch" });
  const [laptop, phone] = [await deviceOf(open, ada), await open()];
  assert.ok(await (await openSeat(laptop, "Ada")).getByLabel("Make the other device the host").isChecked());
  await phone.visit(await seatLink(laptop, "Ada"));
  await seesCard(laptop, "This one can only watch.");
  assert.equal(await laptop.page.locator(".seat:visible").count(), 0);

  const rematch = await rematchOf(server, ada);
  for (const device of [phone, laptop]) {
    await device.press("Go to the rematch");
    await until("the rematch", () => device.gameId === rematch);
  }
  await seesRole(phone, "Ada", "You");
  await seesRole(laptop, "Ada", "Connected");
  assert.deepEqual([await isHost(phone), await isHost(laptop)], [true, false]);
});

scenario("a host who hands out several seats keeps the role, unless they pass it on", async ({ server, open }) => {
  for (const passes of [false, true]) {
    const laptop = await deviceOf(open, await server.create({ seats: ["human", "human"], names: ["Ada", "Mei"] }));
    const phones = [];
    for (const name of ["Mei", "Ada"]) {
      const choice = (await openSeat(laptop, name)).getByLabel("Make the other device the host");
      assert.equal(await choice.isChecked(), false);
      await choice.setChecked(passes && name === "Ada");
      phones.push(await open());
      await phones.at(-1).visit(await seatLink(laptop, name));
    }
    await seesCard(laptop, passes ? "This one can only watch." : "This one is still the host.");
    assert.deepEqual(await Promise.all([laptop, ...phones].map(isHost)), [!passes, false, passes]);
  }
});
