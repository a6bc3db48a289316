// The end of a game: the celebration, the card, and the score of a series.
import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./support/browser.js";
import { deviceOf, rematchOf, seesCard, table } from "./support/room.js";
import { ONE_MOVE_FROM_WINNING, ONE_MOVE_FROM_WINNING_OF_THREE, home, position } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const ALMOST_HOME = "n2 n3 n4 o1 o2 o3 p1 p2 q1";
/** Corner 1 wins by the chain i3-k5-m7 and three steps. */
const RACE = position({ 1: `i3 ${ALMOST_HOME}`, 4: "j4 l6 a1 b1 b2 c1 c2 c3 d1 d2" });

const card = ({ page }) => page.locator(".result");

async function rows(device) {
  await card(device).waitFor();
  const texts = await card(device).locator("tbody tr").allInnerTexts();
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

/** The celebration passes by itself, sooner than a busy machine may look. */
function keepCelebrations() {
  window.celebrations = [];
  new MutationObserver(() => {
    const banner = document.querySelector(".acclaim");
    const pieces = document.querySelectorAll(".confetti > *").length;
    if (banner)
      window.celebrations.push({ words: banner.textContent, pieces, card: !!document.querySelector(".result") });
  }).observe(document, { childList: true, subtree: true });
}

const celebrationOf = async ({ page }) => (await page.evaluate(() => window.celebrations))[0];

async function watching(open, player, options) {
  const device = await open(options);
  await device.page.addInitScript(keepCelebrations);
  await device.host(player);
  await device.page.locator("[data-connection=live]").waitFor();
  return device;
}

scenario("only the winner is celebrated, and then both see the places, margin and chain", async ({ server, open }) => {
  const [ada, mei] = await table(server, ["Mei"], { position: RACE });
  await server.move(ada, "i3-m7");
  await server.move(mei, "j4-i4");
  await server.move(ada, "m7-m6");
  await server.move(mei, "i4-h4");
  await server.move(ada, "m6-m5");
  await server.move(mei, "h4-g4");
  const lively = { ...PHONE, reducedMotion: "no-preference" };
  const [winner, loser] = [await watching(open, ada, lively), await watching(open, mei, lively)];
  await winner.move("m5-n1");

  const steps = (await server.state(ada.id)).standings[1].steps_left;
  for (const device of [winner, loser]) {
    assert.deepEqual(await rows(device), ["1 Ada home in 4 moves", `2 Mei ${steps} steps to go`]);
    assert.match(
      await card(device).locator("dl").innerText(),
      new RegExp(`Margin\\s+${steps} steps\\s+Longest chain\\s+2 hops`),
    );
  }
  const { words, pieces, card: hadCard } = await celebrationOf(winner);
  assert.deepEqual([words, pieces > 0, hadCard], ["You win!", true, false]);
  assert.equal(await celebrationOf(loser), undefined);
  assert.deepEqual(
    [await card(winner).locator(".trophy").count(), await card(loser).locator(".trophy").count()],
    [1, 0],
  );

  await winner.page.reload();
  await card(winner).waitFor();
  assert.equal(await celebrationOf(winner), undefined);
  await winner.press("2 hops by Ada: show this move");
  await winner.sees("Move 1 of 7");
  assert.equal(await card(winner).count(), 0);
});

scenario("the card takes the keyboard, closes for good, and can be shown again", async ({ server, open }) => {
  const game = await server.create({ seats: ["human", "computer:1"], position: ONE_MOVE_FROM_WINNING });
  const desk = await watching(open, game, DESKTOP);
  await desk.move("m5-n1");
  await desk.page.getByRole("region", { name: "You win!" }).and(desk.page.locator(":focus")).waitFor();
  assert.equal(await celebrationOf(desk), undefined, "motion is reduced");
  await desk.page.keyboard.press("Escape");
  await desk.page.locator("[data-hole]:focus").waitFor();
  await desk.page.reload();
  await desk.button("Rematch").waitFor();
  assert.equal(await card(desk).count(), 0);
  await desk.press("Show the result");
  await card(desk).waitFor();
});

scenario("rematches keep a score that players and watchers see", async ({ server, open }) => {
  let [ada, mei] = await table(server, ["Mei"], { position: ONE_MOVE_FROM_WINNING });
  async function playAgain() {
    for (const player of [ada, mei]) await server.act(player, "offers", { kind: "rematch" });
    const id = await rematchOf(server, ada);
    [ada, mei] = [ada, mei].map((player) => ({ ...player, id }));
  }
  await server.move(ada, "m5-n1");
  await playAgain();
  for (const player of [ada, mei]) await server.act(player, "offers", { kind: "draw" });
  const phone = await deviceOf(open, mei);
  assert.match(String(await rows(phone)), /^= Ada 1 step to go 1,= Mei \d+ steps to go 0$/);
  await playAgain();

  const watcher = await open();
  await watcher.visit(`/g/${ada.id}`);
  for (const device of [phone, watcher]) await device.sees(/Score: .Ada.\s1 · .Mei.\s0 · 1 draw/);
  await server.act(mei, "resign");
  assert.deepEqual(await rows(watcher), ["1 Ada 1 step to go 2", "2 Mei resigned 0"]);
  assert.equal(await card(watcher).getByText("Margin").count(), 0);
});

scenario("the card speaks of teams, and of solitaire", async ({ server, open }) => {
  const game = await server.create({
    seats: Array(4).fill("human"),
    names: ["Ada", "Mei", "Bo", "Omar"],
    rules: "teams=2",
  });
  await server.act(game, "resign");
  const phone = await deviceOf(open, game);
  assert.deepEqual(await rows(phone), ["1 Team B (Mei and Omar) 240 steps to go", "2 Team A (Ada and Bo) resigned"]);

  await phone.host(await server.create({ seats: ["human"], position: position({ 1: `m5 ${ALMOST_HOME}` }) }));
  await phone.move("m5-n1");
  assert.deepEqual(await rows(phone), []);
  assert.match(await card(phone).innerText(), /You win!\s+Moves\s+1/);
});

scenario("whoever finishes while the others play on is told so, and offered no way out", async ({ server, open }) => {
  const [ada] = await table(server, ["Mei", "Omar"], { rules: "finish=all", position: ONE_MOVE_FROM_WINNING_OF_THREE });
  const phone = await watching(open, ada, { ...PHONE, reducedMotion: "no-preference" });
  await phone.move("m5-n1");
  await seesCard(phone, "You win! Your pegs have left the board, and the others play on for places.");
  assert.equal((await until("the celebration", () => celebrationOf(phone))).words, "You win!");
  await phone.press("Put aside");
  await phone.tap("i5");
  await phone.isTold("You have finished.");
  assert.equal(await phone.offers("Resign"), false);
  await phone.openTab("More");
  await phone.button("Save record").waitFor();
  assert.equal(await phone.button("Offer a draw").count(), 0);
});

scenario(
  "the condition of five pegs is among the rules, and is named when it withholds a win",
  async ({ server, open }) => {
    const crowded = position({ 1: home(1).replace("d1", "m5"), 4: `i5 ${ALMOST_HOME}` });
    const phone = await deviceOf(open, await server.create({ seats: ["human", "human"], position: crowded }));
    await phone.move("m5-n1");
    await seesCard(phone, "Red’s goal has no hole left to reach. That counts only with five pegs there");
    await phone.openTab("Rules");
    await phone.sees("That takes five of your pegs in the goal, or one there and none left at the start.");
  },
);

scenario(
  "a draw round one screen is asked about, and a resigned record shows how to play on",
  async ({ server, open }) => {
    const game = await server.create({ seats: ["human", "human"] });
    const phone = await deviceOf(open, game);
    await phone.openTab("More");
    await phone.press("Offer a draw");
    await seesCard(phone, "Does everyone agree to end this game as a draw?");
    assert.equal((await phone.state()).over, false);
    await phone.press("Yes, a draw");
    await card(phone).getByText("A draw").waitFor();

    await server.act(game, "offers", { kind: "takeback" });
    await server.move(game, "d1-e5");
    await server.act(game, "resign");
    await phone.page.goto("/");
    await phone.openRecord(await (await fetch(`${server.origin}/api/games/${game.id}/record`)).text());
    await phone.press("Take back the resignation, and play on");
    await phone.move("n1-m5");
  },
);
