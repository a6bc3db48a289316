// What this browser may do. The table says that of each seat, and this only gathers its answers.

/** @import { Action, GameState, Presence } from "../../protocol.js" */

/**
 * @typedef {object} Viewer
 * @property {GameState} state
 * @property {number[]} held
 * @property {{host: boolean}} holdings
 * @property {Presence} [presence]
 * @property {number} now
 */

/**
 * The table's answers for this browser, that for the seat to move first.
 * @param {Viewer} viewer
 */
function answers({ state, held, holdings }) {
  const corners = [...held].sort((a, b) => Number(b === state.turn) - Number(a === state.turn));
  return [...corners.flatMap((corner) => state.actions[corner] ?? []), ...(holdings.host ? [state.host_actions] : [])];
}

/** @param {Viewer} viewer @param {Action} action */
export const may = (viewer, action) => answers(viewer).some(({ allowed }) => allowed.includes(action));

/**
 * The seats for which this browser may do something.
 * @param {Viewer} viewer
 * @param {Action} action
 */
export const seatsThatMay = ({ state, held }, action) =>
  held.filter((corner) => state.actions[corner]?.allowed.includes(action));

/**
 * The code with which something would be refused. The table has none for a watcher.
 * @param {Viewer} viewer
 * @param {Action} action
 */
export const refusalOf = (viewer, action) => answers(viewer).flatMap(({ refused }) => refused[action] ?? [])[0];

/** Without a host, the seats keep their players and names. @param {GameState} state */
export const hasHost = ({ strangers, event }) => !strangers && !event;

/** @param {Viewer} viewer @param {number} corner */
export const mayLink = ({ state, held, holdings, presence }, corner) =>
  hasHost(state) && (held.includes(corner) || (holdings.host && Boolean(presence?.unattended.includes(corner))));

/** @param {Viewer} viewer @param {number} corner */
export function maySeatComputer(viewer, corner) {
  const { held, presence, now } = viewer;
  const actsForHost = held.length > 0 && (presence?.host_away_from ?? Infinity) <= now;
  return mayLink(viewer, corner) || (actsForHost && Boolean(presence?.unattended.includes(corner)));
}
