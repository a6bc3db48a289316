// Choosing the computers' pace, for this game and the next.
import { t } from "../i18n.js";
import { PACES, PACE_NAMES, paceOf } from "../pace.js";
import { prefer } from "../storage.js";
import { select } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** @import { Pace } from "../pace.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function pacePanel(game) {
  const { session } = game;
  let unanswered = 0;
  const chooser = select(
    t("pace.title"),
    PACE_NAMES.map((name) => [name, t(`pace.${name}`)]),
    "normal",
    (pace) => void choose(/** @type {Pace} */ (pace)),
  );
  const element = html("label", { class: "field" }, t("pace.title"), chooser);

  /** @param {Pace} pace */
  async function choose(pace) {
    prefer({ pace });
    unanswered++;
    await game.attempt(session.routes.setPace(PACES[pace].milliseconds));
    unanswered--;
    update();
  }

  function update() {
    const { seats, over, pace_ms } = session.state;
    element.hidden = over || !session.isMember || !seats.some(({ kind }) => kind === "computer");
    if (unanswered === 0 && chooser.value !== paceOf(pace_ms)) chooser.value = paceOf(pace_ms);
  }
  return { element, update };
}
