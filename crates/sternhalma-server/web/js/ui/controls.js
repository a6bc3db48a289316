// Buttons and fields, made the same way everywhere.
import { t } from "../i18n.js";
import { keepText } from "../keep.js";
import { fill, html } from "./dom.js";
import { guard } from "./guard.js";
import { icon } from "./icons.js";

/** @import { Icon } from "./icons.js" */

export const NAME_LENGTH = 64;

/**
 * Ignores further presses until an action has finished, so that a double tap does not do it twice.
 * @param {() => unknown} action
 */
function oneAtATime(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } finally {
      running = false;
    }
  };
}

/**
 * Disable it by giving `setAttributes` an `aria-disabled`, which unlike `disabled` leaves the keyboard's focus where it is.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{class?: string, icon?: Icon, iconOnly?: boolean, once?: boolean}} [look] `once` is for a button whose next
 *   press would mean something else, as Undo's does.
 */
export function button(label, action, look = {}) {
  const act = oneAtATime(async () => {
    if (look.once) guard(element);
    await action();
    if (look.once) guard(element);
  });
  const name = look.iconOnly ? { "aria-label": label, title: label } : {};
  const element = html(
    "button",
    { type: "button", class: look.class, ...name },
    look.icon && icon(look.icon),
    !look.iconOnly && html("span", {}, label),
  );
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || act());
  return element;
}

/**
 * @param {string} className
 * @param {() => unknown} action
 * @param {...import("./dom.js").Child} children
 */
export function form(className, action, ...children) {
  const act = oneAtATime(action);
  const element = html("form", { class: className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    void act();
  });
  return element;
}

/**
 * One line of text and the button that sends it. The line is cleared if `action` returns true.
 * @param {{label: string, submit: string, maxlength: number, kept?: {text: string}}} field
 * @param {(text: string) => Promise<boolean>} action
 */
export function lineForm({ label, submit, maxlength, kept = { text: "" } }, action) {
  const input = html("input", {
    "aria-label": label,
    placeholder: label,
    maxlength,
    autocomplete: "off",
    dir: "auto",
  });
  keepText(input, kept);
  async function send() {
    const text = input.value;
    if (text.trim() && (await action(text.trim())) && input.value === text) input.value = kept.text = "";
  }
  return form("row", send, input, html("button", {}, submit));
}

/**
 * @param {string} label
 * @param {[value: string | number, text: string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => void} [onChange]
 */
export function select(label, options, chosen, onChange) {
  const element = html(
    "select",
    { "aria-label": label },
    ...options.map(([value, text]) => html("option", { value }, text)),
  );
  element.value = String(chosen);
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

const LEVELS = /** @type {const} */ ([
  ["easy", [1, 2, 3]],
  ["medium", [4, 5, 6]],
  ["hard", [7, 8]],
]);

/**
 * @param {string} label
 * @param {number} chosen
 * @param {(value: string) => void} [onChange]
 */
export function levelSelect(label, chosen, onChange) {
  /** @param {number} level */
  const option = (level) => html("option", { value: level, selected: level === chosen }, t("level.name", { level }));
  const groups = LEVELS.map(([grade, levels]) =>
    html("optgroup", { label: t(`grade.${grade}`) }, ...levels.map(option)),
  );
  return fill(select(label, [], chosen, onChange), ...groups);
}

/** A place for an error, read out when it is filled. */
export const errorLine = () => html("p", { class: "error", role: "alert" });
