// The socket on which a game or an event is followed.
import { isServerUp } from "./network.js";
import { tokensFor } from "./storage.js";

/** @import * as Wire from "../protocol.js" */

const PING_INTERVAL_MS = 8000;
const WAKING_PING_MS = 2500;
const RETRY_MS = [250, 500, 1000, 2000, 3000];

/**
 * Reopened, for as long as the signal allows, whenever it closes or falls silent.
 * @template Message
 */
export class LiveSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #heard = false;
  /** @type {Promise<boolean> | undefined} */
  #asking;
  #subject;
  #listener;
  #signal;

  /**
   * @param {{path: string, tokens: () => string[]}} subject
   * @param {{onMessage: (message: Message) => void, onLost: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(subject, listener, signal) {
    this.#subject = subject;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#close());
    addEventListener("offline", () => this.restart(), { signal });
    addEventListener("online", () => this.#reopen(), { signal });
    // A phone that was locked may hold a socket that died long ago.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#open();
  }

  /** Tells the server which seats are present here. */
  hello() {
    this.#send({ type: "hello", tokens: this.#subject.tokens() });
  }

  #open() {
    this.#close();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#subject.path);
    socket.onopen = () => this.hello();
    socket.onclose = () => this.restart();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#heard = true;
      this.#listener.onMessage(JSON.parse(data));
    };
    this.#socket = socket;
    this.#expectWord(PING_INTERVAL_MS);
  }

  /** Firefox delays each socket longer after one that failed, by up to a minute, so HTTP goes first. */
  async #reopen() {
    this.#close();
    const asking = (this.#asking = isServerUp());
    const isUp = await asking;
    if (asking !== this.#asking) return;
    if (isUp) this.#open();
    else this.restart();
  }

  #check() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#reopen();
    clearTimeout(this.#timer);
    this.#ping(WAKING_PING_MS);
  }

  /** @param {number} milliseconds How long the server has to say anything at all. */
  #expectWord(milliseconds) {
    this.#heard = false;
    this.#timer = setTimeout(() => (this.#heard ? this.#ping(PING_INTERVAL_MS) : this.restart()), milliseconds);
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#send({ type: "ping" });
    this.#expectWord(patience);
  }

  /** Gives up on this socket, and opens another after a pause. */
  restart() {
    if (this.#signal.aborted) return;
    this.#close();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // The spread keeps a restarted server's pages from all returning at the same instant.
    this.#timer = setTimeout(() => this.#reopen(), wait * (0.5 + Math.random()));
    this.#listener.onLost();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#asking = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {Wire.ClientMessage} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

/** @extends {LiveSocket<Wire.ServerMessage>} */
export class LiveGame extends LiveSocket {
  /**
   * @param {string} id
   * @param {{onMessage: (message: Wire.ServerMessage) => void, onLost: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    super({ path: `/api/games/${id}/live?brief=1`, tokens: () => tokensFor(id) }, listener, signal);
  }
}
