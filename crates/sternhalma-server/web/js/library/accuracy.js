// How a game comes by its accuracy: from its review, whether the player or the library started that.
import { gameRoutes } from "../network.js";
import { noteGame, savedGame } from "../storage.js";

/** @import { Review } from "../../protocol.js" */

const POLL_MS = 500;

/**
 * @param {string} id
 * @param {Review} review
 */
export function noteAccuracy(id, { status, total, accuracy }) {
  const reviewed = { moves: total, accuracy };
  const isNews = JSON.stringify(savedGame(id).reviewed) !== JSON.stringify(reviewed);
  if (status === "complete" && isNews) noteGame(id, { reviewed });
}

/**
 * Reviews a game to its end, unless someone stops that.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function reviewGame(id, signal) {
  const routes = gameRoutes(id);
  let review = await routes.startReview();
  while (review.status === "running" && !signal.aborted) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    review = await routes.review();
  }
  noteAccuracy(id, review);
}
