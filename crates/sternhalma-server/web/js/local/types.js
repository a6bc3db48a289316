// What goes to the WebAssembly module and comes back. Its call.rs has the same types.

/** @typedef {{table: {id: string, updated: number}}} SavedGame The rest is the module's business. */
/** @typedef {object} SavedReview */

/** @typedef {{request: [method: string, path: string]} | {play: [number, string]} | "watch" | "think" | "review" | "merge" | "bench"} Action */

/**
 * @typedef {object} Call
 * @property {Action} action
 * @property {SavedGame[]} [games]
 * @property {SavedReview} [review]
 * @property {number} [upSince] Since when the game has been on the screen.
 * @property {Uint8Array} [body]
 * @property {AbortSignal} [signal] Stops the call, even in the middle of a search.
 */

/** @typedef {{status: number, body: string, changed: SavedGame[]}} Answer */

export {};
