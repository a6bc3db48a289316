// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {{element: HTMLElement, update: () => void}} Panel A part of a view, which `update` redraws. */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @type {WeakMap<Element, Attributes[string]>} The `aria-disabled` that a guarded control will have afterwards. */
const heldBack = new WeakMap();

/** @param {Element} control */
export function holdDisabled(control) {
  if (heldBack.has(control)) return;
  const own = control.getAttribute("aria-disabled");
  control.setAttribute("aria-disabled", "true");
  holdBack(control, own);
}

/** @param {Element} control @param {Attributes[string]} own */
function holdBack(control, own) {
  heldBack.set(control, own);
  control.toggleAttribute("data-guarded", own !== "true");
}

/** @param {Element} control */
export function releaseDisabled(control) {
  const own = heldBack.get(control);
  heldBack.delete(control);
  setAttributes(control, { "aria-disabled": own, "data-guarded": false });
}

/**
 * `true` sets an empty attribute, `false` and nothing remove it, and a function under `onclick` listens.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name === "aria-disabled" && heldBack.has(element)) holdBack(element, value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** An entry for a description list. @param {string} title @param {Child} value */
export const figure = (title, value) => html("div", {}, html("dt", {}, title), html("dd", {}, value));

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when `inputs` differ from last time, so that a move elsewhere in the game
 * does not take away focus, typed text or a half-made tap.
 * @param {Element} element
 * @param {unknown} inputs Everything that `build` depends on, as JSON data.
 * @param {() => Child[]} build
 * @returns {boolean} Whether it was refilled.
 */
export function refresh(element, inputs, build) {
  const key = JSON.stringify(inputs);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, ...build());
  return true;
}

/**
 * Like `setText`, but no line ends at the hyphen of a move.
 * @param {Element} element
 * @param {string} text
 */
export function setSentence(element, text) {
  /** @param {string} part @param {number} index */
  const draw = (part, index) => (index % 2 ? html("span", { class: "unbroken" }, part) : part);
  refresh(element, text, () => [text && html("span", {}, ...text.split(/([a-q]\d+-[a-q]\d+)/).map(draw))]);
}

let lastId = 0;

export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * Whether a key is free for a shortcut.
 * @param {KeyboardEvent} event
 */
export const isPlainKey = (event) => !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
