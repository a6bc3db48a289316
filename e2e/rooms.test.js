import assert from "node:assert/strict";
import { HOME_NETWORK_HOST, PHONE } from "./support/browser.js";
import { roomOfTwo, seatLink, seesCard, seesRole } from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario(
  "an invitation explains loopback, shows a guest the rules, and later visitors watch",
  async ({ server, open }) => {
    const game = await server.create({ seats: ["human", "open", "open"], rules: "blocking=swap,hops=long" });
    const [host, guest, visitor] = await Promise.all([open(), open(), open()]);
    await host.host(game);
    await host.sees(/Other devices cannot open this link.*sternhalma --lan/);
    const link = await host.page.getByLabel("Link", { exact: true }).inputValue();

    await guest.visit(link);
    assert.equal(await guest.page.locator(".lobby .seated").textContent(), "Red");
    await guest.sees("swap a peg with the blocker");
    await guest.sees("one distant peg");
    assert.equal((await guest.state()).seats[1].kind, "open");
    await guest.join(link, "Mei");
    assert.ok(
      (await guest.centre("m13")).y > (await guest.centre("e1")).y + 300,
      "the guest's corner is at the bottom",
    );
    await seesRole(host, "Mei", "Connected");
    assert.equal(await host.page.locator(".lobby .seated").textContent(), "RedYouMei");
    await host.press("Give the seat to a computer");
    await host.hears("A computer took Yellow’s seat.");
    assert.match(await host.page.locator(".status .detail").textContent(), /Red starts/);
    await host.move("d1-e5");

    await visitor.visit(link);
    await visitor.sees("Mei’s turn");
    await visitor.tap("j10");
    await visitor.isTold("You are watching this game.");
    await host.openTab("Seats");
    await host.sees("1 person is watching.");
    await until("the title to call Mei", async () => (await guest.page.title()).startsWith("Your turn"));
    assert.doesNotMatch(await host.page.title(), /Your turn/);
  },
);

scenario(
  "over plain HTTP the link is copied, and one browser takes several seats",
  async ({ server, open }) => {
    const game = await server.create({ seats: ["human", "open", "open"] });
    const tablet = await open({ ...PHONE, origin: `http://${HOME_NETWORK_HOST}:${server.port}` });
    const { page } = tablet;
    await tablet.join(`/g/${game.id}?seat=3`, "Mei");
    assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
    await tablet.press("Copy");
    await tablet.sees("Copied.");
    await page.locator("summary", { hasText: "Take this seat on this device" }).click();
    await page.getByLabel("Your name").press("ControlOrMeta+v");
    assert.match(await page.getByLabel("Your name").inputValue(), /^http:\/\/laptop\.lan:\d+\/g\//);
    await page.getByLabel("Your name").fill("Omar");
    await tablet.press("Join as Yellow");
    await tablet.sees("Red’s turn");

    await server.move(game, "d1-e5");
    await page.reload();
    await tablet.move("j10-i9");
    await tablet.sees("Omar to move");
    await tablet.move("j1-i1");
  },
  { flags: ["--lan"] },
);

scenario(
  "a guest is seated though the reply to joining is lost, and not if it is a refusal",
  async ({ server, open }) => {
    const game = await server.create({ seats: ["human", "open", "open"] });
    const [mei, omar] = await Promise.all([open(), open()]);
    await mei.page.route("**/join", (route) => route.fetch().then(() => route.abort()));
    await mei.join(`/g/${game.id}`, "Mei");
    await mei.page.reload();
    await seesRole(mei, "Mei", "You");
    assert.equal((await mei.state()).seats[2].kind, "open");

    const overtake = (route) => server.call(`/api/games/${game.id}/join`, {}).then(() => route.continue());
    await omar.page.route("**/join", overtake);
    await omar.visit(`/g/${game.id}`);
    await omar.press("Join as Yellow");
    await omar.isTold("Every seat is taken, but you can watch.");
    await omar.openTab("Chat");
    await omar.sees("Only the players and the host can read and write messages.");
  },
);

scenario("a guest who is told to wait is left with no part in the game", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open"] });
  const guest = await open();
  const error = { code: "too_many_requests", args: { seconds: 3 } };
  await guest.page.route("**/join", (route) => route.fulfill({ status: 429, json: { error } }));
  await guest.visit(`/g/${game.id}`);
  await guest.press("Join as Blue");
  await guest.isTold("Try again in 3 s.");
  await guest.openTab("Chat");
  await guest.sees("Only the players and the host can read and write messages.");
});

scenario("names and chat stay text", async (tools) => {
  const markup = `<img src=x onerror="alert(1)"> {name}`;
  const { ada, mei } = await roomOfTwo(tools, { names: [markup, null] });
  await ada.openTab("Chat");
  await ada.page.getByLabel("Say something").fill("<b>hello</b>");
  await ada.press("Send");
  await mei.isTold(`${markup}: <b>hello</b>`);
  await mei.page.locator("[data-unread]").waitFor();
  await mei.page.reload();
  await mei.openTab("Chat");
  await mei.page.getByLabel("Messages").getByText("<b>hello</b>").waitFor();
  assert.equal(await mei.page.locator("main b, main img[src=x]").count(), 0);
});

scenario("a guest who has resigned a seat to a computer can still chat", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "open", "computer:1"] });
  const mei = await open();
  await mei.join(`/g/${game.id}?seat=3`, "Mei");
  await mei.press("Resign");
  await mei.press("Yes, resign");
  await seesRole(mei, "Mei", "Stand-in");
  await mei.openTab("Chat");
  await mei.page.getByLabel("Say something").fill("Good luck");
  await mei.press("Send");
  await mei.page.getByLabel("Messages").getByText("Good luck").waitFor();
});

scenario("a take-back, a draw and a rematch each need the other's consent", async (tools) => {
  const { game, ada, mei } = await roomOfTwo(tools);
  await ada.move("d1-e5");
  await ada.press("Undo");
  await mei.sees("Ada asks to take back the last move.");
  await mei.press("Decline");
  await seesCard(ada, "Mei declined the take-back.");
  assert.deepEqual((await ada.state()).played, ["d1-e5"]);
  await ada.press("Undo");
  await mei.press("Accept");
  assert.deepEqual((await ada.myTurn()).played, []);

  await mei.openTab("More");
  await mei.press("Offer a draw");
  await mei.sees("Waiting for Ada.");
  await ada.press("Accept");
  await ada.sees("The players agreed to a draw.");

  await mei.press("Rematch");
  await ada.press("Accept");
  await until("both to reach the rematch", () => ada.gameId !== game.id && ada.gameId === mei.gameId);
  await seesRole(ada, "Ada", "You");
  await seesRole(mei, "Mei", "You");
});

scenario("the host gives an abandoned seat to a computer, and back to its owner in view of everyone", async (tools) => {
  const { ada, mei } = await roomOfTwo(tools);
  await mei.page.close();
  await seesRole(ada, "Mei", "Away");
  await ada.move("d1-e5");
  await ada.press("Give the seat to a computer");
  assert.equal((await ada.myTurn()).played.length, 2);

  const newPhone = await tools.open();
  await newPhone.visit(await seatLink(ada, "Mei", "Make a new link for this seat"));
  await newPhone.openTab("Chat");
  await newPhone.sees("A new link was made for Mei’s seat.");
  await seesRole(ada, "Mei", "Connected");
  await ada.move("d2-e6");
  await newPhone.myTurn();
});

scenario("the clock is shown, and a computer moves when it runs out", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human", "human"], move_seconds: 2 }));
  await phone.page
    .getByRole("timer")
    .getByText(/^0:0[0-3]$/)
    .waitFor();
  await phone.openTab("Chat");
  await phone.sees("Red ran out of time, so a computer moved.");
});
