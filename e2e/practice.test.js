import assert from "node:assert/strict";
import { TASKS } from "../crates/sternhalma-server/web/js/learn/tasks.js";
import { audit } from "./support/audit.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

/** Any shortest game of solitaire. */
const PAR_GAME = `d4-e8 b2-f7 c1-g7 g7-h7 a1-i7 c3-g7 d3-j7 j7-k7 b1-l7 d1-j7 e8-e7 c2-m8 h7-n3 n3-o2 f7-p1 d2-n3
  e7-f7 n3-n2 f7-n1 g7-h7 h7-n3 k7-q1 i7-o1 j7-k7 k7-o3 l7-p2 m8-n4`.split(/\s+/);

async function play(device, route) {
  const holes = route.split("-");
  await until("the board to take a move", () => device.mayMove());
  await device.tap(holes[0]);
  await device.tap(holes.at(-1));
}

async function solve(device, { kind, solution }) {
  for (const route of solution.slice(0, kind === "finish" ? undefined : 1)) {
    const before = String(await device.holesWith("data-peg"));
    await play(device, route);
    await until("the move to be shown", async () => String(await device.holesWith("data-peg")) !== before);
  }
  await device.sees("Solved!");
}

const follow = (device, name) => device.page.getByRole("link", { name, exact: true }).click();

async function firstPuzzle(server, kind, grade) {
  const { puzzles } = await server.call("/api/puzzles");
  const { number } = puzzles.find((entry) => entry.kind === kind && entry.grade === grade);
  return server.call(`/api/puzzles/${number}`);
}

scenario("the lesson leads from a first step to a first game", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await follow(phone, "Learn to play");
  await phone.sees("Take a step");
  await audit(phone, "lesson");
  await play(phone, "d1-h5");
  await phone.sees("No step or chain of hops leads from d1 to h5.");
  assert.deepEqual(await phone.targets(), [], "the peg has been put down");
  await play(phone, "c1-e5");
  await phone.sees("That was a hop");

  const praises = ["That is a step", "any colour", "Four hops", "never leave it", "Ten pegs home", "does not pay"];
  for (const [index, { answer, position }] of TASKS.entries()) {
    await until("the task's position", () => phone.shows(position));
    await play(phone, answer);
    await phone.sees(praises[index]);
    await phone.hears(praises[index]);
    await phone.isSteady();
    await phone.page.keyboard.press("Enter");
  }
  await phone.sees("You are ready");
  assert.equal(await phone.page.getByRole("button", { name: /, done$/ }).count(), TASKS.length);
  await audit(phone, "the lesson's end");
  await phone.press("Play a game");
  assert.equal((await phone.state()).seats.length, 2);
});

scenario("a puzzle can be failed, hinted at and solved, and is remembered", async ({ server, open }) => {
  const phone = await open({ ...PHONE, colorScheme: "dark" });
  const chain = await firstPuzzle(server, "chain", "hard");
  const { routes } = await server.call("/api/lines", { position: chain.position });
  await phone.visit(`/puzzles/${chain.number}`);
  await play(
    phone,
    routes.find((route) => route.split("-").length === 3),
  );
  await phone.sees("That move takes only 2 hops.");
  await audit(phone, "a failed puzzle");
  await phone.press("Try again");
  await phone.press("Hint");
  await phone.hears(`on ${chain.solution[0].split("-")[0]} is ringed.`);
  await phone.page.keyboard.press("Shift+Tab");
  await phone.page.keyboard.press("m");
  await phone.page.keyboard.type(`${chain.solution[0]}\n`);
  await phone.sees(`Solved! ${chain.target} hops`);

  await follow(phone, "Next puzzle");
  const finish = await server.call(`/api/puzzles/${chain.number + 1}`);
  await phone.sees(`Finish in ${finish.target}`);
  for (const [index, route] of finish.solution.entries()) {
    await play(phone, route);
    await phone.sees(index + 1 < finish.target ? `${finish.target - index - 1} move` : "Solved!");
  }

  await follow(phone, "Puzzles");
  await phone.page.reload();
  await phone.page.getByText("2 of 120").click();
  const solved = phone.page.getByRole("link", { name: `${chain.number}: the longest chain, solved` });
  await solved.waitFor();
  await audit(phone, "the puzzles");
  await solved.click();
  await phone.page.locator(".headline").getByText("Solved").waitFor();
  await phone.visit("/puzzles/1");
  assert.equal(await phone.page.locator(".headline").getByText("Solved").isVisible(), false);
});

scenario(
  "each day has its own puzzle, and a solution that is only watched is not counted",
  async ({ server, open }) => {
    const phone = await open();
    const { page } = phone;
    const openDaily = async (date) => {
      await page.clock.setFixedTime(new Date(date));
      const [reply] = await Promise.all([page.waitForResponse(/puzzles\/\d+$/), phone.visit("/puzzles/daily")]);
      return server.call(new URL(reply.url()).pathname);
    };
    const yesterday = await openDaily("2030-03-01T23:00");
    await phone.press("Solution");
    await phone.button("Try again").waitFor();
    await follow(phone, "Puzzles");
    await phone.sees("Solve it");
    await page.getByRole("img", { name: "Today’s puzzle" }).click();
    await phone.button("Solution").waitFor();

    const daily = await openDaily("2030-03-02T01:00");
    assert.notEqual(daily.number, yesterday.number);
    await solve(phone, daily);
    await follow(phone, "Puzzles");
    await page.getByRole("link", { name: "Solved", exact: true }).waitFor();
  },
);

scenario(
  "a chain puzzle that gives no help shows its hints, and nothing under the pointer",
  async ({ server, open }) => {
    const desk = await open(DESKTOP);
    const { solution } = await server.call("/api/puzzles/121");
    const holes = solution[0].split("-");
    const drawn = (mark) => desk.page.locator(`.board ${mark}`).filter({ visible: true }).count();
    await desk.visit("/puzzles/121");
    await desk.tap(holes[0]);
    await desk.hole(holes.at(-1)).hover();
    assert.equal(await drawn(".arrow"), 0);
    const dotted = (hole) =>
      ["::before", "::after"]
        .map((part) => getComputedStyle(hole, part))
        .some(({ content, display }) => content !== "none" && display !== "none");
    assert.equal(await desk.hole(holes.at(-1)).evaluate(dotted), false);
    await desk.press("Hint");
    await desk.sees("Move the ringed peg.");
    assert.deepEqual([await drawn(".highlight"), await drawn(".arrow")], [1, 0]);
    await desk.press("Hint");
    await desk.sees("Follow the arrow.");
    assert.equal(await drawn(".arrow"), 1);
  },
);

scenario("a hint goes on from any move that is right, and takes back one that is not", async ({ server, open }) => {
  const phone = await open();
  const { position, solution } = await server.call("/api/puzzles/17");
  assert.ok(!solution[0].startsWith("l5"), "l5-n4 is not the known solution's first move");
  await phone.visit("/puzzles/17");
  await play(phone, "l5-n4");
  await phone.sees("2 moves left.");
  await phone.press("Hint");
  await phone.sees(/^Move the ringed peg\.$/);
  assert.equal(await phone.hole("l5").getAttribute("data-peg"), null);

  await phone.press("Undo");
  await until("the start", () => phone.shows(position));
  await play(phone, "l5-k5");
  await phone.sees("2 moves left.");
  await phone.press("Hint");
  await phone.sees("That way was too slow.");
  assert.ok(await phone.shows(position));
});

scenario("the daily puzzle keeps a streak, which a missed day ends", async ({ server, open }) => {
  const phone = await open();
  const { page } = phone;
  const onDay = (day) => page.clock.setSystemTime(new Date(2030, 2, day, 12));
  // This is all that version 0.1.0 kept of it.
  const daily = Date.UTC(2030, 2, 1) / 86_400_000;
  await page.addInitScript((saved) => (localStorage["sternhalma.progress"] ??= saved), JSON.stringify({ daily }));
  await onDay(2);
  const [reply] = await Promise.all([page.waitForResponse(/puzzles\/\d+$/), phone.visit("/puzzles/daily")]);
  await phone.sees("1-day streak");
  await solve(phone, await server.call(new URL(reply.url()).pathname));
  await phone.sees("2-day streak");
  await audit(phone, "a streak");

  await onDay(3);
  await follow(phone, "Puzzles");
  await phone.sees("2-day streak");
  assert.deepEqual(await page.locator(".streak [data-done]").allTextContents(), ["Friday, solved", "Saturday, solved"]);
  await onDay(4);
  await page.reload();
  await phone.sees("Start a streak");
  await phone.sees("Best: 2");
});

scenario("solitaire is scored against par, and the best score is kept", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({ seats: ["human"] });
  const moves = ["d1-e5", "e5-d1", ...PAR_GAME];
  for (const move of moves.slice(0, -1)) await server.move(game, move);
  await phone.host(game);
  await phone.move(moves.at(-1));
  await phone.sees("2 moves over par.");
  await audit(phone, "solitaire");
  await follow(phone, "Sternhalma");
  await phone.press("Solitaire");
  await phone.seesBoard();
  assert.equal(await phone.page.locator(".par").textContent(), "Moves0Par27Your best29");
  assert.equal(await phone.button("Resign").count(), 0);
  const { y, height } = await phone.button("Hint").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, "the tools are in sight");
});
