// The ways that a peg can go on hopping. They are pieced together from the hops that the board was handed.
import { stepsBetween } from "./geometry.js";

/** @import { Move } from "./types.js" */
/** @typedef {[from: string, to: string][]} Hops */

/**
 * Whether a move crosses pegs.
 * @param {Move} move
 */
export const isHop = ({ route, swap }) => !swap && stepsBetween(route[0], route[1]) > 1;

/**
 * Every hop that a peg can make, at any point of a chain.
 * @param {string} peg
 * @param {Move[]} moves
 * @param {string[][]} detours
 * @returns {Hops}
 */
export function hopsOf(peg, moves, detours) {
  const chains = moves.filter((move) => move.route[0] === peg && isHop(move)).map(({ route }) => route);
  const others = detours.filter(([own]) => own === peg).map(([, ...ends]) => ends);
  return [...chains, ...others].flatMap((route) =>
    route.slice(1).map((to, leg) => /** @type {Hops[0]} */ ([route[leg], to])),
  );
}

/**
 * The holes that a chain can still reach without crossing its own path, each with the whole route to it.
 * @param {string[]} path
 * @param {Hops} hops
 * @returns {Map<string, string[]>}
 */
export function waysOn(path, hops) {
  const end = path[path.length - 1];
  const ways = new Map([[end, path]]);
  // A map's loop also visits what is added to it meanwhile.
  for (const [hole, route] of ways) {
    for (const [from, to] of hops)
      if (from === hole && !ways.has(to) && !path.includes(to)) ways.set(to, [...route, to]);
  }
  ways.delete(end);
  return ways;
}
