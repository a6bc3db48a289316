// A brief state leaves out `played`, so that a move costs the same to send however long the game is.
import { endsOf } from "./moves.js";

/** @import { BriefGameState, GameState } from "../../protocol.js" */

/**
 * The state with its moves, if they follow from those of an earlier one.
 * @param {BriefGameState} state
 * @param {GameState} earlier
 * @returns {GameState | undefined}
 */
export function withPlayed(state, earlier) {
  if (state.played) return { ...state, played: state.played };
  const known = earlier.played.length;
  const length = (state.recent.at(-1)?.ply ?? -1) + 1;
  const changes = state.version - earlier.version;
  // A change adds one move at most. So after one change, or as many as there are new moves, none has been replaced.
  if (changes !== 1 && changes !== length - known) return undefined;
  const added = state.recent.filter(({ ply }) => ply >= known).map(({ route }) => endsOf(route));
  const played = [...earlier.played.slice(0, length), ...added];
  return played.length === length ? { ...state, played } : undefined;
}
