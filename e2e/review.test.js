// What a review says of moves that a computer made, of draws, and of games lost by small steps.
import assert from "node:assert/strict";
import { audit } from "./support/audit.js";
import { ONE_MOVE_FROM_WINNING, lostGame } from "./support/strategy.js";
import { scenario } from "./support/suite.js";

scenario("a move that a computer made for a person is not held against them", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({
    seats: ["human", "human"],
    names: ["Ada", "Mei"],
    position: ONE_MOVE_FROM_WINNING,
  });
  await server.act(game, "seats/1/computer");
  await server.nextChoice(game.id);
  await phone.visit(`/g/${game.id}/review`);
  await phone.sees("There was no error worth a second look.");
  await phone.press("Starting position");
  await phone.sees("A computer made this move for Ada.");
  assert.equal(await phone.page.locator(".move-list .verdict").count(), 0);
  assert.equal(await phone.offers("Try again"), false);
});

scenario("a drawn game ends on the chance of a draw", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({ seats: ["human", "human"] });
  await server.move(game, "d1-e5");
  await server.act(game, "offers", { kind: "draw" });
  await phone.visit(`/g/${game.id}/review`);
  await phone.page.getByRole("row", { name: "Draw 100%" }).waitFor();
  await phone.page.getByText("The graph as a table").click();
  await phone.page.getByRole("row", { name: "1 0% 0% 100%" }).waitFor();
  await audit(phone, "a drawn game's review");
});

scenario("a game lost by small steps is told so", async ({ server, open }) => {
  const phone = await open();
  const game = await server.create({ seats: ["human", "human"], hints: true });
  const moves = ["d1-e5", "n1-m5", "d2-e6", "n2-m6"];
  for (const move of moves) await server.move(game, move);
  const remark = { code: "quiet" };
  const json = {
    status: "complete",
    total: 4,
    moves: moves.map((route, ply) => ({
      corner: ply % 2 ? 4 : 1,
      route,
      best: route,
      verdict: "good",
      loss: 0.2,
      remark,
    })),
    chances: [0.5, 0.48, 0.4, 0.2, 0.04].map((chance) => ({ 1: chance, 4: 1 - chance })),
    accuracy: {},
    moments: [],
    declines: [{ corner: 1, from: 1, to: 4, loss: 0.4 }],
  };
  await phone.page.route("**/api/games/*/review", (route) => route.fulfill({ json }));
  await phone.visit(`/g/${game.id}/review`);
  await phone.sees(
    "The chance fell from 48% to 4%, with no one mistake to blame. Together, those moves lost 0.4 moves.",
  );
  await audit(phone, "a decline");
  await phone.page.getByRole("button", { name: "Moves 2 to 4, Red" }).click();
  await phone.sees("Move 2: Good");
});

scenario("the same move tried again gets the review's own verdict", async ({ server, open }) => {
  const phone = await open();
  const asked = [];
  phone.page.on("request", (request) => request.url().endsWith("/judgements") && asked.push(request.url()));
  await phone.visit(`/g/${(await lostGame(server)).id}/review`);
  await phone.press("Go through the key moments");
  await phone.press("Try again");
  await phone.sees("Find a better move");
  await phone.tap("m5");
  await phone.tap("l4");
  await phone.sees("There is a better one");
  assert.deepEqual(asked, []);
});
