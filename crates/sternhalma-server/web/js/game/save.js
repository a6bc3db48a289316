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

/**
 * @param {string} name
 * @param {Promise<string>} record Its text.
 */
export const saveRecord = (name, record) =>
  record.then((text) => download(`sternhalma-${name}.halma`, text, RECORD_TYPE), reword);

/** @param {Game} game */
export function saveButton(game) {
  const { routes, state } = game.session;
  return button(t("tool.save"), () => game.attempt(saveRecord(state.id, routes.record())), { icon: "save" });
}
