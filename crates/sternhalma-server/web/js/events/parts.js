// What an event's views have in common.
import { t } from "../i18n.js";
import { button, errorLine } from "../ui/controls.js";
import { fill, html, refresh, setText } from "../ui/dom.js";
import { explain } from "../words.js";

/** @import { EventStanding, EventState } from "../../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {EventState} state */
export function progressOf({ over, paused, rounds, length, standings }) {
  if (over) return t("event.over");
  if (paused) return t("event.paused");
  if (rounds.length > 0) return t("event.round", { number: rounds.length, count: length });
  return t("event.entrants", { count: standings.filter(({ left }) => !left).length });
}

/** @param {EventStanding} standing */
export const describeStanding = ({ rank, points }) => t("event.standing", { rank, count: points });

/**
 * Halves, as scores are written.
 * @param {number} points
 */
export const score = (points) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

/** @param {string} name */
export const nameTag = (name) => html("bdi", {}, name);

/**
 * As `refresh`, and a control that is used again keeps the focus.
 * @param {HTMLElement} element
 * @param {unknown} inputs
 * @param {() => Child[]} build
 */
export function refreshList(element, inputs, build) {
  const focused = element.querySelector(":focus");
  if (refresh(element, inputs, build) && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** A line for an error, and a way to run something whose refusal goes there. It says whether that worked. */
export function attempts() {
  const problem = errorLine();
  /** @param {() => Promise<unknown>} action */
  function attempt(action) {
    setText(problem, "");
    return action().then(
      () => true,
      (error) => (setText(problem, explain(error)), false),
    );
  }
  return { problem, attempt };
}

/**
 * A question over the page, which nothing that happens in the event redraws.
 * @param {HTMLElement} owner It closes when this leaves the page.
 * @param {string} title
 * @param {(choice: (label: string, action: () => Promise<unknown>, look?: string) => HTMLElement, body: HTMLElement)
 *   => Child[]} build A choice closes it once its action has worked.
 */
export function openDialog(owner, title, build) {
  const { problem, attempt } = attempts();
  const body = html("div", { class: "stack" });
  const close = button(t("event.close"), () => dialog.close(), { class: "quiet" });
  const dialog = html(
    "dialog",
    { class: "event-dialog", "aria-label": title },
    html("div", { class: "stack" }, html("h2", { tabindex: -1, autofocus: true }, title), body, problem, close),
  );
  /** @param {string} label @param {() => Promise<unknown>} action @param {string} [look] */
  const choice = (label, action, look) =>
    button(label, async () => (await attempt(action)) && dialog.close(), { class: look });
  fill(body, ...build(choice, body));
  dialog.addEventListener("close", () => dialog.remove());
  owner.append(dialog);
  dialog.showModal();
}
