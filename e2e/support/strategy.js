// How the tests' people play, and the positions that they are given.
import { HOLES, holesOf, opposite, stepsBetween, tipOf } from "../../crates/sternhalma-server/web/js/board/geometry.js";

/** The legal move that gains most ground, favouring the pegs at the back. One left at home could be shut in. */
export function greedyMove({ legal, turn }) {
  const steps = (hole) => stepsBetween(hole, tipOf(opposite(turn)));
  const cost = (hole) => steps(hole) ** 1.5 + 10 * Math.max(0, steps(hole) - 12);
  const gain = (move) => {
    const [from, to] = move.split(/[-=]/);
    return cost(from) - cost(to);
  };
  return legal.toSorted().reduce((best, move) => (gain(move) > gain(best) ? move : best));
}

/** A position's text from each corner's holes, such as `{1: "a1 b1 ...", 4: home(4)}`. */
export function position(pegs, turn = 1) {
  const owner = (hole) => Object.keys(pegs).find((corner) => pegs[corner].split(" ").includes(hole)) ?? ".";
  const rows = [..."abcdefghijklmnopq"].map((row) =>
    HOLES.filter((hole) => hole[0] === row)
      .map(owner)
      .join(""),
  );
  return `${rows.join("/")} ${turn}`;
}

export const home = (corner) => holesOf(corner).join(" ");

/** Corner 1 wins by m5-n1. */
export const ONE_MOVE_FROM_WINNING = position({
  1: "m5 n2 n3 n4 o1 o2 o3 p1 p2 q1",
  4: "g1 g2 g3 g4 g5 g6 g7 g8 g9 g10",
});

/** The same at a table of three. */
export const ONE_MOVE_FROM_WINNING_OF_THREE = position({
  1: "m5 n2 n3 n4 o1 o2 o3 p1 p2 q1",
  3: home(3),
  5: home(5),
});

/** The peg on e7 can hop to g7, i5 and i3, and can reach g7 by way of g5 too. */
export const LADDER = position({ 1: "a1 b1 b2 c1 c2 c3 e7 f6 f7 g6", 4: "h6 i4 n1 n4 o1 o2 o3 p1 p2 q1" });

/** By e5-d1 corner 1 would block the last hole of corner 4's goal, and so lose. */
export const BESIDE_THE_LAST_HOLE = position({
  1: "e5 i1 i2 i3 i4 i5 i6 i7 i8 i9",
  4: "a1 b1 b2 c1 c2 c3 d2 d3 d4 m5",
});

/** Under `corners=pass` the peg on e1 can never move. */
export const STUCK_SOLITAIRE = { rules: "corners=pass", position: position({ 1: "e1 n1 n2 n3 o1 o2 o3 p1 p2 q1" }) };

/** Corner 1 missed that win, and resigned. */
export async function lostGame(server) {
  const game = await server.create({ seats: ["human", "human"], position: ONE_MOVE_FROM_WINNING });
  await server.move(game, "m5-l4");
  await server.call(`/api/games/${game.id}/resign`, { corner: 1 }, game.token);
  return game;
}
