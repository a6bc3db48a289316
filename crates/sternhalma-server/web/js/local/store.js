// The games that are played in this browser. One that cannot be stored lasts in memory, until it can be.
import { resultOf, transact } from "./database.js";

/** @import { SavedGame, SavedReview } from "./types.js" */
/** @typedef {"full" | "blocked"} Trouble */
/** @typedef {{game: SavedGame, revision: number, trouble?: Trouble}} Entry Without a stored game, the revision is 0. */

/** @type {Map<string, Entry>} Each has the revision of the stored game that it goes on from. */
const unsaved = new Map();
/** @type {Entry | undefined} So that play goes on if the storage goes away. */
let latest;

export const hasUnsavedGames = () => unsaved.size > 0;

/** @param {BeforeUnloadEvent} event */
const askBeforeLeaving = (event) => event.preventDefault();

export const isOpen = () => transact("games", "readonly", async () => true).catch(() => false);

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export async function readGame(id) {
  const recall = () => (latest?.game.table.id === id ? latest : undefined);
  const entry =
    unsaved.get(id) ?? (await transact("games", "readonly", (games) => resultOf(games.get(id))).catch(recall));
  latest = entry ?? latest;
  return entry;
}

/** @param {string} id */
export const hasGame = async (id) => Boolean(await readGame(id));

/** @returns {Promise<string[]>} The latest first. */
export async function listGames() {
  const stored = await transact("games", "readonly", (games) => resultOf(games.index("updated").getAllKeys())).catch(
    () => [],
  );
  return [...new Set([...unsaved.keys(), ...stored.reverse().map(String)])];
}

/**
 * Stores all of these, or none if another tab has changed one since its revision.
 * @param {Entry[]} entries
 */
export function writeGames(entries) {
  return transact("games", "readwrite", async (games) => {
    const stored = await Promise.all(entries.map(({ game }) => resultOf(games.get(game.table.id))));
    if (entries.some(({ revision }, index) => revision !== (stored[index]?.revision ?? 0))) return false;
    for (const { game, revision } of entries) games.put({ game, revision: revision + 1 });
    return true;
  });
}

/**
 * Like `writeGames`, but what cannot be stored is kept.
 * @param {Entry[]} entries
 */
export async function keepGames(entries) {
  /** @type {Trouble | undefined} */
  let trouble;
  try {
    if (!(await writeGames(entries))) {
      // Neither tab's moves may replace the other's, so these stay where they are.
      trouble = unsaved.get(entries[0].game.table.id)?.trouble;
      if (!trouble) return false;
    }
  } catch (error) {
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  for (const entry of entries) {
    if (trouble) unsaved.set(entry.game.table.id, { ...entry, trouble });
    else unsaved.delete(entry.game.table.id);
  }
  if (hasUnsavedGames()) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  return true;
}

/**
 * @param {string} id
 * @returns {Promise<SavedReview | undefined>}
 */
export const readReview = (id) =>
  transact("reviews", "readonly", (reviews) => resultOf(reviews.get(id))).catch(() => undefined);

/**
 * @param {string} id
 * @param {SavedReview} review
 */
export const writeReview = (id, review) =>
  transact("reviews", "readwrite", (reviews) => resultOf(reviews.put(review, id)));
