// The coin or die that chose who starts.
import { SYMBOLS } from "../board/colours.js";
import { t } from "../i18n.js";
import { html, svg } from "../ui/dom.js";
import { colourOf, nameOf, seatAt } from "../words.js";

/** @import { GameState } from "../../protocol.js" */

/** Each face's pips, as squares of a three by three grid. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {GameState} state */
export function describeToss(state) {
  return t(`toss.${state.toss ?? "named"}`, { name: nameOf(seatAt(state, state.first)) });
}

/**
 * A coin that lands on the starter's symbol, or a die in their colour that lands on their seat's number.
 * @param {GameState} state
 */
export function drawToss(state) {
  const seat = seatAt(state, state.first);
  const colour = colourOf(seat);
  const pips = FACES[state.seats.indexOf(seat)].map((square) =>
    svg("circle", { cx: ((square % 3) - 1) * 9, cy: (Math.floor(square / 3) - 1) * 9, r: 3.2 }),
  );
  const face = state.toss === "coin" ? [svg("path", { d: SYMBOLS[colour] })] : pips;
  return html(
    "span",
    { class: `toss ${state.toss}`, "data-colour": colour },
    svg("svg", { viewBox: "-19 -19 38 38" }, ...face),
  );
}
