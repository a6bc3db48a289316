// The running score of a game and its rematches.
import { t } from "../i18n.js";
import { sidesOf } from "../teams.js";
import { html, setText } from "../ui/dom.js";
import { sideName } from "../words.js";

/** @import { GameState } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/** @param {GameState} state Whether another game came before this one. */
export const isSeries = ({ score, standings, seats }) => seats.length > 1 && score.games > Math.sign(standings.length);

/** @param {GameState} state @param {number} corner */
export const winsOf = ({ score, seats }, corner) => score.wins[seats.findIndex((seat) => seat.corner === corner)];

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function scorePanel({ session }) {
  const element = html("p", { class: "series", hidden: !isSeries(session.state) });

  function update() {
    const { state } = session;
    const corners = state.seats.map(({ corner }) => corner);
    const wins = sidesOf(state.teams, corners).map(
      ([it]) => `\u2068${sideName(state, it)}\u2069\xa0${winsOf(state, it)}`,
    );
    const draws = state.score.draws > 0 ? [t("score.draws", { count: state.score.draws })] : [];
    if (!element.hidden) setText(element, t("score.line", { score: [...wins, ...draws].join(" · ") }));
  }
  return { element, update };
}
