// What this browser remembers: its seats, its preferences and its progress. Where storage is forbidden
// or full, they last until the tab closes.

/** @typedef {{muted: boolean, name: string, language: string, holeNames: boolean, hopByHop: boolean, pace: string}} Preferences */

/**
 * @typedef {object} SavedGame
 * @property {string[]} tokens
 * @property {number} visited
 * @property {boolean} [tossSeen]
 * @property {number} [spent] How long its present move had taken when a game in this browser left the screen.
 * @property {boolean} [seated] Whether the tokens have ever held a seat.
 * @property {string} [claiming] The one of them with which a seat's link is being claimed.
 * @property {boolean} [over] As last heard.
 * @property {"open" | "won" | "lost"} [ladder] What it has counted as, if it counts for the ladder.
 * @property {string} [title] What the player has called it.
 * @property {{moves: number, accuracy: Record<string, number>}} [reviewed] By corner, over so many moves.
 * @property {number} [removed] When the player deleted it from their list.
 */

/** @typedef {{name: string, colour: number}} Person */
/** @typedef {import("../protocol.js").NewGame} LineUp */
/** @typedef {{people: Person[], last?: LineUp, together?: LineUp}} Household The latest to play come first. */

/**
 * @typedef {object} Progress
 * @property {string[]} lesson The tasks done.
 * @property {number[]} puzzles Those solved.
 * @property {number} latestPuzzle The last one solved, apart from daily ones.
 * @property {number[]} days Those on which the daily puzzle was solved.
 * @property {Record<string, import("./learn/mistakes.js").Mistake | null>} mistakes The oldest first. Null is one that has been learnt.
 * @property {number} solitaire The fewest moves, or 0.
 * @property {number} beaten The highest level beaten on the ladder, or 0.
 * @property {number} losses Those on the ladder since the last win.
 */

/**
 * Who is signed in on this device.
 * @typedef {object} Player
 * @property {string} name
 * @property {string} token
 * @property {string} [recovery] Only until the player has saved it elsewhere.
 * @property {import("../protocol.js").NewSeek} [terms] What they sought last.
 * @property {{key: string, title: string}} [push] What this device subscribed with, if it is told of their turns.
 * @property {number} [syncedTo] All their games that had ended by then are known here.
 */

/** Among a game's tokens, this stands for the player's, which is kept in one place. */
export const AS_PLAYER = "player";

const PREFIX = "sternhalma.";
/** One key a game, so that two tabs never overwrite each other's seats. */
const GAME_PREFIX = "game.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function keys() {
  try {
    const saved = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Whether a reload would find all of it again. */
export const isAllSaved = () => unsaved.size === 0;

/** @returns {Preferences} */
export const preferences = () => ({
  muted: false,
  name: "",
  language: "",
  holeNames: false,
  hopByHop: false,
  pace: "",
  ...read("preferences"),
});

/** @param {Partial<Preferences>} changes */
export const prefer = (changes) => write("preferences", { ...preferences(), ...changes });

/** @returns {Progress} */
export function progress() {
  // Version 0.1.0 kept only the last of the days.
  const { daily, ...saved } = read("progress") ?? {};
  return {
    lesson: [],
    puzzles: [],
    latestPuzzle: 0,
    days: daily ? [daily] : [],
    mistakes: {},
    solitaire: 0,
    beaten: 0,
    losses: 0,
    ...saved,
  };
}

/** @param {Partial<Progress>} changes */
export const recordProgress = (changes) => write("progress", { ...progress(), ...changes });

/** @returns {Household} */
export const household = () => ({ people: [], ...read("household") });

/** @param {Household} whole */
export const saveHousehold = (whole) => write("household", whole);

/**
 * @param {string} id
 * @returns {SavedGame}
 */
export function savedGame(id) {
  const saved = read(GAME_PREFIX + id);
  return Array.isArray(saved?.tokens) ? saved : { tokens: [], visited: 0 };
}

/**
 * @param {string} id
 * @param {() => void} listener Called when another tab has changed what is saved of that game.
 * @param {AbortSignal} signal
 */
export const onSavedElsewhere = (id, listener, signal) =>
  addEventListener("storage", ({ key }) => key === PREFIX + GAME_PREFIX + id && listener(), { signal });

/**
 * New tokens join those already held.
 * @param {string} id
 * @param {Partial<SavedGame>} changes
 */
export function noteGame(id, changes) {
  const saved = savedGame(id);
  const tokens = [...new Set([...saved.tokens, ...(changes.tokens ?? [])])];
  write(GAME_PREFIX + id, { ...saved, ...changes, tokens });
}

/** @type {((id: string) => unknown) | undefined} */
let onTokens;

/** @param {typeof onTokens} listener Called when a visit has brought tokens. */
export const watchTokens = (listener) => void (onTokens = listener);

/**
 * Notes a visit to a game, which brings it back to the player's list.
 * @param {string} id
 * @param {Partial<SavedGame>} [changes]
 */
export function rememberGame(id, changes = {}) {
  noteGame(id, { ...changes, visited: Date.now(), removed: undefined });
  if (changes.tokens) onTokens?.(id);
}

/**
 * @param {string} id
 * @param {string} token
 */
export function forgetToken(id, token) {
  const saved = savedGame(id);
  write(GAME_PREFIX + id, { ...saved, tokens: saved.tokens.filter((held) => held !== token) });
}

/** @param {string} id */
export function forgetGame(id) {
  unsaved.delete(GAME_PREFIX + id);
  try {
    localStorage.removeItem(PREFIX + GAME_PREFIX + id);
  } catch {
    // Storage that is forbidden holds nothing.
  }
}

/** The games in which this browser has a token, the latest visit first. */
export function savedGames() {
  return keys()
    .filter((key) => key.startsWith(GAME_PREFIX))
    .map((key) => key.slice(GAME_PREFIX.length))
    .map((id) => ({ id, ...savedGame(id) }))
    .filter(({ tokens }) => tokens.length > 0)
    .sort((a, b) => b.visited - a.visited);
}

/** @returns {Player | undefined} */
export const player = () => (read("player")?.token ? read("player") : undefined);

/** @param {Partial<Player>} changes */
export const savePlayer = (changes) => write("player", { ...player(), ...changes });

/** Their games leave this browser's list with them. */
export function forgetPlayer() {
  write("player", {});
  for (const { id, tokens } of savedGames()) if (tokens.includes(AS_PLAYER)) forgetToken(id, AS_PLAYER);
}

export const playerTokens = () => [player()?.token ?? []].flat();

/** Those that this browser shows for a game. @param {string} id */
export const tokensFor = (id) => [...playerTokens(), ...savedGame(id).tokens.filter((token) => token !== AS_PLAYER)];

/** @typedef {{id: string, terms: import("../protocol.js").NewSeek}} TabSeek */

/** Each tab has its own, so that only one of them goes to the game. @returns {TabSeek | undefined} */
export function tabSeek() {
  try {
    return JSON.parse(sessionStorage.getItem(`${PREFIX}seek`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {TabSeek} [seek] */
export function saveTabSeek(seek) {
  try {
    sessionStorage.setItem(`${PREFIX}seek`, JSON.stringify(seek ?? null));
  } catch {
    // It then lasts until the page is loaded again.
  }
}
