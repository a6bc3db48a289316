// Many of this browser's games at once: into a backup, out of one, or away for good.
import { resultOf, transact } from "./database.js";
import { unsaved, writeGames } from "./store.js";
import { announceChange, decideMerge, mergeGame } from "./tables.js";

/** @import { Entry } from "./store.js" */
/** @import { SavedGame } from "./types.js" */

/** Each write waits for the disk, so new games are stored this many at a time. */
const BATCH = 100;

/** `isWhole` is false if the storage could not be read. */
export async function allGames() {
  /** @type {Entry[] | undefined} */
  const stored = await transact("games", "readonly", (games) => resultOf(games.getAll())).catch(() => undefined);
  const entries = [...unsaved.values(), ...(stored ?? []).filter(({ game }) => !unsaved.has(game.table.id))];
  const games = entries.map(({ game }) => game).sort((a, b) => b.table.updated - a.table.updated);
  return { games, isWhole: Boolean(stored) };
}

/** @param {unknown} error Only a failure of the storage is not the game's own fault. */
const asDamaged = (error) => (error instanceof DOMException ? Promise.reject(error) : undefined);

/**
 * Stores those that are plainly new in one write. The rest, and all if another tab gets in first, go one by one.
 * @param {SavedGame[]} games
 */
async function mergeBatch(games) {
  const decisions = await Promise.all(games.map((game) => decideMerge(game).catch(asDamaged)));
  /** @type {Map<string, Entry & {index: number}>} */
  const fresh = new Map();
  for (const [index, { id = "", merged, revision } = {}] of decisions.entries()) {
    if (typeof merged === "object" && "new" in merged && revision === 0 && !fresh.has(id)) {
      fresh.set(id, { game: merged.new, revision, index });
    }
  }
  const areStored = fresh.size > 0 && (await writeGames([...fresh.values()]));
  const results = [];
  for (const [index, decision] of decisions.entries()) {
    const id = decision?.id ?? "";
    if (!decision?.merged) results.push({ outcome: /** @type {const} */ ("damaged"), id });
    else if (decision.merged === "known") results.push({ outcome: decision.merged, id });
    else if (areStored && fresh.get(id)?.index === index) results.push({ outcome: /** @type {const} */ ("new"), id });
    else results.push(await mergeGame(games[index]));
  }
  return results;
}

/**
 * @param {SavedGame[]} games They need not have been checked.
 * @returns What came of each, and under which id it is stored.
 */
export async function mergeGames(games) {
  const results = [];
  for (let from = 0; from < games.length; from += BATCH) {
    results.push(...(await mergeBatch(games.slice(from, from + BATCH))));
  }
  return results;
}

/** @param {string[]} ids */
export async function deleteGames(ids) {
  for (const id of ids) unsaved.delete(id);
  for (const name of /** @type {const} */ (["reviews", "summaries", "games"])) {
    await transact(name, "readwrite", async (store) => ids.forEach((id) => store.delete(id)));
  }
  ids.forEach(announceChange);
}
