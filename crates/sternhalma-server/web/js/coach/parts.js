// What the review and the analysis board are both made of.
import { marble } from "../board/colours.js";
import { html, refresh, setAttributes, setSentence, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { stepButtons } from "../ui/moves.js";

/** @import { Colour } from "../board/colours.js" */
/** @import { Child } from "../ui/dom.js" */

/** The heading and the sentence above the board. `marks` tells a screen reader what is drawn on it. */
export function caption() {
  const emblem = html("div", { class: "emblem", "aria-hidden": "true" });
  const [heading, line] = [html("h1"), html("p", { class: "detail" })];
  const unseen = html("p", { class: "unseen" });
  return {
    element: html("div", { class: "status" }, emblem, heading, line, unseen),
    /** @param {{colour?: Colour, title: string, text: string, tone?: string, marks?: string}} words */
    show({ colour, title, text, tone = "answer", marks = "" }) {
      setText(unseen, marks);
      refresh(emblem, colour ?? null, () => [colour ? marble(colour) : icon("chart")]);
      setText(heading, title);
      setSentence(setAttributes(line, { "data-tone": tone }), text);
    },
  };
}

/**
 * @param {Parameters<typeof stepButtons>[0]} line
 * @param {AbortSignal} signal
 * @param {...Child} others
 */
export function stepper(line, signal, ...others) {
  const { buttons, update } = stepButtons(line, signal);
  return { element: html("div", { class: "toolbar" }, ...buttons, ...others), update };
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export const fold = (title, ...children) => html("details", { class: "fold" }, html("summary", {}, title), ...children);
