// How a game ended, in words.
import { pegsOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { nameOf, seatAt } from "../words.js";

/** @import { GameState } from "../../protocol.js" */

/**
 * The rule that ended the game.
 * @param {GameState} state
 */
export function describeEnding(state) {
  const { reason, winner, seats, ruleset } = state;
  if (reason === "agreed") return t("result.agreed");
  if (winner === null) return t(ruleset.blocking === "allow" ? "result.stalledAllow" : "result.stalledTie");
  if (state.stand_in_won) return t("result.standIn", { name: nameOf(seatAt(state, winner)) });
  if (reason === "resigned")
    return t("result.resigned", { names: seats.filter(({ corner }) => corner !== winner).map(nameOf) });
  const seat = seatAt(state, winner);
  const name = nameOf(seat);
  if (seats.length === 1) return t("result.solitaire", { count: state.played.length });
  if (ruleset.finish === "all" && seats.length > 2)
    return t(reason === "stalled" ? "result.placedByStall" : "result.placed", { name });
  if (reason === "stalled") return t("result.stalled", { name });
  const pegs = pegsOf(state.position);
  return t(seat.goal.every((hole) => pegs.get(hole) === winner) ? "result.filled" : "result.filledAvailable", { name });
}
