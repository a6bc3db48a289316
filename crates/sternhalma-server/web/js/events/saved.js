// The events in which this browser has a part.
import { keys, read, write } from "../storage.js";

/**
 * @typedef {object} SavedEvent
 * @property {string} [host] A token.
 * @property {string} [entrant] A token.
 * @property {string} [offered] The token of a join or a claim that has not been accepted, as far as is known.
 * @property {boolean} [wasIn] The server has said that `entrant` holds a place.
 * @property {string} [name]
 * @property {number} [changed]
 */

const PREFIX = "event.";

/**
 * @param {string} id
 * @returns {SavedEvent}
 */
export const savedEvent = (id) => read(PREFIX + id) ?? {};

/**
 * @param {string} id
 * @param {SavedEvent} changes
 */
export const rememberEvent = (id, changes) =>
  write(PREFIX + id, { ...savedEvent(id), ...changes, changed: Date.now() });

/** The latest first. */
export const savedEvents = () =>
  keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, ...savedEvent(id) }))
    .sort((a, b) => Number(b.changed) - Number(a.changed));
