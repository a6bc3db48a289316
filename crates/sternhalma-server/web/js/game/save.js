import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Game } from "./game.js" */

/** @param {unknown} error */
function reword(error) {
  const isTooLarge = error instanceof Refused && [error.code, error.args.reason].includes("too_large");
  throw isTooLarge ? new Refused(error.status, { code: "too_large_to_save" }) : error;
}

/**
 * Downloads the game's record. It asks first, because a browser does not show why a download was refused.
 * @param {Game} game
 */
export function saveLink(game) {
  const { recordPath, checkRecord } = game.session.routes;
  const target = { href: recordPath, download: true };
  /** @param {Event} event */
  async function onclick(event) {
    event.preventDefault();
    if (await game.attempt(checkRecord().catch(reword))) html("a", target).click();
  }
  return html("a", { class: "button", ...target, onclick }, icon("save"), t("tool.save"));
}
