// How a game ended, in words.
import { pegsOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { sideOf } from "../teams.js";
import { headline, seatAt, sideName } from "../words.js";

/** @import { GameState } from "../../protocol.js" */
/** @import { Session } from "./session.js" */

/**
 * Also while the others play on for places.
 * @param {GameState} state
 * @returns {number | undefined}
 */
export const winnerOf = ({ winner, places }) => winner ?? places[0];

/** @param {Session} session */
export const describeWinner = ({ state, mine }) =>
  headline({ ...state, over: true, winner: winnerOf(state) ?? null }, mine);

/**
 * Whether a person has won, and nobody at this screen has only lost.
 * @param {Session} session
 */
export function isCelebrated(session) {
  const { state, mine, held } = session;
  const winner = winnerOf(state);
  if (winner === undefined || state.stand_in_won) return false;
  const side = sideOf(state.teams, winner);
  return side.some((corner) => (held.length > 0 ? mine.includes(corner) : session.seat(corner).kind === "human"));
}

/**
 * The rule that ended the game.
 * @param {GameState} state
 */
export function describeEnding(state) {
  const { reason, winner, seats, ruleset } = state;
  if (reason === "agreed") return t("result.agreed");
  if (reason === "aborted") return t("result.noFirstMove");
  if (reason === "adjudicated") return t("result.adjudicated");
  if (winner === null) return t(ruleset.blocking === "allow" ? "result.stalledAllow" : "result.stalledTie");
  const name = sideName(state, winner);
  if (state.stand_in_won) return t("result.standIn", { name });
  const side = sideOf(state.teams, winner);
  const loser = seats.find(({ corner }) => !side.includes(corner));
  if (reason === "resigned" && loser) return t("result.resigned", { names: [sideName(state, loser.corner)] });
  if (reason === "timeout" && loser) return t("result.timeout", { name: sideName(state, loser.corner) });
  if (seats.length === 1) return t("result.solitaire", { count: state.played.length });
  if (ruleset.finish === "all" && seats.length > 2)
    return t(reason === "stalled" ? "result.placedByStall" : "result.placed", { name });
  if (reason === "stalled") return t("result.stalled", { name });
  const pegs = pegsOf(state.position);
  const isFull = side.every((corner) => seatAt(state, corner).goal.every((hole) => pegs.get(hole) === corner));
  if (side.length > 1) return t(isFull ? "result.teamFilled" : "result.teamFilledAvailable", { name });
  return t(isFull ? "result.filled" : "result.filledAvailable", { name });
}
