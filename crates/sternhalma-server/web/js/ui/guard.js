// Keeps a tap from landing on what has just replaced its target. After each change to the page, a button or link that
// has taken another control's place, or has new words, is disabled for half a second. No view need ask for that.
import { holdDisabled, releaseDisabled } from "./dom.js";

const GUARD_MS = 500;
/** Two controls are in one place if they have this much of the smaller in common. */
const SHARE = 0.25;
const GUARDED = "button, a[href]";
/** What a finger may be making for. The board counts as one, and its holes are never guarded. */
const TARGETS = `:is(${GUARDED}, input, select, textarea, summary, .board):not([data-hole])`;

/** @typedef {{box: DOMRect, place: string, label: string | null}} Look `place` does not change with scrolling. */

/** @type {Map<HTMLElement, Look>} */
let seen = new Map();
/** @type {{element: HTMLElement, box: DOMRect, until: number}[]} Where controls were until a moment ago. */
let vacated = [];
/** @type {Map<Element, number>} */
const timers = new Map();
/** @type {Promise<unknown> | undefined} */
let firstDrawing;
let hasChanged = false;
let frame = 0;

/**
 * Disables a control for half a second. Only one that changes its meaning under the same words needs this call.
 * @param {Element} control
 */
export function guard(control) {
  clearTimeout(timers.get(control));
  holdDisabled(control);
  const release = () => {
    timers.delete(control);
    releaseDisabled(control);
  };
  timers.set(control, setTimeout(release, GUARD_MS));
}

/** @param {DOMRect} one @param {DOMRect} other */
function coincide(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return width > 0 && width * height > SHARE * Math.min(one.width * one.height, other.width * other.height);
}

/** @param {HTMLElement} element @returns {[HTMLElement, Look][]} */
function look(element) {
  const box = element.checkVisibility?.() === false ? undefined : element.getBoundingClientRect();
  if (!box?.width) return [];
  let [left, top] = [0, 0];
  for (let at = /** @type {Element | null} */ (element); at instanceof HTMLElement; at = at.offsetParent) {
    left += at.offsetLeft;
    top += at.offsetTop;
  }
  // A control whose words change while it goes on doing the same thing says what that is in `data-meaning`.
  const named = element.dataset.meaning ?? element.getAttribute("aria-label");
  const label = element.matches(GUARDED) ? (named ?? element.textContent) : null;
  return [[element, { box, place: `${left} ${top}`, label }]];
}

/** @param {Look | undefined} before @param {Look | undefined} after */
const hasStayed = (before, after) =>
  before && after && (before.place === after.place || (before.box.x === after.box.x && before.box.y === after.box.y));

/** @param {typeof seen} before */
function guardNewcomers(before) {
  const now = performance.now();
  const left = [...before]
    .filter(([element, was]) => !hasStayed(was, seen.get(element)))
    .map(([element, { box }]) => ({ element, box, until: now + GUARD_MS }));
  vacated = [...vacated.filter(({ until }) => until > now), ...left];
  const everywhere = [...vacated, ...[...seen].map(([element, { box }]) => ({ element, box }))];
  for (const [control, is] of seen) {
    if (!control.matches(GUARDED)) continue;
    const was = before.get(control);
    // One that has stayed may have been uncovered.
    const rivals = hasStayed(was, is) ? left.filter(({ element }) => !element.matches(".board")) : everywhere;
    const hasReplaced = rivals.some(({ element, box }) => element !== control && coincide(box, is.box));
    if (hasReplaced || (was && was.label !== is.label)) guard(control);
  }
}

function survey() {
  cancelAnimationFrame(frame);
  const before = seen;
  // What changes behind a dialog cannot be tapped.
  const scope = document.querySelector("dialog[open]") ?? document;
  seen = new Map([.../** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll(TARGETS))].flatMap(look));
  if (hasChanged && !firstDrawing) guardNewcomers(before);
  [hasChanged, frame] = [false, 0];
}

function surveySoon() {
  frame ||= requestAnimationFrame(survey);
}

/** @param {MouseEvent} event */
function stopGuarded(event) {
  if (hasChanged) survey();
  const control = event.target instanceof Element && event.target.closest(GUARDED);
  // Enter in a field clicks its form's button, but was not aimed at it.
  const isFromField = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (!control || !timers.has(control) || isFromField) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Nothing in a view's first drawing is guarded.
 * @param {() => unknown} draw
 */
export async function drawUnguarded(draw) {
  const drawing = (firstDrawing = (async () => draw())());
  try {
    await drawing;
  } finally {
    if (firstDrawing === drawing) {
      survey();
      [firstDrawing, vacated] = [undefined, []];
    }
  }
}

/** @param {HTMLElement} main */
export function startGuarding(main) {
  /** @param {MutationRecord} record */
  const movesNothing = ({ target, attributeName, oldValue }) =>
    target instanceof Element &&
    (target.closest(".deck") || (attributeName && target.getAttribute(attributeName) === oldValue));
  const attributeFilter = ["hidden", "open", "class", "aria-label"];
  new MutationObserver((records) => {
    if (records.every(movesNothing)) return;
    hasChanged = true;
    surveySoon();
  }).observe(main, { subtree: true, childList: true, attributeFilter, attributeOldValue: true });
  for (const type of ["scroll", "resize", "animationend"]) addEventListener(type, surveySoon, true);
  addEventListener("click", stopGuarded, true);
}
