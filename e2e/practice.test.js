import assert from "node:assert/strict";
import { TASKS } from "../crates/sternhalma-server/web/js/learn/tasks.js";
import { audit } from "./support/audit.js";
import { PHONE } from "./support/browser.js";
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
  await phone.tap("d1");
  await play(phone, "c1-e5");
  await phone.sees("That was a hop");

  const praises = ["That is a step", "any colour", "Four hops", "never leave it", "Ten pegs home", "does not pay"];
  for (const [index, { answer, position }] of TASKS.entries()) {
    await until("the task's position", () => phone.shows(position));
    await play(phone, answer);
    await phone.sees(praises[index]);
    await phone.hears(praises[index]);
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
  await phone.sees(`on ${chain.solution[0].split("-")[0]}.`);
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
  await phone.page.getByRole("link", { name: `${chain.number}: the longest chain, solved` }).waitFor();
  await audit(phone, "the puzzles");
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
    for (const route of daily.solution.slice(0, daily.kind === "finish" ? undefined : 1)) {
      const before = String(await phone.holesWith("data-peg"));
      await play(phone, route);
      await until("the move to be shown", async () => String(await phone.holesWith("data-peg")) !== before);
    }
    await phone.sees("Solved!");
    await follow(phone, "Puzzles");
    await page.getByRole("link", { name: "Solved", exact: true }).waitFor();
  },
);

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
