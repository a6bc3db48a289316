// A game and its variations, as the host lists them. A move is known by its place in the list.
import { endsOf } from "../game/moves.js";

/** @import { TreeMove } from "../../protocol.js" */
/** @typedef {number | undefined} Node A move, or with none the starting position. */

/**
 * The moves that follow each node. One that goes on with the node's own line comes first.
 * @param {TreeMove[]} moves
 */
export function childrenIn(moves) {
  /** @type {Map<Node, number[]>} */
  const children = new Map([[undefined, []]]);
  moves.forEach(({ parent, branches }, index) => {
    children.set(index, []);
    children.get(parent ?? undefined)?.[branches ? "push" : "unshift"](index);
  });
  return (/** @type {Node} */ node) => children.get(node) ?? [];
}

/**
 * The moves that lead to a node.
 * @param {TreeMove[]} moves
 * @param {Node} node
 */
export function pathTo(moves, node) {
  const path = [];
  for (let at = node; at !== undefined; at = moves[at].parent ?? undefined) path.push(at);
  return path.reverse();
}

/**
 * Those moves, and the rest of the node's line.
 * @param {TreeMove[]} moves
 * @param {Node} node
 */
export function lineThrough(moves, node) {
  const [line, childrenOf] = [pathTo(moves, node), childrenIn(moves)];
  for (let [next] = childrenOf(node); next !== undefined && !moves[next].branches; [next] = childrenOf(next)) {
    line.push(next);
  }
  return line;
}

/**
 * Finds a move after a node, or adds it.
 * @param {TreeMove[]} moves
 * @param {Node} parent
 * @param {string} route
 * @param {boolean} [isEnd] Whether the parent's line must not get longer.
 */
export function addMove(moves, parent, route, isEnd = false) {
  const siblings = moves.filter((move) => (move.parent ?? undefined) === parent);
  const known = siblings.filter((move) => endsOf(move.route) === endsOf(route));
  if (known.length > 0) return moves.indexOf(known.find(({ branches }) => !branches) ?? known[0]);
  return moves.push({ parent, route, branches: isEnd || siblings.some(({ branches }) => !branches) }) - 1;
}

/**
 * Makes the moves that lead to a node the game's own.
 * @param {TreeMove[]} moves
 * @param {Node} node
 */
export function promote(moves, node) {
  const childrenOf = childrenIn(moves);
  for (const own of pathTo(moves, node)) {
    for (const sibling of childrenOf(moves[own].parent ?? undefined)) moves[sibling].branches = sibling !== own;
  }
}

/**
 * Takes out a move and all that follows it. The first variation there takes its place.
 * @param {TreeMove[]} moves
 * @param {number} node
 */
export function cut(moves, node) {
  const heir = childrenIn(moves)(moves[node].parent ?? undefined)[1];
  if (heir !== undefined && !moves[node].branches) moves[heir].branches = false;
  /** @type {Map<Node, Node>} The new place of each node that stays. */
  const places = new Map([[undefined, undefined]]);
  for (const [index, move] of moves.splice(0).entries()) {
    const parent = move.parent ?? undefined;
    if (index === node || !places.has(parent)) continue;
    move.parent = places.get(parent);
    places.set(index, moves.push(move) - 1);
  }
}
