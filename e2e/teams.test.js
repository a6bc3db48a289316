import assert from "node:assert/strict";
import { DESKTOP } from "./support/browser.js";
import { deviceOf, seesCard, table } from "./support/room.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

/** The engine's move. A greedy player shuts its partners in. */
async function adviceAt(server, { position, rules }) {
  const { best } = await server.call("/api/analysis", { line: { position, rules }, effort: 1 });
  return best[0].route.replace(/-.*-/, "-");
}

/** Plays to the end by taps. Nobody passes for a colour that is home, so the table must. */
async function playOut(server, first, deviceFor) {
  const isChoice = (state) => (state.over || state.legal[0] !== "pass") && state;
  for (;;) {
    const state = await until("a move to choose", async () => isChoice(await first.state()));
    if (state.over) return state;
    await deviceFor(state.turn).move(await adviceAt(server, state));
  }
}

const matsOf = ({ page }) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".peg .mat")]
      .map(({ dataset }) => dataset.team)
      .sort()
      .join(""),
  );

scenario("two against two across two devices, to the end and its review", async ({ server, open }) => {
  const [phone, laptop] = await Promise.all([open(), open(DESKTOP)]);
  const { page } = phone;
  await page.goto("/new");
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByLabel("Two against two").check();
  await page.getByLabel("Name for seat 1").fill("Ada");
  await page.getByRole("group", { name: "Team A" }).getByLabel("Who takes seat 3").selectOption("human");
  await page.getByLabel("Name for seat 3").fill("Bo");
  for (const number of [2, 4]) await page.getByLabel(`Who takes seat ${number}`).selectOption("open");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Ada starts.");
  await phone.start();

  await laptop.join(`/g/${phone.gameId}`, "Mei");
  await laptop.page.getByText("Take this seat on this device").click();
  await laptop.page.getByLabel("Your name").fill("Omar");
  await laptop.press("Join as Green");
  await laptop.page.getByRole("list", { name: "Team B" }).getByText("Omar").waitFor();
  assert.equal(await matsOf(laptop), "A".repeat(20) + "B".repeat(20));
  assert.match(await laptop.hole("q1").getAttribute("aria-label"), /Yellow peg, Team A/);

  const end = await playOut(server, phone, (corner) => ([1, 4].includes(corner) ? phone : laptop));
  assert.equal(end.reason, "filled");
  const [winners, losers, team] =
    end.winner === 1 ? [phone, laptop, "Team A (Ada and Bo)"] : [laptop, phone, "Team B (Mei and Omar)"];
  await winners.sees("Your team wins!");
  await losers.sees(`${team.slice(0, 6)} wins!`);
  await losers.sees(team);

  await laptop.page.getByRole("link", { name: "Review" }).first().click();
  await laptop.page.locator(".plot polygon").nth(1).waitFor({ state: "attached" });
  assert.equal(await laptop.page.locator(".plot polygon").count(), 2);
});

scenario("three colours each on one screen, to the end", async ({ server, open }) => {
  const tablet = await open();
  const { page } = tablet;
  await page.goto("/new");
  await page.getByLabel("Three colours each").check();
  await page.getByLabel("Name for seat 1").fill("Ada");
  await page.getByLabel("Who takes seat 2").selectOption("human");
  await page.getByLabel("Name for seat 2").fill("Mei");
  await page.getByRole("combobox", { name: "Who starts" }).selectOption("Ada starts.");
  await tablet.start();
  await tablet.sees("Ada (Red) to move");
  await tablet.myTurn();
  await tablet.tap("m13");
  await tablet.isTold("That peg waits for its own colour’s turn.");
  assert.deepEqual(await page.locator(".players .score").allTextContents(), ["0%", "0%"]);

  const end = await playOut(server, tablet, () => tablet);
  assert.equal(end.reason, "filled");
  assert.ok(end.played.includes("pass"));
  await tablet.sees(`${end.winner === 1 ? "Ada" : "Mei"} wins!`);
  assert.match(await tablet.saveRecord(), end.winner === 1 ? /\[Result "1 3 5"\]/ : /\[Result "2 4 6"\]/);
});

scenario("the set-up offers only the ways to play that fit the table", async ({ open }) => {
  const { page } = await open();
  await page.goto("/new");
  for (const [players, ways] of [
    ["Solitaire", ["Ten pegs", "Fifteen pegs"]],
    ["2", ["Ten pegs", "Two colours each", "Three colours each", "Fifteen pegs"]],
    ["3", ["Ten pegs", "Two colours each", "Fifteen pegs"]],
    ["4", ["No teams", "Two against two"]],
    ["6", ["No teams", "Three against three", "Three pairs"]],
  ]) {
    await page.getByRole("radio", { name: players, exact: true }).check();
    assert.deepEqual(await page.locator(".ways label").allTextContents(), ways);
    await page.getByLabel(ways.at(-1)).check();
  }
});

scenario("a guest takes all of a player's colours at once", async ({ server, open }) => {
  const seats = ["human", "open", "human", "open"];
  const game = await server.create({ seats, rules: "teams=2", whole_teams: true, first: 2 });
  const phone = await open();
  await phone.join(`/g/${game.id}`, "Mei");
  await phone.sees("Your turn: White");
  assert.equal((await phone.state()).seats[3].name, "Mei");
});

scenario("a team loses when its last person resigns", async ({ server, open }) => {
  const [ada, , bo] = await table(server, ["Mei", "Bo", "Omar"], { rules: "teams=2", first: 2 });
  const [first, second] = await Promise.all([deviceOf(open, ada), deviceOf(open, bo)]);
  await first.press("Resign");
  await seesCard(first, "the team loses once all its people have resigned");
  await first.press("Yes, resign");
  await second.isTold("Ada resigned.");
  await second.press("Resign");
  await seesCard(second, "Resign as Team A (Ada and Bo), and lose this game?");
  await second.press("Yes, resign");
  await first.sees("Team B wins!");
});

scenario("the analysis board gives one chance to each team", async ({ open }) => {
  const laptop = await open(DESKTOP);
  await laptop.visit("/analysis");
  await laptop.press("Set up");
  await laptop.page.getByRole("radio", { name: "6", exact: true }).check();
  await laptop.page.getByLabel("Three pairs").check();
  await laptop.press("Analyse");
  await laptop.sees(/\d%/);
  const chances = (await laptop.page.locator(".chances li").allTextContents()).map((text) => /(\d+)%/.exec(text)[1]);
  assert.deepEqual([chances.length, chances.reduce((sum, chance) => sum + Number(chance), 0)], [3, 100]);
});
