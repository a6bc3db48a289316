// The games in which this browser has a part, wherever they are kept, and how they stand.
import { hasServer } from "../build.js";
import { scoreLadder } from "../ladder.js";
import { Refused, fetchSummaries } from "../network.js";
import { noteGame, savedGame, savedGames, tokensFor } from "../storage.js";
import { carryTokens, heldCorners } from "../tokens.js";
import { localGames } from "../transport.js";

/** @import { Summary } from "../../protocol.js" */
/** @typedef {import("../storage.js").SavedGame & {id: string}} Known */

/**
 * Each list has the latest first, and includes those that the player has deleted.
 * @param {(error: unknown) => void} onError Called if this browser's own games cannot be read.
 * @returns {Promise<{games: Known[], areLocal: boolean}[]>}
 */
export async function gamesByHost(onError) {
  const local = (await localGames().catch(() => onError(new Refused(0, { code: "not_read" })))) ?? [];
  const isLocal = new Set(local);
  return [
    { games: local.map((id) => ({ id, ...savedGame(id) })), areLocal: true },
    { games: hasServer ? savedGames().filter(({ id }) => !isLocal.has(id)) : [], areLocal: false },
  ];
}

/**
 * A game may have ended, or its rematch begun, after its page was closed. This takes note of both.
 * @param {string[]} ids
 * @param {boolean} areLocal
 * @returns {Promise<Summary[]>} Any rematches that this browser did not know of come first.
 */
export async function summarise(ids, areLocal) {
  if (ids.length === 0) return [];
  const { games } = await fetchSummaries(
    ids.map((id) => ({ id, tokens: tokensFor(id) })),
    areLocal,
  );
  const found = [];
  for (const game of games) {
    const { id, over, rematch, you } = game;
    if (over !== Boolean(savedGame(id).over)) noteGame(id, { over });
    scoreLadder(game);
    if (areLocal || !rematch || !(you.host || heldCorners(you).length > 0)) continue;
    if (savedGame(rematch).tokens.length === 0) found.push(rematch);
    carryTokens(id, rematch);
  }
  return [...(await summarise(found, areLocal)), ...games];
}
