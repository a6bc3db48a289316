// What a card is made of.
import { fill, setAttributes } from "../../ui/dom.js";

/**
 * @typedef {object} Prompt
 * @property {string} [text]
 * @property {HTMLElement[]} [actions]
 * @property {unknown} [subject] What the actions act on, if their labels and the text do not settle that.
 * @property {string} [cancel] What a question's way out is called, if not the usual.
 * @property {HTMLElement} [focus] The action that takes the keyboard's focus.
 */

/**
 * @typedef {object} Around What else is on the screen.
 * @property {() => void} openSeats
 * @property {{isOpen: boolean, open: () => void}} result
 * @property {{wasInvited: boolean}} guest
 */

export const PRIMARY = { class: "primary" };

/**
 * Keeps the buttons that are there if the new ones read the same, and only enables or disables them.
 * @param {HTMLElement} row
 * @param {HTMLElement[]} actions
 */
export function placeActions(row, actions) {
  const labels = (/** @type {Element[]} */ all) => String(all.map((action) => action.textContent));
  if (labels([...row.children]) !== labels(actions)) return void fill(row, ...actions);
  actions.forEach((action, index) =>
    setAttributes(row.children[index], { "aria-disabled": action.getAttribute("aria-disabled") }),
  );
}
