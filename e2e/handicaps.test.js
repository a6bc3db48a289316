// An even game between unequal players, and playing on for second place.
import assert from "node:assert/strict";
import { deviceOf, roomOfTwo, seesCard, seesRole, table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING_OF_THREE, greedyMove, home } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

scenario(
  "a head start and one player's hints are set up, seen by a guest, and kept in the record",
  async ({ open }) => {
    const [ada, mei] = await Promise.all([open(), open()]);
    const { page } = ada;
    await page.goto("/new?invite");
    await page.getByLabel("Name for seat 1").fill("Ada");
    await page.getByText("Give someone a head start or hints").click();
    await page.getByLabel("Head start for Blue").selectOption("3 moves ahead");
    await page.getByLabel("Hints for Blue").check();
    await page.getByRole("combobox", { name: "Who starts" }).selectOption("Blue starts.");
    await ada.start();

    await mei.visit(`/g/${ada.gameId}`);
    await mei.sees("The computer made 3 moves for Blue before the game.");
    await mei.join(`/g/${ada.gameId}`, "Mei");
    for (const text of ["Head start: 3", "Hints"]) await seesRole(ada, "Mei", text);
    const pegs = await mei.holesWith("data-peg");
    assert.ok(pegs.some(([hole, corner]) => corner === "4" && !home(4).split(" ").includes(hole)));

    const state = await mei.myTurn();
    await mei.press("Hint");
    await mei.sees(/^Follow the arrow\./);
    await mei.move(greedyMove(state));
    await ada.myTurn();
    assert.equal(await ada.offers("Hint"), false);
    assert.match(await ada.saveRecord(), /\[HeadStart4 "3"\]/);
    assert.match(await ada.saveRecord(), /\[Hints4 "on"\]/);
  },
);

scenario("Hint leads to asking the others, who may say no and later allow it", async (tools) => {
  const { ada, mei } = await roomOfTwo(tools, { first: 4 });
  await mei.myTurn();
  await mei.press("Hint", { force: true });
  await mei.press("Ask the others");
  await seesCard(ada, "Mei asks to be allowed hints.");
  await ada.press("Decline");
  await seesCard(mei, "Ada said no to hints.");

  await ada.openTab("More");
  await ada.press("Allow hints for Mei");
  await ada.press("Yes, allow hints");
  await mei.isTold("Mei may now ask for hints.");
  await mei.press("Hint");
  await mei.sees(/^Follow the arrow\./);
  await ada.openTab("Rules");
  await ada.sees("Allowed for Mei.");
});

scenario("those without a place agree to play on, and the winner's pegs leave the board", async ({ server, open }) => {
  const players = await table(server, ["Mei", "Omar"], { position: ONE_MOVE_FROM_WINNING_OF_THREE });
  const [ada, mei, omar] = await Promise.all(players.map((player) => deviceOf(open, player)));
  await ada.move("m5-n1");
  await mei.press("Play on for second place");
  await seesCard(ada, "Waiting for Omar.");
  assert.equal(await ada.offers("Decline"), false);
  await omar.press("Accept");

  await ada.catchesUp();
  assert.equal((await ada.holesWith("data-peg")).length, 20);
  await seesRole(omar, "Ada", "Place 1");
  await mei.move(greedyMove(await mei.myTurn()));
  await omar.myTurn();
  await ada.tap("i5");
  await ada.isTold("You have finished.");
});

scenario("an Undo from a second tab that has not heard of the first takes back nothing", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "human"], first: 1 });
  for (const move of ["d1-e5", "n1-m5"]) await server.move(game, move);
  const phone = await open();
  await phone.page.routeWebSocket(/\/live/, () => {});
  await phone.host(game);
  await server.act(game, "offers", { kind: "takeback" });
  await phone.press("Undo");
  await phone.isTold("The game has moved on.");
  assert.deepEqual((await phone.state()).played, ["d1-e5"]);
});
