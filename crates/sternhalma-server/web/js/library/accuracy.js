// How a game comes by its accuracy: from its review, whether the player or the library started that.
import { keepMistakes } from "../learn/mistakes.js";
import { gameRoutes } from "../network.js";
import { noteGame, savedGame } from "../storage.js";
import { heldCorners } from "../tokens.js";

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
 * Reviews a game to its end, unless someone stops that, and keeps the player's mistakes in it.
 * @param {import("./entry.js").Digest} game
 * @param {AbortSignal} signal
 */
export async function reviewGame({ id, you }, signal) {
  const routes = gameRoutes(id);
  let review = await routes.startReview();
  while (review.status === "running" && !signal.aborted) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    review = await routes.review();
  }
  if (review.status !== "complete") return;
  const [state, history] = await Promise.all([routes.state(), routes.history(0)]);
  keepMistakes({ state, history, report: review }, heldCorners(you));
  noteAccuracy(id, review);
}
