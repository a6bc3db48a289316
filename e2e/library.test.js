// The library of one's games on a server. site-library.test.js has those that a browser keeps.
import assert from "node:assert/strict";
import { entryOf, loadBackup, remember, resignedGame, saveBackup } from "./support/memory.js";
import { openLibrary, seesGames, unfold } from "./support/library.js";
import { table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const ALL = ["Solitaire", "Ada and Bo", "Zoé", "Tiko (level 3)"];

async function withGames({ server, open }) {
  const lost = await resignedGame(server, 3);
  const [won, zoe] = await table(server, ["Zoé"]);
  await server.act(zoe, "resign");
  const here = await server.create({ seats: ["human", "human"], names: ["Ada", "Bo"] });
  const games = [lost, won, here, await server.create({ seats: ["human"] })];
  const phone = await open();
  await remember(phone.page, Object.fromEntries(games.map((game) => entryOf(game))));
  await phone.page.goto("/");
  await openLibrary(phone);
  await seesGames(phone, ALL);
  return { phone, page: phone.page, won, here };
}

scenario("the library lists, filters and names games, and keeps that over a reload", async (tools) => {
  const { phone, page, here } = await withGames(tools);
  assert.match(await page.locator(".shelf a").last().innerText(), /Lost\s+2 moves · \d+ \w+ \d{4}/);
  for (const [field, choice, games] of [
    ["Result", "Won", ["Zoé"]],
    ["Result", "Unfinished", ALL.slice(0, 2)],
    ["Opponent", "On one screen", ["Ada and Bo"]],
    ["Opponent", "Computers", []],
    ["Result", "Any result", ["Tiko (level 3)"]],
    ["Opponent", "Any opponent", ALL],
  ]) {
    await page.getByLabel(field, { exact: true }).selectOption(choice);
    await seesGames(phone, games);
  }
  await page.getByLabel("Search by name").fill("ZOE");
  await seesGames(phone, ["Zoé"]);
  await unfold(phone, "Zoé");
  await page.getByLabel("Name of this game").pressSequentially("<b>Final</b>");
  await page.reload();
  await seesGames(phone, ["<b>Final</b>"]);

  await page.getByLabel("Search by name").fill("");
  await tools.server.act(here, "resign", { corner: 1 });
  await page.reload();
  await phone.sees("Bo wins!");
  await page.locator(".brand").click();
  await phone.sees("<b>Final</b>");
});

scenario("a shared game is deleted from one's own list alone, with an undo", async (tools) => {
  const { phone, page, won } = await withGames(tools);
  const rest = ALL.filter((name) => name !== "Zoé");
  async function remove() {
    await unfold(phone, "Zoé");
    await phone.press("Delete from my list");
    await seesGames(phone, rest);
  }
  await remove();
  await phone.press("Undo");
  await seesGames(phone, ALL);
  await remove();
  await page.locator(".brand").click();
  await phone.page.getByRole("heading", { name: "Your games" }).waitFor();
  assert.equal(await page.locator(".games a").count(), 3);
  assert.equal(JSON.parse(await saveBackup(phone)).seats.length, 3);
  await openLibrary(phone);
  await seesGames(phone, rest);

  await phone.visit(`/g/${won.id}`);
  await phone.sees("You win!");
  await page.goto("/library");
  await seesGames(phone, ALL);
});

scenario("the games shown are exported together, and imported once", async (tools) => {
  const { phone, page } = await withGames(tools);
  await unfold(phone, "Solitaire");
  await page.getByLabel("Name of this game").fill("Practice");
  await page.getByLabel("Result", { exact: true }).selectOption("Unfinished");
  await seesGames(phone, ["Practice", "Ada and Bo"]);
  const file = await saveBackup(phone, "Export these games");
  await phone.sees("Keep the file private");

  const tablet = await tools.open();
  await tablet.page.goto("/library");
  await tablet.sees("The games that you play will be listed here.");
  for (const count of [2, 0]) {
    await loadBackup(tablet, file);
    await tablet.sees(`brought up to date: ${count}.`);
    await seesGames(tablet, ["Practice", "Ada and Bo"]);
  }
  await tablet.page.locator(".shelf a").last().click();
  await tablet.move("d1-e5");
});

scenario("a review gives a game its accuracy, and the chart follows", async ({ server, open }) => {
  const games = [await resignedGame(server), await resignedGame(server)];
  const phone = await open();
  const { page } = phone;
  await remember(page, Object.fromEntries(games.map((game) => entryOf(game))));
  await phone.visit(`/g/${games[0].id}/review`);
  await page.waitForFunction((id) => localStorage[`sternhalma.game.${id}`].includes("accuracy"), games[0].id);
  await page.goto("/library");
  await page.locator(".score").waitFor();
  await phone.press("Review the latest games");
  await phone.button("Review the latest games").waitFor({ state: "hidden" });
  await page.locator(".score").nth(1).waitFor();

  const reviews = await Promise.all(games.map(({ id }) => server.call(`/api/games/${id}/review`)));
  const [first, latest] = reviews.map(({ accuracy }) => `${Math.round(accuracy[1])}%`);
  assert.deepEqual(await page.locator(".score").allInnerTexts(), [latest, first]);
  await phone.sees(`${first} at first, and ${latest} lately.`);
  assert.equal((await page.locator(".trend-chart .dots").getAttribute("d")).match(/M/g).length, 2);
});

scenario("a review from the library brings one's mistakes back as puzzles", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  const game = await server.create({ seats: ["human", "computer:1"], position: ONE_MOVE_FROM_WINNING });
  await server.move(game, "m5-l4");
  await server.nextChoice(game.id);
  await server.act(game, "resign");
  await remember(page, Object.fromEntries([entryOf(game)]));
  await page.goto("/library");
  const practise = page.getByRole("link", { name: "Practise your mistakes" });
  await phone.sees("1 game");
  assert.equal(await practise.count(), 0);
  await phone.press("Review the latest games");
  await phone.sees(/\d+% in one game/);
  await practise.click();
  await phone.sees("1 to put right");
});

scenario("an empty library offers only Import games, which opens a record too", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/library");
  await phone.sees("The games that you play will be listed here.");
  assert.equal(await phone.page.locator(":is(.filters, .tally):visible").count(), 0);
  const file = { name: "game.halma.txt", mimeType: "text/plain", buffer: Buffer.from("1. d1-e5 n1-m5 *") };
  await phone.page.locator("input[name=backup]").setInputFiles(file);
  await phone.hasPlayed("d1-e5,n1-m5");
});
