import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { button } from "../ui/controls.js";
import { download } from "../ui/download.js";

/** @import { Game } from "./game.js" */

/** Safari adds .txt to the name of a file that is plain text. */
const RECORD_TYPE = "application/x-halma";

/**
 * @param {unknown} error
 * @returns {never}
 */
function reword(error) {
  const isTooLarge = error instanceof Refused && [error.code, error.args.reason].includes("too_large");
  throw isTooLarge ? new Refused(error.status, { code: "too_large_to_save" }) : error;
}

/** @param {Game} game */
export function saveButton(game) {
  const { routes, state } = game.session;
  /** @param {string} text */
  const hand = (text) => download(`sternhalma-${state.id}.halma`, text, RECORD_TYPE);
  return button(t("tool.save"), () => game.attempt(routes.record().then(hand, reword)), { icon: "save" });
}
