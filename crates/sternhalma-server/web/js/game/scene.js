// What a game's board is handed: the pegs at the moment shown, the legal moves and the marks.
import { marksOf } from "../advice.js";
import { sideOf } from "../teams.js";
import { linesOf, readMove } from "./moves.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Game } from "./game.js" */

/**
 * What each of the others did since the player to move last moved. Stepping back shows one move.
 * @param {Game} game
 */
function trails({ session, playback }) {
  const others = playback.isLookingBack ? 1 : Math.max(session.state.seats.length - 1, 1);
  return playback.shown.slice(-others).flatMap(({ corner, route }) => linesOf(route, corner));
}

/**
 * The rivals' pegs in the goal that has won the game.
 * @param {Game} game
 */
export function finalBlockers({ session, playback, hasEnded }) {
  const { reason, winner, teams } = session.state;
  const { pegs } = playback;
  if (!hasEnded || reason !== "filled" || ![...pegs.values()].includes(winner ?? 0)) return [];
  const side = sideOf(teams, winner ?? 0);
  const goals = side.flatMap((corner) => session.seat(corner).goal);
  return goals.filter((hole) => pegs.has(hole) && !side.includes(pegs.get(hole) ?? 0));
}

/**
 * @param {Game} game
 * @returns {Scene}
 */
export function sceneOf(game) {
  const { session, playback, hint, question } = game;
  const { state, mine } = session;
  const moves = game.mayMove ? state.routes.map(readMove) : undefined;
  const blockers = moves?.filter(({ swap }) => swap).map(({ route }) => route[1]) ?? finalBlockers(game);
  const advice = hint && marksOf(hint, state.turn ?? 0, playback.pegs, hint.route);
  return {
    pegs: playback.pegs,
    turn: playback.turn,
    moves,
    detours: state.detours,
    beacon: mine.length > 1 && mine.includes(playback.turn ?? 0) && !playback.isLookingBack,
    trails: trails(game),
    arrows: question?.about === "losing" && moves ? linesOf(question.route, state.turn ?? 0) : advice?.arrows,
    highlights: advice?.highlights ?? [...new Set(blockers)],
  };
}
