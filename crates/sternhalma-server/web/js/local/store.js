// The games that are played in this browser. One that cannot be stored lasts in memory, until it can be.
import { hasOpened, resultOf, transact } from "./database.js";

/** @import { SavedGame, SavedReview } from "./types.js" */
/** @typedef {"full" | "blocked"} Trouble */
/** @typedef {{game: SavedGame, revision: number, trouble?: Trouble}} Entry Without a stored game, the revision is 0. */

/** @type {Map<string, Entry>} Each has the revision of the stored game that it goes on from. */
export const unsaved = new Map();
/** @type {Entry | undefined} So that play goes on if the storage goes away. */
let latest;

export const isOpen = () => transact("games", "readonly", async () => true).catch(() => false);

/**
 * @param {string} id
 * @returns {Promise<Entry | undefined>}
 */
export const readStored = (id) => transact("games", "readonly", (games) => resultOf(games.get(id)));

/** @returns {Promise<string[]>} The latest first. */
async function listStored() {
  const ids = await transact("games", "readonly", (games) => resultOf(games.index("updated").getAllKeys()));
  return ids.reverse().map(String);
}

/**
 * Storage that is blocked holds no game. Any other failure to read must not pass for that.
 * @param {unknown} error
 */
const nothingIfBlocked = (error) => (hasOpened() ? Promise.reject(error) : undefined);

/** @param {string} id */
export async function readGame(id) {
  /** @param {unknown} error */
  const recall = (error) => (latest?.game.table.id === id ? latest : nothingIfBlocked(error));
  const entry = unsaved.get(id) ?? (await readStored(id).catch(recall));
  latest = entry ?? latest;
  return entry;
}

/** @param {string} id */
export const hasGame = async (id) => Boolean(await readGame(id).catch(() => undefined));

export const listGames = async () => [
  ...new Set([...unsaved.keys(), ...((await listStored().catch(nothingIfBlocked)) ?? [])]),
];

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
      // Moves that were never stored must not give way to another tab's.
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
