// Solitaire's score: the moves so far, against par and against this browser's best.
import { holesOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { progress, recordProgress } from "../storage.js";
import { announce } from "../ui/announce.js";
import { figure, html, refresh } from "../ui/dom.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/** The fewest moves from the start with ten pegs and short hops. */
const PAR = 27;

/** @param {Game} game */
function hasPar({ session: { state, start } }) {
  const isFromStart = start.size === 10 && holesOf(1).every((hole) => start.has(hole));
  return isFromStart && state.ruleset.hops === "short";
}

/** @param {number} moves */
const verdict = (moves) => (moves > PAR ? t("par.over", { count: moves - PAR }) : t("par.met"));

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function parPanel(game) {
  const element = html("div", { class: "par", hidden: !hasPar(game) });
  // A finished record that is opened here may be anyone's work.
  const isPlayedHere = !game.session.state.over && game.session.mine.length > 0;

  function update() {
    if (element.hidden) return;
    const { state } = game.session;
    const [moves, ending] = [game.playback.shown.length, game.hasEnded && verdict(state.played.length)];
    if (ending && isPlayedHere && moves < (progress().solitaire || Infinity)) recordProgress({ solitaire: moves });
    const best = progress().solitaire;
    const changed = refresh(element, [moves, best, ending], () => [
      html(
        "dl",
        {},
        figure(t("par.moves"), String(moves)),
        figure(t("par.par"), String(PAR)),
        best > 0 && figure(t("par.best"), String(best)),
      ),
      ending && html("p", {}, ending),
    ]);
    if (changed && ending) announce(ending);
  }
  return { element, update };
}
