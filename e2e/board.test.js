import assert from "node:assert/strict";
import { DESKTOP } from "./support/browser.js";
import { home, position } from "./support/strategy.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const SHARED = { seats: ["human", "human"] };

scenario("Play starts a game at once, with the toss shown and one's own corner at the bottom", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.button("Play").waitFor();
  assert.equal(await phone.page.locator("[data-hole], [data-turn]").count(), 0);
  // The coin goes once the computer has moved, which a slow machine could miss by looking for it.
  await phone.page.evaluate(() => {
    const note = () => (window.sawCoin ||= document.querySelector(".toss.coin")?.checkVisibility());
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await phone.press("Play");
  await phone.page.waitForFunction(() => window.sawCoin);
  const { first, seats } = await phone.myTurn();
  await phone.openTab("Moves");
  await phone.sees(`The coin chose ${first === 1 ? "Red" : "Momo"} to start.`);
  assert.deepEqual(
    seats.map(({ kind, level }) => [kind, level]),
    [
      ["human", null],
      ["computer", 2],
    ],
  );
  assert.equal(await phone.page.locator("[data-turn='1'][data-mine] [data-hole]").count(), 121);
  assert.ok((await phone.centre("a1")).y > (await phone.centre("q1")).y);
});

scenario("the toss is announced even if the computer has moved before the page opens", async ({ server, open }) => {
  const game = await until("the computer to win a toss", async () => {
    const game = await server.create({ seats: ["human", "computer:1"], first: undefined });
    return (await server.nextChoice(game.id)).first === 4 && game;
  });
  const phone = await open();
  await phone.host(game);
  await phone.hears("The coin chose Blue to start.");
  await phone.hears("Your turn");
});

scenario("a finger: targets, near misses, and wrong moves explained", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(SHARED));
  const corner = await phone.centre("a1");

  await phone.tap("n1");
  await phone.isTold("That peg is another player’s.");
  await phone.tap("a1");
  await phone.isTold("That peg has nowhere to go");
  await phone.tap("d1");
  assert.deepEqual(await phone.targets(), ["e5", "e6"]);
  await phone.tap("e4");
  await phone.isTold("No step or chain of hops leads from d1 to e4.");

  // Nearer to e4, which the peg cannot reach, than to e5. The board is upside down, so e4 is on the right.
  await phone.tap("e5", { right: 0.65 });
  await phone.hasPlayed("d1-e5");
  await phone.sees("Blue to move");
  await phone.sees("Red stepped from d1 to e5.");
  assert.deepEqual(await phone.centre("a1"), corner, "a shared board stays still");
});

scenario("a slow tap counts once, and closes the keyboard", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(SHARED));
  await phone.myTurn();
  await phone.page.evaluate(() =>
    document.body.appendChild(document.createElement("input")).focus({ preventScroll: true }),
  );
  const touch = await phone.fingers();
  await touch("touchStart", await phone.centre("d1"));
  await phone.page.waitForTimeout(700);
  await touch("touchEnd");
  await phone.page.locator(".peg.lifted").waitFor();
  assert.equal(await phone.page.locator("input:focus").count(), 0);
  await phone.tap("e5");
  await phone.hasPlayed("d1-e5");
});

scenario("a finger can drag a peg without scrolling the page", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(SHARED));
  const touch = await phone.fingers();
  await touch("touchStart", await phone.centre("c1"));
  await touch("touchMove", await phone.centre("d2"));
  await touch("touchMove", await phone.centre("e7"));
  await phone.page.locator(".arrow").waitFor();
  await touch("touchEnd");
  await phone.hasPlayed("c1-e7");
  assert.equal(await phone.page.evaluate(() => scrollY), 0);
});

scenario("a finger that rests on the screen blocks no tap or drag", async ({ server, open }) => {
  const phone = await open();
  await phone.host(await server.create(SHARED));
  await phone.myTurn();
  const touch = await phone.fingers();
  const [thumb, at] = [{ x: 3, y: 380, id: 0 }, async (hole) => ({ ...(await phone.centre(hole)), id: 1 })];
  await touch("touchStart", thumb);
  for (const hole of ["d1", "e5"]) {
    await touch("touchStart", thumb, await at(hole));
    await touch("touchEnd", await at(hole));
  }
  await phone.hasPlayed("d1-e5");
  await phone.myTurn();
  await touch("touchStart", thumb, await at("n1"));
  await touch("touchMove", thumb, await at("m5"));
  await touch("touchEnd", await at("m5"));
  await phone.hasPlayed("d1-e5,n1-m5");
});

scenario("a drag by touch is enough to let sound start", async ({ server, open }) => {
  const phone = await open();
  await phone.page.addInitScript(() => {
    localStorage["sternhalma.preferences"] = "{}";
    AudioContext.prototype.resume = async () => (window.isUnlocked = true);
  });
  await phone.host(await server.create(SHARED));
  await phone.myTurn();
  const touch = await phone.fingers();
  await touch("touchStart", await phone.centre("c1"));
  await touch("touchMove", await phone.centre("e7"));
  await touch("touchEnd");
  await phone.hasPlayed("c1-e7");
  assert.ok(await phone.page.evaluate(() => window.isUnlocked));
});

scenario("a right-click or Esc cancels a drag", async ({ server, open }) => {
  const desktop = await open(DESKTOP);
  const { mouse, keyboard } = desktop.page;
  await desktop.host(await server.create(SHARED));
  await desktop.myTurn();
  const rightClick = () => mouse.down({ button: "right" }).then(() => mouse.up({ button: "right" }));
  for (const cancel of [rightClick, () => keyboard.press("Escape")]) {
    await desktop.hole("d1").hover();
    await mouse.down();
    const { x, y } = await desktop.centre("e5");
    await mouse.move(x, y);
    await desktop.page.locator(".peg.flying").waitFor();
    await cancel();
    await mouse.up();
    assert.equal(await desktop.page.locator(".peg.flying, [data-target]").count(), 0);
  }
  await desktop.move("d2-e7");
  await desktop.hasPlayed("d2-e7");
});

scenario("a mouse: the route shows on hover, and a drag is animated hop by hop", async ({ server, open }) => {
  const game = await server.create({
    ...SHARED,
    position: position({ 1: "a1 b1 b2 c1 c2 c3 d2 e6 g5 i5", 4: home(4) }),
  });
  const desktop = await open({ ...DESKTOP, reducedMotion: "no-preference" });
  const { page } = desktop;
  await desktop.host(game);
  await desktop.tap("d2");
  await desktop.hole("h5").hover();
  await page.locator(".arrow").waitFor();
  assert.equal(await page.locator(".arrow circle").count(), 1, "one stop on the way");

  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.flights = 0;
    Element.prototype.animate = function (...args) {
      window.flights++;
      return animate.apply(this, args);
    };
  });
  await desktop.hole("d2").dragTo(desktop.hole("h5"));
  await desktop.hasPlayed("d2-h5");
  await desktop.sees("Red made 2 hops from d2 to h5.");
  await page.waitForFunction(() => window.flights === 2);
});

scenario("the keys reach all six neighbours, and a move can be typed", async ({ server, open }) => {
  const desktop = await open(DESKTOP);
  const { page } = desktop;
  await desktop.host(await server.create(SHARED));
  assert.equal(await page.locator("[data-hole]:not([tabindex='-1'])").count(), 1);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));

  for (const [key, hole] of Object.entries({
    w: "j6",
    e: "j5",
    a: "i6",
    d: "i4",
    z: "h6",
    x: "h5",
    ArrowLeft: "i6",
    ArrowUp: "j5",
  })) {
    await desktop.hole("i5").focus();
    await page.keyboard.press(key);
    assert.equal(await focused(), `${hole}, empty`);
  }
  await desktop.hole("c1").press("Enter");
  assert.equal(await focused(), "c1, Red peg, Blue’s goal, picked up");
  await page.keyboard.press("n");
  assert.equal(await focused(), "e5, empty, can move here");
  await page.locator(".arrow").waitFor();
  await page.keyboard.press("Escape");
  assert.deepEqual(await desktop.targets(), []);
  await page.keyboard.press("2");
  await desktop.hears("Blue’s pegs are on n1, n2, n3, n4, o1, o2, o3, p1, p2, and q1.");

  await page.keyboard.press("m");
  await page.keyboard.type("D1 E5\n");
  await desktop.hasPlayed("d1-e5");
});

scenario("a peg in its goal cannot leave, and a swap is offered when it is due", async ({ server, open }) => {
  const blocked = position({ 1: "i5 n2 n3 n4 o1 o2 o3 p1 p2 q1", 4: "n1 g1 g2 g3 g4 g5 g6 g7 g8 g9" });
  const phone = await open();
  await phone.host(await server.create({ ...SHARED, rules: "blocking=swap", position: blocked }));
  await phone.sees("You may swap");
  await phone.tap("n4");
  await phone.tap("m9");
  await phone.isTold("That peg is in its goal and cannot leave.");
  await phone.move("i5=n1");
  await phone.sees("Red wins!");
  await phone.sees("Red filled the goal.");

  await phone.host(await server.create({ ...SHARED, rules: "blocking=swap", position: blocked }));
  await phone.myTurn();
  await phone.tap("n1");
  assert.deepEqual(await phone.targets(), ["i5"], "the blocker can be tapped first");
  await phone.tap("i5");
  await phone.hasPlayed("i5=n1");
});

scenario("a forced pass is announced and made", async ({ server, open }) => {
  const walledIn = position({
    1: home(1),
    4: "e5 e6 e7 e8 e9 f4 f5 f6 f7 f8",
    2: "f9 " + home(2).split(" ").slice(0, 9).join(" "),
    5: home(5),
  });
  const game = await server.create({ seats: ["human", "human", "human", "human"], position: walledIn });
  assert.deepEqual((await server.state(game.id)).legal, ["pass"]);
  const phone = await open();
  await phone.host(game);
  await phone.hears("No peg can move, so this turn is passed.");
  await phone.sees("Red had no move, and passed.");
  await phone.hasPlayed("pass");
});

scenario("a coming stall is counted down, and the end names the rule", async ({ server, open }) => {
  const game = await server.create(SHARED);
  const shuffle = ["e5-d1", "n1-m5", "d1-e5", "m5-n1"];
  for (const move of ["d1-e5", "n1-m5", "d2-e6", "m5-n1"]) await server.move(game, move);
  let moves = 0;
  const stallTo = async (rounds) => {
    while (((await server.state(game.id)).stall?.rounds ?? 0) > rounds) await server.move(game, shuffle[moves++ % 4]);
  };
  const phone = await open();
  await stallTo(3);
  await phone.host(game);
  await phone.sees("Red wins in 3 rounds");
  await stallTo(1);
  await phone.sees("Red wins in 1 round,");
  await stallTo(0);
  await phone.sees("After 30 rounds without progress, Red was closest to the goal.");
});
