// Takes each call about a game through its steps: read the game, let the table decide, store, and tell every tab.
import { Runner } from "./runner.js";
import { keepGames, readGame } from "./store.js";

/** @import { Answer, Call } from "./types.js" */

/** For calls that take a moment. Searches have their own worker, so that a tap never waits for one. */
export const quick = new Runner();
export const searcher = new Runner();

/** @type {Map<string, number>} Since when each game has been on the screen. Its clock runs only then. */
export const shownSince = new Map();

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
  if (id) announceChange(id);
  return answer;
}

/**
 * A call that may change a game, or make one.
 * @param {string | undefined} id
 * @param {Call} call
 */
export function perform(id, call) {
  const answer = queue.then(() => decideAndStore(id, call));
  queue = answer.catch(() => {});
  return answer;
}
