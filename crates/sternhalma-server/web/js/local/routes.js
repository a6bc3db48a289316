// Answers the page's requests as a server would, by handing each to the right worker.
import { readProgress, startReview, stopReview } from "./reviews.js";
import { NotDownloaded, fetchNetwork } from "./runner.js";
import { ask, perform, quick, searcher } from "./tables.js";

/** @import { SummaryRequest } from "../../protocol.js" */
/** @import { Init } from "../transport.js" */
/** @import { Answer, Call } from "./types.js" */

/** @type {Record<string, string>} The usual words for these would blame a server. */
const OWN_CODES = { no_such_game: "no_game_here", damaged: "damaged_here" };

/** Starts the worker, so that a first game need not wait for it. */
export async function prepare() {
  // A search fetches any network that it lacks. This only saves it the wait.
  void Promise.allSettled([fetchNetwork("two.bin")]);
  await quick.call({ action: { request: ["POST", "/api/summaries"] } });
}

/**
 * @param {string} path
 * @param {Init} init
 * @returns {Promise<Answer>}
 */
async function route(path, { method, body: content = "", signal }) {
  const [, id, rest] = /^\/api\/(?:games\/([^/]+)\/?)?(.*)/.exec(path) ?? [];
  const ids = id ? [id] : [];
  const body = new Uint8Array(await new Blob([content]).arrayBuffer());
  /** @type {Call} */
  const call = { action: { request: [method, path] }, body };
  if (rest === "review") return method === "GET" ? readProgress(id) : startReview(id);
  if (rest === "review/stop") return stopReview(id);
  if (["hint", "analysis", "judgements"].includes(rest)) return ask(searcher, ids, { ...call, signal });
  if (rest === "summaries") {
    const { games } = /** @type {SummaryRequest} */ (JSON.parse(String(content)));
    return ask(
      quick,
      games.map((game) => game.id),
      call,
    );
  }
  return method === "GET" ? ask(quick, ids, call) : perform(id, call);
}

/** @param {number} status @param {{code: string}} error */
const refusal = (status, error) => new Response(JSON.stringify({ error }), { status });

/**
 * @param {string} path
 * @param {Init} init
 */
export async function answer(path, init) {
  try {
    const { status, body } = await route(path, init);
    if (status < 400) return new Response(body, { status });
    const { error } = JSON.parse(body);
    return refusal(status, { ...error, code: OWN_CODES[error.code] ?? error.code });
  } catch (error) {
    init.signal?.throwIfAborted();
    if (error instanceof NotDownloaded) return refusal(503, { code: "not_downloaded" });
    if (error instanceof DOMException) return refusal(503, { code: "not_read" });
    console.error(error);
    return refusal(500, { code: "failed_here" });
  }
}
