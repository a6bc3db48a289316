// A named player's games from their other devices, added to those that this browser knows.
import { AS_PLAYER, noteGame, player, savePlayer, savedGame } from "../storage.js";
import { fetchMyGames } from "./api.js";

/** @param {import("../../protocol.js").Summary} game @returns {boolean} Whether it has changed since it was noted. */
function note({ id, updated, over }) {
  const { tokens, visited } = savedGame(id);
  if (tokens.includes(AS_PLAYER) && visited >= updated) return false;
  noteGame(id, { tokens: [AS_PLAYER], visited: Math.max(visited, updated), over });
  return true;
}

/**
 * @param {{all: boolean}} reach Otherwise only the first page is read, which has the games that wait.
 * @returns {Promise<boolean>} Whether anything is new.
 */
export async function syncGames({ all }) {
  const { token, syncedTo = 0 } = player() ?? {};
  let [hasNews, latest] = [false, syncedTo];
  for (let from = /** @type {number | null} */ (0); from !== null;) {
    const { games, next } = await fetchMyGames(from);
    if (player()?.token !== token) return hasNews;
    hasNews = games.map(note).includes(true) || hasNews;
    if (!all) return hasNews;
    latest = Math.max(latest, ...games.map(({ updated }) => updated));
    // Those that are over come last, the latest first, so the rest were read on an earlier visit.
    const last = games.at(-1);
    from = last?.over && last.updated < syncedTo ? null : next;
  }
  savePlayer({ syncedTo: latest });
  return hasNews;
}
