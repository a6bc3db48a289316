// The moves so far, each of which can be stepped to.
import { namedMarble } from "../board/colours.js";
import { t } from "../i18n.js";
import { html, setText } from "../ui/dom.js";
import { moveChooser } from "../ui/moves.js";
import { colourOf } from "../words.js";
import { shortMove } from "./moves.js";
import { describeToss } from "./toss.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function moveListPanel({ session, playback }) {
  const opening = html("p", { class: "hint" });
  const list = moveChooser((index) => playback.stepTo(index + 1));
  const element = html("div", { class: "endless stack" }, opening, list.element);

  function update() {
    const { turns, state } = session;
    setText(opening, state.started && state.seats.length > 1 ? describeToss(state) : t("moves.none"));
    opening.hidden = state.seats.length === 1 && turns.length > 0;
    const moves = turns.map(({ corner, route }) => ({ colour: colourOf(session.seat(corner)), route }));
    list.show(moves, Math.min(playback.ply, turns.length) - 1, ({ colour, route }) => [
      ...namedMarble(colour),
      shortMove(route),
    ]);
  }
  return { element, update };
}
