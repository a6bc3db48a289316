// Takes an entrant to their table when a round begins, wherever in the page they have wandered meanwhile.
import { here } from "../address.js";
import { navigate } from "../router.js";
import { rememberGame, savedGame } from "../storage.js";
import { LiveEvent } from "./live.js";
import { rememberEvent, savedEvent } from "./saved.js";

/** @type {LiveEvent | undefined} The event that this tab plays in, which outlasts the views that show it. */
let entered;
/** @type {Map<LiveEvent, number>} How many views show each. */
const shown = new Map();
/** Each table is gone to once, so that the player can still look at the standings. */
const reached = new Set();
/** @type {string | undefined} */
let arrival;

/** @param {LiveEvent} live */
function release(live) {
  if (live !== entered && !shown.get(live)) {
    live.close();
    shown.delete(live);
  }
}

/** @param {LiveEvent} live */
function follow(live) {
  const { state, you, id } = live;
  if (!state || !you) return;
  const { entrant } = you;
  const [before, saved] = [entered, savedEvent(id)];
  if (entrant?.status === "playing" && !state.over && !live.refusal) entered = live;
  else if (entered === live) entered = undefined;
  if (before && before !== entered) release(before);
  if ((entrant || you.host) && saved.name !== state.name) rememberEvent(id, { name: state.name });
  if (entrant && !saved.wasIn) rememberEvent(id, { wasIn: true });
  if (!entrant || entrant.status === "removed") return;

  const tokens = [saved.entrant, saved.offered].filter((token) => token !== undefined);
  for (const game of entrant.games)
    if (!tokens.every((token) => savedGame(game).tokens.includes(token))) rememberGame(game, { tokens });
  if (!entrant.game || reached.has(entrant.game)) return;
  reached.add(entrant.game);
  if (here().pathname === `/g/${entrant.game}`) return;
  arrival = entrant.game;
  navigate(`/g/${entrant.game}`);
}

/**
 * Whether the entrant has been brought to this table since this was last asked. Its game may already be over.
 * @param {string} game
 */
export function hasArrivedAt(game) {
  const hasArrived = arrival === game;
  arrival = undefined;
  return hasArrived;
}

/**
 * The event, for a view that shows it until `signal` is aborted.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function followEvent(id, signal) {
  const boards = Boolean(savedEvent(id).host);
  const live = entered?.id === id && entered.hasBoards === boards ? entered : new LiveEvent(id, { boards });
  if (live !== entered) live.watch(() => follow(live));
  shown.set(live, (shown.get(live) ?? 0) + 1);
  signal.addEventListener("abort", () => {
    shown.set(live, (shown.get(live) ?? 1) - 1);
    release(live);
  });
  return live;
}
