// All of the player's games. Their summaries are cached, so a visit asks only about those that may have changed.
import { gamesByHost, summarise } from "../home/summaries.js";
import { load } from "../load.js";
import { resultOf, transact } from "../local/database.js";
import { Refused } from "../network.js";
import { forgetGame, noteGame, savedGame } from "../storage.js";
import { describe, digest } from "./entry.js";

/** @import { Known } from "../home/summaries.js" */
/** @import { Digest, Entry } from "./entry.js" */
/** @typedef {{id: string, at: number, game?: Digest}} Cached With no game, its host did not have it at that time. */

/** The most that a server answers for at once. */
const BATCH = 100;
const RETRY_MS = 1000;
/** After this long a missing game is asked for again, and nobody is about to undo a deletion. */
const HOUR_MS = 3_600_000;

/** Without the cache the library is only slower. @returns {Promise<Cached[]>} */
const readCache = () => transact("summaries", "readonly", (store) => resultOf(store.getAll())).catch(() => []);

/** @param {Cached[]} batch */
const writeCache = (batch) =>
  transact("summaries", "readwrite", async (store) => batch.forEach((it) => store.put(it))).catch(() => {});

/**
 * Those that have been opened since they were cached, and the latest that others may have played on in.
 * @param {Known[]} games
 * @param {Map<string, Cached>} cache
 */
function outdated(games, cache) {
  const unfinished = games.filter(({ id }) => cache.get(id)?.game?.over === false).slice(0, BATCH);
  const changed = games.filter(({ id, visited }) => {
    const cached = cache.get(id);
    return !cached || cached.at <= visited || (!cached.game && Date.now() - cached.at > HOUR_MS);
  });
  return [...new Set([...unfinished, ...changed].map(({ id }) => id))];
}

/** @param {string[]} ids Games in this browser. Any that has been opened again meanwhile stays. */
async function erase(ids) {
  if (ids.length === 0) return;
  const { deleteGames } = await load(() => import("../local/transfer.js"));
  const doomed = ids.filter((id) => savedGame(id).removed);
  await deleteGames(doomed);
  doomed.forEach(forgetGame);
}

export class Shelf {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Set<string>} Games in this browser that are to be erased when the player leaves. */
  #doomed = new Set();
  /** How many games have yet to be read. */
  unread = 0;
  isLoading = true;
  #listener;
  #signal;

  /**
   * @param {{onChange: () => void, onError: (error: unknown) => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#signal = signal;
    // What fails here is tried again on a later visit.
    signal.addEventListener("abort", () => Promise.allSettled([erase([...this.#doomed])]));
  }

  /** The latest first. */
  get entries() {
    return [...this.#entries.values()]
      .filter(({ notes }) => !notes.removed)
      .sort((a, b) => b.game.updated - a.game.updated);
  }

  async load() {
    const { onChange, onError } = this.#listener;
    const [hosts, cached] = await Promise.all([gamesByHost(onError), readCache()]);
    const cache = new Map(cached.map((it) => [it.id, it]));
    const reading = hosts.map(({ games, areLocal }) => {
      for (const notes of games) {
        const game = cache.get(notes.id)?.game;
        if (game) this.#entries.set(notes.id, describe(game, notes, areLocal));
        if (areLocal && notes.removed && Date.now() - notes.removed > HOUR_MS) this.#doomed.add(notes.id);
      }
      const kept = games.filter(({ removed }) => !removed);
      return this.#read(outdated(kept, cache), areLocal).catch(onError);
    });
    onChange();
    await Promise.all(reading);
    this.isLoading = false;
    onChange();
  }

  /** @param {string[]} ids @param {boolean} areLocal */
  async #read(ids, areLocal) {
    this.unread += ids.length;
    try {
      while (ids.length > 0 && !this.#signal.aborted) {
        const at = Date.now();
        const games = (await this.#ask(ids.slice(0, BATCH), areLocal)).map(digest);
        const asked = ids.splice(0, BATCH);
        this.unread -= asked.length;
        for (const id of asked) this.#entries.delete(id);
        for (const game of games) this.#entries.set(game.id, describe(game, savedGame(game.id), areLocal));
        this.#listener.onChange();
        const gone = asked.filter((id) => !this.#entries.has(id));
        await writeCache([...games.map((game) => ({ id: game.id, at, game })), ...gone.map((id) => ({ id, at }))]);
      }
    } finally {
      this.unread -= ids.length;
    }
  }

  /**
   * A long list can reach a server's limit on requests, which passes.
   * @param {string[]} ids
   * @param {boolean} areLocal
   * @returns {ReturnType<typeof summarise>}
   */
  #ask(ids, areLocal) {
    return summarise(ids, areLocal).catch(async (error) => {
      if (!(error instanceof Refused && error.status === 429) || this.#signal.aborted) throw error;
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      return this.#ask(ids, areLocal);
    });
  }

  /**
   * A game on a server is only ever hidden: it is the other players' too, and its link brings it back.
   * @param {Entry} entry
   * @param {Partial<Entry["notes"]>} changes
   */
  note({ game, isLocal }, changes) {
    noteGame(game.id, changes);
    if (isLocal && changes.removed) this.#doomed.add(game.id);
    this.#entries.set(game.id, describe(game, savedGame(game.id), isLocal));
    this.#listener.onChange();
  }
}
