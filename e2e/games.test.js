import assert from "node:assert/strict";
import { ONE_MOVE_FROM_WINNING } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario("every choice of the set-up reaches the game, whose rules are one tap away", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await page.goto("/new");
  await page.getByText("House rules").click();
  await page.getByLabel("Three colours each").check();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  assert.ok(await page.getByLabel("Ten pegs").isChecked());
  await page.getByLabel("Name for seat 1").fill("Ada");
  await page.getByLabel("Colour of seat 1").selectOption("blue");
  await page.getByLabel("Who takes seat 2").selectOption("human");
  await page.getByLabel("Name for seat 2").fill("Mei");
  await page.getByLabel("Level of seat 3").selectOption("5");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Mei starts.");
  await page.getByRole("combobox", { name: "Time limit" }).selectOption("5 minutes for each move.");
  await page.getByLabel("distant peg").check();
  await phone.start();

  const state = await phone.state();
  assert.deepEqual(
    state.seats.map(({ name, colour, level }) => [name, colour, level]),
    [
      ["Ada", 4, null],
      ["Mei", 1, null],
      [null, 5, 5],
    ],
  );
  assert.deepEqual([state.rules, state.first, state.move_seconds], ["hops=long", 3, 300]);
  await phone.sees("Mei to move");
  await phone.press("Rules");
  await phone.sees("A hop may also cross one distant peg");
});

scenario("computers alone can be watched, after a roll of the die", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/new");
  await phone.page.getByRole("radio", { name: "3", exact: true }).check();
  await phone.page.getByLabel("Who takes seat 1").selectOption("computer");
  await phone.start();
  await phone.openTab("Moves");
  await phone.sees(/The die chose \w+ to start/);
  await phone.sees(/wins!/);
  await phone.catchesUp();
});

scenario("undo, stepping through the moves, resigning and a rematch", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "computer:1"] });
  const { position: start } = await server.state(game.id);
  const phone = await open();
  await phone.host(game);
  await phone.move("d1-e5");
  await phone.myTurn();
  await phone.press("Undo");
  await until("the start to return", () => phone.shows(start));
  await phone.move("d4-e9");
  await phone.myTurn();

  await phone.press("Previous move");
  await phone.sees("Move 1 of 2");
  assert.equal(await phone.mayMove(), false);
  await phone.press("Starting position");
  await until("the start to show", () => phone.shows(start));
  await phone.openTab("Moves");
  await phone.page.getByRole("button", { name: "d4-e9" }).click();
  await phone.sees("Move 1 of 2");
  await phone.press("Latest move");
  await phone.myTurn();

  await phone.press("Resign");
  await phone.press("Keep playing");
  assert.equal((await phone.state()).over, false);
  await phone.press("Resign");
  await phone.press("Yes, resign");
  await phone.sees("Blue wins!");
  await phone.sees("Red resigned.");
  await phone.press("Rematch");
  await until("the rematch", () => phone.gameId !== game.id);
  assert.equal((await phone.myTurn()).over, false);
});

scenario("a win offers the next level", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "computer:1"], position: ONE_MOVE_FROM_WINNING });
  const phone = await open();
  await phone.host(game);
  await phone.move("m5-n1");
  await phone.press("Try level 2");
  await until("the next game", () => phone.gameId !== game.id);
  assert.equal((await phone.state()).seats[1].level, 2);
});

scenario("a record is saved, opened again, and listed with this browser's games", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "human"], names: ["Ada", "Mei"] });
  const phone = await open();
  const { page } = phone;
  await phone.host(game);
  await phone.move("d1-e5");
  const record = await phone.saveRecord();

  await page.getByRole("link", { name: "Sternhalma" }).click();
  await phone.openRecord("1. d1-e5\nn1-i5\n");
  await phone.sees(/line 2.*n1.*i5/i);
  await phone.openRecord(" ".repeat(1024 * 1024 + 1));
  await phone.sees("the limit is 1 MiB");
  await phone.openRecord(record);
  await phone.sees("Ada stepped from d1 to e5.");
  await phone.move("n1-m5");
  assert.notEqual(phone.gameId, game.id);

  await page.goto("/");
  await page.getByRole("link", { name: /Ada to move.*2 moves/ }).waitFor();
  await page.getByRole("link", { name: /Mei to move.*1 move/ }).click();
  assert.equal((await phone.myTurn()).id, game.id);
});

scenario("a move that cannot be sent is withdrawn and explained", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human", "human"] }));
  const { position } = await phone.myTurn();
  await server.kill();
  await phone.tap("d1");
  await phone.tap("e5");
  await phone.isTold("The server cannot be reached.");
  await until("the peg to return", () => phone.shows(position));
  await server.start();
  await phone.move("d1-e5");
});

scenario("a wrong address says so", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/g/nosuchgame");
  await phone.sees("There is no game at this address.");
  await phone.page.goto("/nowhere");
  await phone.page.getByRole("link", { name: "Back to the start" }).click();
  await phone.button("Play").waitFor();
});
