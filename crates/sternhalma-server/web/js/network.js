// Every request that the page makes of a host, which is the server or this browser itself.
import { NO_ANSWER } from "./build.js";
import { countsForLadder } from "./ladder.js";
import { preferredPace } from "./pace.js";
import { AS_PLAYER, forgetPlayer, player, playerTokens, rememberGame, tokensFor } from "./storage.js";
import { local, nearestTransport, server, transportForOneScreen, transportOfGame } from "./transport.js";

/** @import * as Wire from "../protocol.js" */
/** @import { Transport } from "./transport.js" */

const MAX_RECORD_BYTES = 1024 * 1024;

/** The host said no, or with status 0 was not reached. */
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

  /** Whether what was asked for may have been done all the same. */
  get isInDoubt() {
    return this.code === "outcome_unknown" || this.code === "unanswered";
  }

  /** Whether asking again would get the same answer. */
  get isFinal() {
    return this.status >= 400 && this.status < 500 && this.status !== 408 && this.status !== 429;
  }
}

const UNREACHABLE = { code: NO_ANSWER };

/** @typedef {{body?: object, method?: string, tokens?: string[], signal?: AbortSignal}} Options */

/**
 * @param {Transport | Promise<Transport>} transport
 * @param {string} path
 * @param {Options} [options] A body makes it a POST.
 */
async function send(transport, path, { body, method = body ? "POST" : "GET", tokens = [], signal } = {}) {
  const headers = new Headers();
  if (tokens.length > 0) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body), signal };
  const response = await Promise.resolve(transport)
    .then((carry) => carry(path, init))
    .catch(() => undefined);
  if (response?.ok) return response;
  const reply = await response?.json().catch(() => undefined);
  if (reply?.error?.code === "signed_out" && tokens[0] === player()?.token) forgetPlayer();
  throw response && reply?.error ? new Refused(response.status, reply.error) : new Refused(0, UNREACHABLE);
}

const cutShort = () => Promise.reject(new Refused(0, UNREACHABLE));

/**
 * @param {Transport | Promise<Transport>} transport
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(transport, path, options) {
  return (await send(transport, path, options)).json().catch(cutShort);
}

/** @param {string} path @param {Options} [options] */
export const askAsPlayer = (path, options) => request(server, path, { tokens: playerTokens(), ...options });

/**
 * @param {Wire.Created} created
 * @param {boolean} [isForLadder]
 */
function keep({ id, token }, isForLadder) {
  rememberGame(id, {
    tokens: [token === player()?.token ? AS_PLAYER : token],
    ladder: isForLadder ? "open" : undefined,
  });
  return id;
}

/**
 * @param {Wire.NewGame} game
 * @returns {Promise<string>} Its id.
 */
export async function createGame(game) {
  const transport = game.seats.includes("open") ? server : transportForOneScreen();
  const body = { pace_ms: preferredPace(), ...game };
  return keep(await request(transport, "/api/games", { body, tokens: playerTokens() }), countsForLadder(game));
}

/** @param {Blob} record */
function checkSize(record) {
  if (record.size > MAX_RECORD_BYTES) throw new Refused(413, { code: "bad_record", args: { reason: "too_large" } });
}

/**
 * @param {Blob} record
 * @param {{game?: number, onServer?: boolean}} [options] `game` says which one, from 1, if the file holds several.
 * @returns {Promise<string>} The id of the game made from it.
 */
export async function openRecord(record, { game, onServer } = {}) {
  checkSize(record);
  const choice = game ? `&game=${game}` : "";
  const transport = onServer ? server : transportForOneScreen();
  return keep(
    await request(transport, `/api/records?pace_ms=${preferredPace()}${choice}`, {
      body: record,
      tokens: playerTokens(),
    }),
  );
}

/**
 * @param {Wire.GameKeys[]} games
 * @param {boolean} areLocal
 * @returns {Promise<Wire.Summaries>}
 */
export const fetchSummaries = (games, areLocal) =>
  request(areLocal ? local : server, "/api/summaries", { body: { games } });

/**
 * @param {Wire.Line} line
 * @returns {Promise<Wire.LineState>}
 */
export const playLine = (line) => request(nearestTransport(), "/api/lines", { body: line });

/**
 * @param {Blob} record
 * @param {number} [game] Which one, from 1, if the file holds several.
 * @returns {Promise<Wire.Tree>}
 */
export async function readTree(record, game) {
  checkSize(record);
  return request(nearestTransport(), `/api/trees${game ? `?game=${game}` : ""}`, { body: record });
}

/**
 * @param {Wire.Tree} tree
 * @returns {Promise<string>} Its record.
 */
export const writeTree = (tree) =>
  send(nearestTransport(), "/api/trees/record", { body: tree }).then((response) => response.text().catch(cutShort));

/** @returns {Promise<Wire.PuzzleList>} */
export const fetchPuzzles = () => request(nearestTransport(), "/api/puzzles");

/**
 * @param {number} number
 * @returns {Promise<Wire.Puzzle>}
 */
export const fetchPuzzle = (number) => request(nearestTransport(), `/api/puzzles/${number}`);

/**
 * @param {number} number
 * @param {string[]} moves
 * @returns {Promise<Wire.JudgedAttempt>}
 */
export const attemptPuzzle = (number, moves) =>
  request(nearestTransport(), `/api/puzzles/${number}/attempts`, { body: { moves } });

/**
 * @param {number} number
 * @param {string[]} moves
 * @returns {Promise<Wire.PuzzleHint>}
 */
export const fetchPuzzleHint = (number, moves) =>
  request(nearestTransport(), `/api/puzzles/${number}/hints`, { body: { moves } });

/**
 * @param {Wire.Line} line
 * @returns {Promise<Wire.Judgement>} That of its last move.
 */
export const judgeLine = (line) => request(nearestTransport(), "/api/judgements", { body: line });

/**
 * @param {Wire.AnalysisRequest} body
 * @param {AbortSignal} signal Stops the search too.
 * @returns {Promise<Wire.Analysis>}
 */
export const analyse = (body, signal) => request(nearestTransport(), "/api/analysis", { body, signal });

/**
 * @param {Wire.KeptGame[]} games
 * @returns {Promise<Wire.KeptSeats>}
 */
export const keepSeats = (games) => request(server, "/api/seats", { body: { games } });

/** @returns {Promise<Wire.ServerInfo>} */
export const fetchServerInfo = () => request(server, "/api/server");

/** Whether the server answers, and is not too busy for this client. */
export const isServerUp = () =>
  fetchServerInfo().then(
    () => true,
    (/** @type {Refused} */ refusal) => refusal.isFinal,
  );

/**
 * @param {string} text
 * @returns {Promise<Wire.Qr>}
 */
export const fetchQr = (text) => request(server, "/api/qr", { body: { text } });

/**
 * A request that got no answer may have arrived.
 * @param {Refused} refusal
 */
const castDoubt = (refusal) =>
  Promise.reject(refusal.code === "unreachable_server" ? new Refused(0, { code: "unanswered" }) : refusal);

/**
 * The routes of one game, called with this browser's tokens.
 * @param {string} id
 */
export function gameRoutes(id) {
  const base = `/api/games/${id}`;
  /** @param {string} path @param {object} [body] */
  const call = (path, body) => request(transportOfGame(id), base + path, { body, tokens: tokensFor(id) });
  /** @param {string} path @param {object} body */
  const change = (path, body) => call(path, body).catch(castDoubt);
  return {
    /** @type {() => Promise<string>} */
    record: () => send(transportOfGame(id), `${base}/record`).then((response) => response.text().catch(cutShort)),
    /** @type {() => Promise<Wire.GameState>} */
    state: () => request(transportOfGame(id), base),
    /** @type {(from: number) => Promise<Wire.History>} */
    history: (from) => request(transportOfGame(id), `${base}/history?from=${from}`),
    /** @type {() => Promise<Wire.Holdings>} */
    holdings: () => call("/you"),
    /** @type {(body: Wire.Join, tokens: string[]) => Promise<Wire.Joined>} */
    join: (body, tokens) => request(transportOfGame(id), `${base}/join`, { body, tokens }),
    /** @type {(link: string, token: string) => Promise<Wire.Joined>} */
    claim: (link, token) =>
      request(transportOfGame(id), `${base}/claim`, { body: { token }, tokens: [link, ...tokensFor(id)] }),
    /** @type {(move: Wire.NewMove) => Promise<Wire.BriefGameState>} */
    move: (move) => change("/moves?brief=1", move),
    /** @type {(resignation: Wire.Resignation) => Promise<Wire.GameState>} */
    resign: (resignation) => change("/resign", resignation),
    /** @type {(offer: Wire.NewOffer) => Promise<Wire.GameState>} */
    offer: (offer) => change("/offers", offer),
    /** @type {(offer: number, accept: boolean) => Promise<Wire.GameState>} */
    answer: (offer, accept) => change("/offers/answer", { offer, accept }),
    /** @type {(paused: boolean) => Promise<Wire.GameState>} */
    pause: (paused) => change("/pause", { paused }),
    /** @type {(pace_ms: number) => Promise<Wire.GameState>} */
    setPace: (pace_ms) => change("/pace", { pace_ms }),
    /** @type {(text: string) => Promise<Wire.ChatEntry>} */
    chat: (text) => change("/chat", { text }),
    /** @type {(corner: number, name: string) => Promise<Wire.GameState>} */
    rename: (corner, name) => change(`/seats/${corner}/name`, { name }),
    /** @type {(corner: number, level?: number) => Promise<Wire.GameState>} */
    giveToComputer: (corner, level) => change(`/seats/${corner}/computer`, { level }),
    /** @type {() => Promise<Wire.Hint>} */
    hint: () => call("/hint", {}),
    /** @type {() => Promise<Wire.Review>} */
    review: () => call("/review"),
    /** @type {() => Promise<Wire.Review>} */
    startReview: () => call("/review", {}),
    /** @type {() => Promise<Wire.Review>} */
    stopReview: () => call("/review/stop", {}),
    /** @type {(corner: number, host: boolean) => Promise<Wire.SeatLink>} */
    seatLink: (corner, host) => call(`/seats/${corner}/link`, { host }),
    /** @type {(corner: number) => Promise<unknown>} */
    withdrawLink: (corner) =>
      send(transportOfGame(id), `${base}/seats/${corner}/link`, { method: "DELETE", tokens: tokensFor(id) }),
    /** @type {(corner: number) => Promise<Wire.GameState>} */
    reclaim: (corner) => change(`/seats/${corner}/reclaim`, {}),
    /** @type {(corner: number, accept: boolean) => Promise<Wire.GameState>} */
    answerReclaim: (corner, accept) => change(`/seats/${corner}/reclaim/answer`, { accept }),
  };
}
