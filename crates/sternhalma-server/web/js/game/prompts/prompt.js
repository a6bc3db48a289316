// What a card is made of.

/**
 * @typedef {object} Prompt
 * @property {string} [text]
 * @property {HTMLElement[]} [actions]
 * @property {unknown} [subject] What the actions act on, if their labels and the text do not settle that.
 * @property {string} [cancel] What a question's way out is called, if not the usual.
 * @property {boolean} [urgent] Scrolled into view when it appears.
 * @property {HTMLElement} [focus] The action that takes the keyboard's focus.
 */

export const PRIMARY = { class: "primary" };
