// The games in this browser, on their way to a backup and back.
import { listGames, readGame, writeGames } from "./store.js";
import { announceChange, quick } from "./tables.js";

/** @import { SavedGame } from "./types.js" */

export async function allGames() {
  const entries = await Promise.all((await listGames()).map(readGame));
  return entries.flatMap((entry) => entry?.game ?? []);
}

/**
 * It never replaces moves that were made here: the module decides. It rejects if the game cannot be stored.
 * @param {SavedGame} game As a file has it, unchecked.
 * @returns {Promise<"new" | "known" | "damaged">}
 */
export async function addGame(game) {
  const ours = await readGame(String(game?.table?.id));
  const { status, body } = await quick.call({ action: "merge", games: ours ? [game, ours.game] : [game] });
  if (status !== 200) return "damaged";
  /** @type {"known" | {new: SavedGame} | {forked: SavedGame}} */
  const merged = JSON.parse(body);
  if (merged === "known") return merged;
  if ("forked" in merged) return addGame(merged.forked);
  if (ours?.trouble) throw new DOMException("the game here is not stored", "QuotaExceededError");
  if (!(await writeGames([{ game: merged.new, revision: ours?.revision ?? 0 }]))) return addGame(game);
  announceChange(merged.new.table.id);
  return "new";
}
