// Follows a game in this browser as a socket would one on a server, and moves for its computers meanwhile.
import { noteGame, savedGame } from "../storage.js";
import { readGame } from "./store.js";
import { ask, forks, onChange, perform, quick, searcher, shownSince } from "./tables.js";

/** @import { GameState, ServerMessage } from "../../protocol.js" */
/** @import { Trouble } from "./store.js" */
/** @typedef {ServerMessage | {type: "storage", trouble?: Trouble, fork?: string}} Message */
/** @typedef {{turn: number, start: number, finish: number}} Task */

const RETRY_MS = 2000;

/**
 * @param {number} time
 * @param {AbortSignal} signal
 */
async function sleepUntil(time, signal) {
  // In a loop, because a timer does not follow the clock when that is set.
  while (Date.now() < time && !signal.aborted) await new Promise((wake) => setTimeout(wake, time - Date.now()));
  signal.throwIfAborted();
}

export class LocalGame {
  /** @type {{task: Task, stopping: AbortController} | undefined} */
  #running;
  /** @type {{since: number, turn?: number | null, isTimed?: boolean} | undefined} The wait for a move, while it is shown. */
  #wait;
  #reading = Promise.resolve();
  #id;
  #listener;
  #signal;

  /**
   * @param {string} id
   * @param {{onMessage: (message: Message) => void, onLost: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
    if (signal.aborted) return;
    forks.delete(id);
    signal.addEventListener("abort", () => this.#followVisibility());
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
    // Safari does not always call a page hidden before it reloads.
    addEventListener("pagehide", () => this.#stopClock(), { signal });
    onChange(id, () => this.hello(), signal);
    this.#followVisibility();
  }

  /** Reads the game again, and tells all of it. */
  hello() {
    this.#reading = this.#reading.then(() => this.#read()).catch(() => this.restart());
  }

  restart() {
    if (this.#signal.aborted) return;
    this.#schedule(null);
    setTimeout(() => this.hello(), RETRY_MS);
    this.#listener.onLost();
  }

  get #isShown() {
    return !this.#signal.aborted && !document.hidden;
  }

  /** Nobody's time runs while the game is out of sight, and no battery is spent on it. */
  #followVisibility() {
    if (this.#isShown) this.#startClock();
    else this.#stopClock();
    this.#schedule(null);
    this.hello();
  }

  /** The table counts from when the game came on the screen, so that is put back by the time already taken. */
  #startClock() {
    if (this.#wait) return;
    const { spent = 0 } = savedGame(this.#id);
    this.#wait = { since: Date.now() - spent, isTimed: spent > 0 };
    shownSince.set(this.#id, this.#wait.since);
    if (spent) noteGame(this.#id, { spent: undefined });
  }

  #stopClock() {
    if (this.#wait?.isTimed) noteGame(this.#id, { spent: Date.now() - this.#wait.since });
    this.#wait = undefined;
    shownSince.delete(this.#id);
  }

  /** @param {Task | null} task @param {GameState} state */
  #noteWait(task, { deadline }) {
    if (!this.#wait) return;
    const turn = task?.turn ?? null;
    const isNew = this.#wait.turn !== undefined && this.#wait.turn !== turn;
    this.#wait = { since: isNew ? Date.now() : this.#wait.since, turn, isTimed: deadline !== null };
  }

  async #read() {
    if (this.#signal.aborted) return;
    const fork = forks.get(this.#id);
    if (forks.delete(this.#id)) return this.#listener.onMessage({ type: "storage", fork });
    const { status, body } = await ask(quick, [this.#id], { action: "watch" });
    const trouble = (await readGame(this.#id))?.trouble;
    if (this.#signal.aborted) return;
    if (status !== 200) return this.restart();
    const { messages, task } = JSON.parse(body);
    for (const message of [...messages, { type: "storage", trouble }]) this.#listener.onMessage(message);
    this.#noteWait(task, messages[0].state);
    this.#schedule(this.#isShown ? task : null);
  }

  /** @param {Task | null} task */
  #schedule(task) {
    if (JSON.stringify(task) === JSON.stringify(this.#running?.task)) return;
    this.#running?.stopping.abort();
    this.#running = task ? { task, stopping: new AbortController() } : undefined;
    if (!this.#running) return;
    const { signal } = this.#running.stopping;
    this.#move(this.#running.task, signal).catch(() => signal.aborted || this.restart());
  }

  /**
   * Another tab may find the same move first. The table then refuses this one.
   * @param {Task} task
   * @param {AbortSignal} signal
   */
  async #move({ turn, start, finish }, signal) {
    await sleepUntil(start, signal);
    const found = await ask(searcher, [this.#id], { action: "think", signal });
    await sleepUntil(finish, signal);
    if (found.status !== 200) throw new Error(found.body);
    const { status, body } = await perform(this.#id, { action: { play: [turn, JSON.parse(found.body)] } });
    if (status === 200) return;
    if (JSON.parse(body).error.code !== "stale_version") throw new Error(body);
    this.#schedule(null);
    this.hello();
  }
}
