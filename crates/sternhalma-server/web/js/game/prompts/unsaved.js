import { t } from "../../i18n.js";
import { saveButton } from "../save.js";

/** @import { Game } from "../game.js" */
/** @import { Prompt } from "./prompt.js" */

/**
 * This browser cannot store the game.
 * @param {Game} game
 * @returns {Prompt | undefined}
 */
export function unsaved(game) {
  const { trouble } = game.session;
  if (trouble) return { text: t(`unsaved.${trouble}`), actions: [saveButton(game)] };
}
