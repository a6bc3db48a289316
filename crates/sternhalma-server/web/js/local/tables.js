// Takes each call about a game through its steps: read the game, let the table decide, store, and tell every tab.
import { Runner } from "./runner.js";
import { keepGames, readGame, readStored, unsaved, writeGames } from "./store.js";

/** @import { Answer, Call, SavedGame } from "./types.js" */

/** For calls that take a moment. Searches have their own worker, so that a tap never waits for one. */
export const quick = new Runner();
export const searcher = new Runner();

/** @type {Map<string, number>} Since when each game has been on the screen. Its clock runs only then. */
export const shownSince = new Map();

/** @type {Map<string, string>} The id under which this tab's line of a game was stored, when another tab's had its place. */
export const forks = new Map();

const RETRY_MS = 3000;
let retryTimer = 0;

const changes = new EventTarget();
const otherTabs = openChannel();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** A browser that blocks storage may refuse this too, and then tabs share no game. */
function openChannel() {
  try {
    const channel = new BroadcastChannel("sternhalma.changes");
    channel.onmessage = ({ data }) => changes.dispatchEvent(new Event(data));
    return channel;
  } catch {
    return undefined;
  }
}

/** @param {string} id */
export function announceChange(id) {
  changes.dispatchEvent(new Event(id));
  otherTabs?.postMessage(id);
}

/**
 * @param {string} id
 * @param {() => void} listener Called when this tab or another has changed the game.
 * @param {AbortSignal} signal
 */
export const onChange = (id, listener, signal) => changes.addEventListener(id, listener, { signal });

/**
 * A call that changes nothing.
 * @param {Runner} runner
 * @param {string[]} ids
 * @param {Call} call
 */
export async function ask(runner, ids, call) {
  const games = (await Promise.all(ids.map(readGame))).flatMap((entry) => entry?.game ?? []);
  return runner.call({ ...call, games, upSince: shownSince.get(ids[0]) });
}

/**
 * If another tab stores a change first, the table decides again, on the game as that left it.
 * @param {string | undefined} id
 * @param {Call} call
 * @returns {Promise<Answer>}
 */
async function decideAndStore(id, call) {
  const entry = id ? await readGame(id) : undefined;
  const answer = await quick.call({ ...call, games: entry ? [entry.game] : [], upSince: shownSince.get(id ?? "") });
  if (answer.changed.length === 0) return answer;
  const entries = answer.changed.map((game) => ({ game, revision: game.table.id === id ? (entry?.revision ?? 0) : 0 }));
  if (!(await keepGames(entries))) return decideAndStore(id, call);
  guardUnsaved();
  if (id) announceChange(id);
  return answer;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/**
 * A call that may change a game, or make one.
 * @param {string | undefined} id
 * @param {Call} call
 */
export const perform = (id, call) => inTurn(() => decideAndStore(id, call));

/**
 * The module says how a game from elsewhere can be stored so as to replace no move. Of a damaged one it says nothing.
 * @param {SavedGame} game It need not have been checked.
 * @returns {Promise<{id: string, revision: number, merged?: "known" | {new: SavedGame} | {forked: SavedGame}}>}
 */
export async function decideMerge(game) {
  const id = String(game?.table?.id);
  const ours = await readStored(id);
  const { status, body } = await quick.call({ action: "merge", games: ours ? [game, ours.game] : [game] });
  return { id, revision: ours?.revision ?? 0, merged: status === 200 ? JSON.parse(body) : undefined };
}

/**
 * @param {SavedGame} game
 * @returns {Promise<{outcome: "new" | "known" | "forked" | "damaged", id: string}>}
 */
export async function mergeGame(game) {
  const { id, revision, merged } = await decideMerge(game);
  if (!merged) return { outcome: "damaged", id };
  if (merged === "known") return { outcome: merged, id };
  if ("forked" in merged) {
    const fork = await mergeGame(merged.forked);
    return fork.outcome === "new" ? { ...fork, outcome: "forked" } : fork;
  }
  if (!(await writeGames([{ game: merged.new, revision }]))) return mergeGame(game);
  announceChange(id);
  return { outcome: "new", id };
}

async function storeUnsaved() {
  for (const [id, entry] of unsaved) {
    const storedAs = (await writeGames([entry])) ? id : (await mergeGame(entry.game)).id;
    if (storedAs !== id) forks.set(id, storedAs);
    unsaved.delete(id);
    announceChange(id);
  }
}

/** @param {BeforeUnloadEvent} event */
const askBeforeLeaving = (event) => event.preventDefault();

/** While a game is only in memory, this tries to store it, and asks before the tab closes. */
function guardUnsaved() {
  clearTimeout(retryTimer);
  if (unsaved.size === 0) return removeEventListener("beforeunload", askBeforeLeaving);
  addEventListener("beforeunload", askBeforeLeaving);
  retryTimer = setTimeout(() => inTurn(storeUnsaved).then(guardUnsaved, guardUnsaved), RETRY_MS);
}
