// The review under way. It has a worker to itself, which reports a few moves at a time.
import { Runner } from "./runner.js";
import { readGame, readReview, writeReview } from "./store.js";
import { ask, quick } from "./tables.js";

/** @import { Review } from "../../protocol.js" */
/** @import { Action, Answer, SavedReview } from "./types.js" */

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {SavedReview} review As far as it has got.
 * @property {AbortController} stopping Aborted once it has ended, for whatever reason.
 */

/** @type {Job | undefined} The latest. It stays, in case its review could not be stored. */
let job;

/** @param {string} id */
export async function readProgress(id) {
  const own = job?.id === id ? job : undefined;
  const isRunning = own && !own.stopping.signal.aborted;
  /** @type {Action} */
  const action = { request: ["GET", `/api/games/${id}/review`] };
  const answer = await ask(quick, [id], { action, review: own?.review ?? (await readReview(id)) });
  /** @type {Review} */
  const review = JSON.parse(answer.body);
  if (!isRunning || review.status !== "stopped") return answer;
  return { ...answer, body: JSON.stringify({ ...review, status: "running" }) };
}

/**
 * @param {Job} running
 * @param {() => Promise<Answer>} step
 */
async function finish(running, step) {
  for (let complete = false; !complete;) {
    ({ review: running.review, complete } = JSON.parse((await step()).body));
  }
}

/** @param {string} id */
export async function startReview(id) {
  const kept = await readProgress(id);
  const entry = await readGame(id);
  if (!entry || !["none", "stopped"].includes(JSON.parse(kept.body).status)) return kept;
  const [runner, stopping] = [new Runner(), new AbortController()];
  stopping.signal.addEventListener("abort", () => runner.end());
  const step = () => runner.call({ action: "review", games: [entry.game], signal: stopping.signal });
  const first = await step();
  if (first.status !== 200) {
    stopping.abort();
    return first;
  }
  job?.stopping.abort();
  const running = (job = { id, review: JSON.parse(first.body).review, stopping });
  // Whatever ends it early leaves it stopped, and the player can start it again.
  void Promise.allSettled([finish(running, step)]).then(() => {
    stopping.abort();
    return Promise.allSettled([writeReview(id, running.review)]);
  });
  return readProgress(id);
}

/** @param {string} id */
export function stopReview(id) {
  if (job?.id === id) job.stopping.abort();
  return readProgress(id);
}
