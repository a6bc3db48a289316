// What is around the board in a game, and what the board shows of it.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, TALL_PHONE } from "./support/browser.js";
import { table } from "./support/room.js";
import { BESIDE_THE_LAST_HOLE, LADDER, greedyMove, home, position } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const SHARED = { seats: ["human", "human"] };
const ALONE = { seats: ["human", "computer:1"] };
/** That phone, with its browser's bars showing. */
const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

async function isInSight({ page }, locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), page.viewportSize()];
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height / 2 <= screen.height;
}

scenario("on a phone two players get large holes, until play reaches a side corner", async ({ server, open }) => {
  const nearTheSide = position({ 1: "a1 b1 b2 c1 c2 c3 d1 d2 d3 f3", 4: home(4) });
  for (const screen of [TALL_PHONE, SHORT_PHONE]) {
    const phone = await open(screen);
    await phone.host(await server.create({ ...SHARED, position: nearTheSide }));
    await phone.myTurn();
    assert.ok((await phone.hole("i5").boundingBox()).width >= 36);
    assert.equal(await phone.page.locator("[data-hole]").count(), 121);
    for (const part of [phone.hole("a1"), phone.hole("q1"), phone.button("Undo")])
      assert.ok(await isInSight(phone, part));
    assert.equal(await isInSight(phone, phone.hole("e1")), false);
    const tools = await phone.button("Undo").boundingBox();

    await phone.move("f3-f2");
    await phone.move("n1-m5");
    await phone.myTurn();
    for (const tip of ["e1", "e13", "m1", "m13"]) assert.ok(await isInSight(phone, phone.hole(tip)));
    assert.deepEqual(await phone.button("Undo").boundingBox(), tools);
    await phone.move("f2-f1");
  }
});

scenario("the keyboard's focus is never left off the edge, and tabs wait to be opened", async ({ server, open }) => {
  const phone = await open(TALL_PHONE);
  await phone.host(await server.create(SHARED));
  assert.equal(await phone.page.getByRole("tabpanel").count(), 0);
  await phone.hole("e2").press("ArrowRight");
  assert.ok(await isInSight(phone, phone.hole("e1")));
  await phone.openTab("Moves");
  await phone.page.getByRole("tabpanel").getByText("Red starts.").waitFor();
});

scenario("nothing that a rival does moves the board or the tools", async ({ server, open }) => {
  for (const screen of [PHONE, DESKTOP]) {
    const [ada, mei] = await table(server, ["Mei"]);
    const device = await open(screen);
    await device.host(ada);
    await device.move("d1-e5");
    const places = () =>
      device.page
        .locator(".board, .toolbar button, [role=tablist]")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await places();
    const name = "Mei, who has a name that goes on and on for several lines";
    await server.act(mei, "seats/4/name", { name });
    await device.sees(`${name}’s turn`);
    assert.deepEqual(await places(), before);
    await server.move(mei, "n1-m5");
    await server.act(mei, "offers", { kind: "draw" });
    await device.button("Accept").waitFor();
    assert.deepEqual(await places(), before);
    await server.act(mei, "resign");
    await device.button("Rematch").waitFor();
    assert.deepEqual(await places(), before);
  }
});

scenario("a destination is smaller than a peg and not its colour, and counts the hops", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create({ ...SHARED, position: LADDER }));
  await phone.myTurn();
  await phone.tap("e7");
  const { width, background, content } = await phone.hole("i3").evaluate((hole) => {
    const { width, backgroundColor, content } = getComputedStyle(hole, "::after");
    return { width: parseFloat(width), background: backgroundColor, content };
  });
  assert.ok(width < (await phone.page.locator(".peg .marble").first().boundingBox()).width * 0.6);
  assert.deepEqual([background, content], ["rgb(255, 243, 196)", '"3"']);
});

scenario("the race bar shows who leads from the first move, at the moment shown", async ({ server, open }) => {
  const phone = await open();
  const race = (name) => phone.page.getByRole("img", { name }).waitFor();
  const runner = (colour) => phone.page.locator(`.lane[data-colour=${colour}] .marble`).boundingBox();
  await phone.host(await server.create({ ...SHARED, position: LADDER }));
  await phone.move("e7-i3");
  await race("Red leads by 1 step.");
  assert.deepEqual(await phone.page.locator(".players .score").allTextContents(), ["10%", "9%"]);
  const [red, blue] = [await runner("red"), await runner("blue")];
  assert.ok(red.x + red.width / 2 > blue.x + blue.width / 2);
  await phone.press("Previous move");
  await race("Blue leads by 3 steps.");
});

scenario("round one screen the rim is in the mover's colour, and Hint is greyed", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  await phone.host(await server.create(SHARED));
  await page.locator(".beacon[data-colour=red]").waitFor();
  await phone.move("d1-e5");
  await page.locator(".beacon[data-colour=blue]").waitFor();
  assert.equal(await page.locator(".peg.lit [data-colour=blue]").count(), 10);
  assert.equal(await page.locator(".peg.lit").count(), 10);
  assert.equal(await phone.offers("Hint"), false);

  await phone.host(await server.create({ ...SHARED, seat_hints: [true, false] }));
  await until("Red's Hint", () => phone.offers("Hint"));
  await phone.move("d1-e5");
  await phone.myTurn();
  assert.equal(await phone.offers("Hint"), false);

  await phone.host(await server.create(ALONE));
  await phone.myTurn();
  assert.equal(await page.locator(".beacon, .lit").count(), 0);
});

scenario(
  "with several colours each, a goal bears its colour's symbol and no team's letter",
  async ({ server, open }) => {
    const phone = await open();
    await phone.host(await server.create({ seats: Array(6).fill("human"), rules: "teams=2", whole_teams: true }));
    assert.equal(await phone.page.locator(".surface .goal-emblem").count(), 12);
    assert.equal(await phone.page.locator(".surface").textContent(), "");
    assert.equal(await phone.page.locator(".lane").count(), 2);
  },
);

scenario("the computers' pace changes this game, and the next", async ({ server, open }) => {
  const phone = await open();
  const pace = phone.page.getByLabel("The computers’ pace").last();
  await phone.host(await server.create({ ...ALONE, pace_ms: 600 }));
  await phone.openTab("More");
  assert.equal(await pace.inputValue(), "normal");
  await pace.selectOption("Slow");
  await until("the new pace", async () => (await phone.state()).pace_ms === 2000);
  assert.equal(await phone.page.evaluate(async () => (await import("/js/pace.js")).preferredPace()), 2000);
});

scenario("a move that hands a rival the game is questioned, and the blocker is shown", async ({ server, open }) => {
  const phone = await open();
  const question = phone.page.locator("[data-prompt=question]").getByText("This move hands Blue the game.");
  await phone.host(await server.create({ ...SHARED, position: BESIDE_THE_LAST_HOLE }));
  await phone.myTurn();
  for (const hole of ["e5", "d1"]) await phone.tap(hole);
  await question.waitFor();
  await phone.press("Choose another");
  await question.waitFor({ state: "hidden" });

  await phone.hole("e5").press("m");
  await phone.page.keyboard.type("e5 d1\n");
  await question.waitFor();
  assert.deepEqual((await phone.state()).played, []);
  await phone.press("Play it anyway");
  await phone.sees("The blocker is ringed.");
  const [ring, peg] = [await phone.page.locator(".highlight").boundingBox(), await phone.hole("d1").boundingBox()];
  assert.ok(Math.hypot(ring.x - peg.x, ring.y - peg.y) < peg.width / 4);
  const card = await phone.page.locator(".result").boundingBox();
  assert.ok(card.y + card.height < peg.y, "the result's card leaves the blocker in sight");
});

scenario("on a desktop the list of moves ends on the last one when the game does", async ({ server, open }) => {
  const game = await server.create(SHARED);
  for (let ply = 0; ply < 50; ply++) await server.move(game, greedyMove(await server.state(game.id)));
  const desktop = await open(DESKTOP);
  await desktop.host(game);
  await server.act(game, "resign");
  await desktop.button("Rematch").waitFor();
  const isUncovered = (move) => {
    const { x, y, width, height } = move.getBoundingClientRect();
    return move.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await until("the last move", () => desktop.page.locator(".move-list li").last().evaluate(isUncovered));
});

scenario("Undo and Hint wait while an earlier move is shown", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(ALONE));
  await phone.move("d1-e5");
  await until("the reply", async () => (await phone.myTurn()).played.length === 2);
  await phone.press("Starting position");
  await phone.sees("Move 0 of 2");
  assert.deepEqual([await phone.offers("Undo"), await phone.offers("Hint")], [false, false]);
  await phone.press("Undo", { force: true });
  await phone.isTold("This is an earlier position.");
  await phone.sees("Move 0 of 2");
  assert.equal((await phone.state()).played.length, 2);
});

scenario("the board's turning and a hint outlast a reload and a change of language", async ({ server, open }) => {
  const desktop = await open(DESKTOP);
  const { page } = desktop;
  await desktop.host(await server.create(ALONE));
  await desktop.myTurn();
  await desktop.press("Hint");
  await desktop.sees(/^Follow the arrow/);
  await desktop.openTab("More");
  await desktop.press("Turn the board");
  async function isAsLeft(words) {
    await desktop.sees(words);
    await page.locator(".marks:not(.hovered) .arrow").first().waitFor();
    assert.ok((await desktop.centre("a1")).y < (await desktop.centre("q1")).y);
  }
  await page.reload();
  await isAsLeft(/^Follow the arrow/);
  await page.getByLabel("Language").selectOption("sv");
  await isAsLeft(/^Följ pilen/);
});
