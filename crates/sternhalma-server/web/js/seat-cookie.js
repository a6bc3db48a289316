// Over HTTPS, the server keeps a copy of the latest tokens in a cookie, which outlasts what a script can store.
import { here } from "./address.js";
import { keepSeats } from "./network.js";
import { noteGame, savedGame, savedGames, watchTokens } from "./storage.js";

/** The cookie has room for fewer. */
const MOST_SENT = 50;

let queue = Promise.resolve();

/** A game in this browser has a stand-in for a token. @param {string} id */
const seatsIn = (id) => ({ id, tokens: savedGame(id).tokens.filter((token) => /^[a-z\d]{32}$/i.test(token)) });

/**
 * One at a time, since each reply replaces the cookie. After a failure, the next visit sends them again.
 * @param {string[]} ids The latest first.
 */
function exchange(ids) {
  async function send() {
    const own = ids.map(seatsIn).filter(({ tokens }) => tokens.length > 0);
    const { games } = await keepSeats(own.slice(0, MOST_SENT));
    for (const [age, { id, tokens }] of games.entries()) {
      if (!savedGame(id).visited) noteGame(id, { tokens, visited: Date.now() - age });
    }
  }
  return (queue = queue.then(send).catch(() => {}));
}

/** The first view waits for this only if it may lack a seat. */
export async function restoreSeats() {
  watchTokens((id) => seatsIn(id).tokens.length > 0 && exchange([id]));
  const known = savedGames().flatMap(({ id, removed }) => (removed ? [] : id));
  const wanted = /^\/g\/([\w-]+)/.exec(here().pathname)?.[1];
  const done = exchange(known);
  if (wanted ? !known.includes(wanted) : known.length === 0) await done;
}
