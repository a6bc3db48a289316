// Advice is drawn on the board and can be followed without knowing the holes' names, and mistakes come back as puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import { audit } from "./support/audit.js";
import { PHONE } from "./support/browser.js";
import { lostGame, position } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

const follow = (device, name) => device.page.getByRole("link", { name, exact: true }).click();

const strokeOf = (page, selector) =>
  page
    .locator(`.board ${selector} path:not(.casing)`)
    .first()
    .evaluate((path) => getComputedStyle(path).stroke);

/** Red's i2-j3 lets Blue hop from m3 to g3. */
const LADDER_IN_WAITING = position({ 1: "a1 b1 b2 c1 c2 c3 d1 d2 i2 f9", 4: "m3 l3 h3 n1 o1 o2 o3 p1 p2 q1" });

test("no advice names a hole, in any language", async () => {
  for (const tag of Object.keys(LANGUAGES)) {
    const { default: words } = await import(`../crates/sternhalma-server/web/js/lang/${tag}.js`);
    const advice = Object.entries(words).filter(([key]) =>
      /^(remark|hint|retry|review|mistakes)\.|^puzzle.hint/.test(key),
    );
    assert.ok(advice.length > 70);
    const naming = advice.filter(([, message]) => /\{(peg|move|best|from|to|hole)\}/.test(JSON.stringify(message)));
    assert.deepEqual(naming, []);
  }
});

scenario("a review draws the ladder that a move opened, and tells the better move apart", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  const game = await server.create({ seats: ["human", "human"], position: LADDER_IN_WAITING, hints: true });
  await server.move(game, "i2-j3");
  await phone.visit(`/g/${game.id}/review`);
  await phone.press("Go through the key moments");
  await phone.sees(/opened a ladder of \d hops for Blue/);
  await phone.hears(/Red stepped from i2 to j3\. The arrow leads from .* The dots show a later move, from m3 to/);
  assert.doesNotMatch(await page.locator(".status .detail").textContent(), /[a-q]\d/);
  assert.equal(await page.locator(".board [data-kind=later]").getAttribute("data-colour"), "blue");
  const strokes = [".trail", "[data-kind=advice]", "[data-kind=later]"].map((mark) => strokeOf(page, mark));
  assert.equal(new Set(await Promise.all(strokes)).size, 3);

  await phone.press("Try again");
  await phone.sees("The thin line is the move that Red played.");
  assert.equal(await page.locator(".board :is([data-kind], .highlight)").count(), 0);
});

scenario("a ring is round a peg, though the reason is about where that peg is going", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({ seats: ["human", "computer:1"], first: 1 });
  const { position } = await server.state(game.id);
  const advice = { route: "d1-e5", remark: { code: "ladder", peg: "e5", count: 2 } };
  await phone.page.route("**/hint", (route) => route.fulfill({ json: { position, advice } }));
  await phone.host(game);
  await phone.myTurn();
  await phone.press("Hint");
  await phone.hears("The arrow leads from d1 to e5. The peg on d1 is ringed.");
  assert.equal(await phone.page.locator(".board .highlight").count(), 1);

  advice.remark.route = "e5-g5-i5";
  await phone.press("Hint");
  await phone.hears("The dots show a later move, from e5 to i5.");
  assert.equal(await phone.page.locator(".board [data-kind]").count(), 2);
});

scenario("the graph shows the lead in moves, for two players and for more", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  for (const [moves, shapes] of [
    [["d1-e6", "n1-m6", "e6-d1"], "polygon"],
    [["d1-e6", "m10-m9", "m4-m5", "e6-d1"], "polyline:not(.casing)"],
  ]) {
    const seats = moves.slice(1).map(() => "human");
    const game = await server.create({ seats, first: 1, hints: true });
    for (const move of moves) await server.move(game, move);
    await phone.visit(`/g/${game.id}/review`);
    await phone.sees("See where the game was won and lost.");
    await page.getByLabel("Lead in moves", { exact: true }).check();
    await page.reload();
    const slider = page.getByRole("slider", { name: /lead in moves/ });
    const { leads } = await server.call(`/api/games/${game.id}/review`);
    const [, shown] = /Red ([-+]?\d\.\d)/.exec(await slider.getAttribute("aria-valuetext"));
    assert.ok(Math.abs(Number(shown) - leads.at(-1)[1]) < 0.06, shown);
    assert.ok(leads.at(-1)[1] < leads.at(-2)[1], "the retreat cost Red some of the lead");
    assert.equal(await page.locator(`.plot > svg ${shapes}`).count(), seats.length);
    await page.getByText("The graph as a table").click();
    for (const row of [`Red ${shown} `, `${moves.length} ${shown} `])
      await page.getByRole("row", { name: row }).waitFor();
    await audit(phone, "the lead in moves");
  }
});

scenario("one's own mistake comes back as a puzzle until it has been learnt", async ({ server, open }) => {
  const game = await lostGame(server);
  const watcher = await open();
  await watcher.visit(`/g/${game.id}/review`);
  await watcher.sees("See where the game was won and lost.");
  await watcher.page.goto("/puzzles/mistakes");
  await watcher.sees("Review a game, and your mistakes come back here");

  const phone = await open({ ...PHONE, colorScheme: "dark" });
  const { page } = phone;
  const onDay = async (day) => {
    await page.clock.setSystemTime(new Date(2030, 2, day, 12));
    await page.goto("/puzzles/mistakes");
  };
  async function tryMove(to, answer) {
    await page.locator("[data-mine]").waitFor();
    await phone.tap("m5");
    await phone.tap(to);
    await phone.sees(answer);
  }
  await onDay(1);
  await phone.host(game);
  await phone.visit(`/g/${game.id}/review`);
  await follow(phone, "Practise your mistakes");
  await phone.sees("1 to put right");
  await tryMove("l4", "There is a better one. The race could have been finished");
  await audit(phone, "a mistake made again");
  await phone.press("Try again");
  await phone.press("Hint");
  await page.reload();
  await phone.sees("Move the ringed peg.");
  await tryMove("n1", "That’s the best move!");
  await phone.press("Done");
  await phone.sees("That is all for today.");

  for (const day of [2, 5, 15]) {
    await onDay(day - 1);
    await phone.sees("That is all for today.");
    await page.clock.setSystemTime(new Date(2030, 2, day, 12));
    await follow(phone, "Puzzles");
    await follow(phone, "Practise");
    await tryMove("n1", "That’s the best move!");
    await phone.press("Done");
  }
  await phone.visit(`/g/${game.id}/review`);
  await phone.sees("See where the game was won and lost.");
  await onDay(30);
  await phone.sees("Review a game, and your mistakes come back here");
});
