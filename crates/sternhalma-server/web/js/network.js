// Everything that the page says to the server, and hears from it.
import { rememberGame, savedGame } from "./storage.js";

/** @import * as Wire from "../protocol.js" */

const REQUEST_TIMEOUT_MS = 15_000;
const PING_INTERVAL_MS = 8000;
const WAKING_PING_MS = 2500;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
const MAX_RECORD_BYTES = 1024 * 1024;
/** Computers take at least this long, so that people can follow their moves. */
const PACE_MS = 600;

/** The server said no, or with status 0 was not reached. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{code: string, message?: string, args?: Wire.Problem["args"]}} problem
   */
  constructor(status, { code, message = code, args = {} }) {
    super(message);
    this.status = status;
    this.code = code;
    this.args = args;
  }
}

/**
 * @param {string} path
 * @param {{body?: object, tokens?: string[], signal?: AbortSignal}} [options] A body makes it a POST.
 * @returns {Promise<any>}
 */
async function request(path, { body, tokens = [], signal } = {}) {
  const headers = new Headers();
  if (tokens.length > 0) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw response && reply?.error
    ? new Refused(response.status, reply.error)
    : new Refused(0, { code: "unreachable_server" });
}

/** @param {Wire.Created} created */
function keep({ id, token }) {
  rememberGame(id, { tokens: [token] });
  return id;
}

/**
 * @param {Wire.NewGame} game
 * @returns {Promise<string>} Its id.
 */
export const createGame = (game) => request("/api/games", { body: { pace_ms: PACE_MS, ...game } }).then(keep);

/**
 * @param {Blob} record
 * @returns {Promise<string>} The id of the game made from it.
 */
export async function openRecord(record) {
  if (record.size > MAX_RECORD_BYTES) throw new Refused(413, { code: "bad_record", args: { reason: "too_large" } });
  return keep(await request(`/api/records?pace_ms=${PACE_MS}`, { body: record }));
}

/**
 * @param {Wire.GameKeys[]} games
 * @returns {Promise<Wire.Summaries>}
 */
export const fetchSummaries = (games) => request("/api/summaries", { body: { games } });

/**
 * @param {Wire.Line} line
 * @returns {Promise<Wire.LineState>}
 */
export const playLine = (line) => request("/api/lines", { body: line });

/** @returns {Promise<Wire.PuzzleList>} */
export const fetchPuzzles = () => request("/api/puzzles");

/**
 * @param {number} number
 * @returns {Promise<Wire.Puzzle>}
 */
export const fetchPuzzle = (number) => request(`/api/puzzles/${number}`);

/**
 * @param {number} number
 * @param {string[]} moves
 * @returns {Promise<Wire.JudgedAttempt>}
 */
export const attemptPuzzle = (number, moves) => request(`/api/puzzles/${number}/attempts`, { body: { moves } });

/**
 * @param {Wire.Line} line
 * @returns {Promise<Wire.Judgement>} That of its last move.
 */
export const judgeLine = (line) => request("/api/judgements", { body: line });

/**
 * @param {Wire.AnalysisRequest} body
 * @param {AbortSignal} signal Stops the search too.
 * @returns {Promise<Wire.Analysis>}
 */
export const analyse = (body, signal) => request("/api/analysis", { body, signal });

/** @returns {Promise<Wire.ServerInfo>} */
export const fetchServerInfo = () => request("/api/server");

/**
 * @param {string} text
 * @returns {Promise<Wire.Qr>}
 */
export const fetchQr = (text) => request("/api/qr", { body: { text } });

/**
 * The routes of one game, called with this browser's tokens.
 * @param {string} id
 */
export function gameRoutes(id) {
  const base = `/api/games/${id}`;
  /** @param {string} path @param {object} [body] */
  const call = (path, body) => request(base + path, { body, tokens: savedGame(id).tokens });
  return {
    recordPath: `${base}/record`,
    /** @type {() => Promise<Wire.GameState>} */
    state: () => request(base),
    /** @type {(from: number) => Promise<Wire.History>} */
    history: (from) => request(`${base}/history?from=${from}`),
    /** @type {() => Promise<Wire.Holdings>} */
    holdings: () => call("/you"),
    /** @type {(join: Wire.Join) => Promise<Wire.Joined>} */
    join: (join) => call("/join", join),
    /** @type {(token: string) => Promise<void>} */
    claim: (token) => request(`${base}/claim`, { body: {}, tokens: [token] }).then(() => void keep({ id, token })),
    /** @type {(move: Wire.NewMove) => Promise<Wire.GameState>} */
    move: (move) => call("/moves", move),
    /** @type {(corner: number) => Promise<Wire.GameState>} */
    resign: (corner) => call("/resign", { corner }),
    /** @type {(kind: Wire.OfferKind) => Promise<Wire.GameState>} */
    offer: (kind) => call("/offers", { kind }),
    /** @type {(offer: number, accept: boolean) => Promise<Wire.GameState>} */
    answer: (offer, accept) => call("/offers/answer", { offer, accept }),
    /** @type {(text: string) => Promise<Wire.ChatEntry>} */
    chat: (text) => call("/chat", { text }),
    /** @type {(corner: number, name: string) => Promise<Wire.GameState>} */
    rename: (corner, name) => call(`/seats/${corner}/name`, { name }),
    /** @type {(corner: number, level?: number) => Promise<Wire.GameState>} */
    giveToComputer: (corner, level) => call(`/seats/${corner}/computer`, { level }),
    /** @type {() => Promise<Wire.Hint>} */
    hint: () => call("/hint", {}),
    /** @type {() => Promise<Wire.Review>} */
    review: () => call("/review"),
    /** @type {() => Promise<Wire.Review>} */
    startReview: () => call("/review", {}),
    /** @type {() => Promise<Wire.Review>} */
    stopReview: () => call("/review/stop", {}),
    /** @type {(corner: number) => Promise<Wire.SeatLink>} */
    seatLink: (corner) => call(`/seats/${corner}/link`, {}),
  };
}

/** A game's socket, reopened for as long as the signal allows whenever it closes or falls silent. */
export class LiveGame {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #heard = false;
  #id;
  #listener;
  #signal;

  /**
   * @param {string} id
   * @param {{onMessage: (message: Wire.ServerMessage) => void, onLost: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#close());
    addEventListener("offline", () => this.restart(), { signal });
    addEventListener("online", () => this.#open(), { signal });
    // A phone that was locked may hold a socket that died long ago.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    this.#open();
  }

  /** Tells the server which seats are present here. */
  hello() {
    this.#send({ type: "hello", tokens: savedGame(this.#id).tokens });
  }

  #open() {
    this.#close();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${this.#id}/live`);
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

  #check() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#open();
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
    this.#timer = setTimeout(() => this.#open(), wait * (0.5 + Math.random()));
    this.#listener.onLost();
  }

  #close() {
    clearTimeout(this.#timer);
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
