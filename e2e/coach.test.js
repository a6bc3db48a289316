import assert from "node:assert/strict";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { ONE_MOVE_FROM_WINNING, lostGame } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

scenario("a hint is drawn and explained, and among people it waits", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ seats: ["human", "computer:1"], position: ONE_MOVE_FROM_WINNING }));
  await phone.myTurn();
  await phone.press("Hint");
  await phone.sees("Follow the arrow. This finishes the race.");
  await phone.hears("The arrow leads from m5 to n1.");
  assert.equal(await phone.page.locator(".board .arrow").count(), 1);

  await phone.host(await server.create({ seats: ["human", "human"] }));
  assert.equal(await phone.offers("Hint"), false);
  await phone.press("Hint", { force: true });
  await phone.sees("hints and analysis wait until it is over");
});

scenario("a review finds the missed win, and the player tries again", async ({ server, open }) => {
  const phone = await open({ ...PHONE, colorScheme: "dark" });
  const game = await lostGame(server);
  await phone.host(game);
  await phone.page.getByRole("link", { name: "Review" }).first().click();
  await phone.press("Go through the key moments");
  await phone.sees(/could have been finished with this very move\. The arrow’s move was better/);
  await phone.hears("The arrow leads from m5 to n1.");
  await phone.page.getByText("The graph as a table").click();
  await audit(phone, "review");

  for (const [to, answer] of [
    ["m4", "There is a better one"],
    ["n1", "That’s the best move!"],
  ]) {
    await phone.press("Try again");
    await phone.sees("Find a better move");
    await phone.tap("m5");
    await phone.tap(to);
    await phone.sees(answer);
  }
  await phone.hears("This finishes the race.");
});

scenario("a peg that a hint names is ringed", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({ seats: ["human", "computer:1"] });
  const { position } = await server.state(game.id);
  const advice = { route: "d1-e5", remark: { code: "ladder", peg: "b2", count: 2 } };
  await phone.page.route("**/hint", (route) => route.fulfill({ json: { position, advice } }));
  await phone.host(game);
  await phone.myTurn();
  await phone.press("Hint");
  await phone.hears("The peg on b2 is ringed.");
  const [ring, peg] = [await phone.page.locator(".highlight").boundingBox(), await phone.centre("b2")];
  assert.ok(Math.hypot(ring.x + ring.width / 2 - peg.x, ring.y + ring.height / 2 - peg.y) < peg.unit / 4);
});

scenario("the arrow keys step through a line, except on the board and in a field", async ({ open }) => {
  const desk = await open(DESKTOP);
  const { page } = desk;
  await desk.visit("/analysis?moves=d1-e5,n1-m5");
  await page.getByText("Keyboard and typed moves").click();
  for (const control of [desk.hole("i5"), page.getByLabel("Type a move")]) await control.press("ArrowLeft");
  await desk.button("Turn the board").press("ArrowLeft");
  await desk.hears("Move 1 of 2");
  await page.keyboard.press("ArrowRight");
  await desk.hears("Move 2 of 2");
});

scenario("the analysis board keeps the current move in sight, and says when a peg is stuck", async ({ open }) => {
  const phone = await open();
  await phone.visit(`/analysis?moves=${Array(8).fill("d1-e5,n1-m5,e5-d1,m5-n1")}`);
  await until("the move to be in sight", async () => {
    const [list, move] = await Promise.all(
      [".scroller", ".move-list [aria-current]"].map((selector) => phone.page.locator(selector).boundingBox()),
    );
    return move.y >= list.y && move.y + move.height <= list.y + list.height + 1;
  });
  await phone.tap("a1");
  await phone.sees("That peg has nowhere to go just now.");
});

scenario("the chances that are shown add up to 100", async ({ open }) => {
  const { page } = await open();
  for (const [chances, shown] of [
    [{ 1: 0.575, 4: 0.425 }, /^Red5(8%Blue42|7%Blue43)%$/],
    [{ 1: 0.333, 4: 0.667 }, /^Red33%Blue67%$/],
  ]) {
    await page.route("**/api/analysis", (route) => route.fulfill({ json: { best: [], chances } }));
    await page.goto("/analysis");
    await page.locator(".chances", { hasText: "%" }).waitFor();
    assert.match(await page.locator(".chances").textContent(), shown);
  }
});

scenario("the analysis board explains, analyses, shares and plays on", async ({ open }) => {
  const desk = await open(DESKTOP);
  const { page } = desk;
  await desk.visit("/analysis");
  await desk.press("Set up");
  await desk.tap("d1");
  await desk.press("Analyse");
  await desk.sees("Each player must have 10 pegs, but Red has 9.");
  await audit(desk, "setting up");
  await desk.tap("i5");
  await desk.press("Analyse");

  await desk.sees("Red to move");
  await desk.tap("i5");
  await desk.tap("j5");
  await desk.sees("Blue to move");
  await page.reload();
  await page.locator('[data-hole="j5"][data-peg="1"]').waitFor();
  await page.locator(".best-moves strong").nth(2).waitFor();
  await page.getByText("Share", { exact: true }).click();
  assert.equal(await page.getByLabel("Link").inputValue(), page.url());
  await page.getByText("Play on from here").click();
  await audit(desk, "analysis");

  await desk.press("Set up");
  await page.getByLabel("Paste a position").fill(ONE_MOVE_FROM_WINNING);
  await desk.press("Load");
  await desk.sees("This finishes the race.");
  await page.getByText("Play on from here").click();
  await desk.start();
  await desk.move("m5-n1");
  await desk.sees("You win!");
});

scenario("a faulty link to the analysis board keeps what is sound in it", async ({ open }) => {
  const phone = await open();
  await phone.visit("/analysis?moves=d1-e5,n1-m5,e5-i5");
  await phone.sees(/e5.*i5/);
  assert.equal(await phone.hole("m5").getAttribute("data-peg"), "4");

  const short = ONE_MOVE_FROM_WINNING.replace("4", ".");
  await phone.visit(`/analysis?position=${encodeURIComponent(short)}`);
  await phone.sees("Each player must have 10 pegs, but Blue has 9.");
  assert.ok(await phone.shows(short));
  await phone.tap("i1");
  await phone.press("Analyse");
  await phone.sees("This finishes the race.");
});
