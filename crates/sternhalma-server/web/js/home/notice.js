// What came of a press, or went wrong, at the foot of the screen however far the page is scrolled.
import { t } from "../i18n.js";
import { button, errorLine } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { explain } from "../words.js";

/** @typedef {ReturnType<typeof noticeBar>} NoticeBar */

export function noticeBar() {
  const [outcome, problem, action] = [html("div", { role: "status" }), errorLine(), html("div", { class: "contents" })];
  const close = button(t("app.ok"), () => say([]), { class: "quiet" });

  /**
   * @param {string[]} sentences
   * @param {HTMLElement} [offer] A button to go with them.
   */
  function say(sentences, offer) {
    fill(problem);
    fill(outcome, ...sentences.map((sentence) => html("p", {}, sentence)));
    fill(action, offer, sentences.length > 0 && close);
  }

  /** @param {unknown} error */
  function complain(error) {
    say([]);
    fill(problem, explain(error));
    fill(action, close);
  }

  /** @param {() => Promise<string[] | void>} work It gives what there is to say. */
  function attempt(work) {
    say([]);
    return work().then((sentences) => sentences && say(sentences), complain);
  }

  const element = html("div", { class: "notice-bar" }, html("div", {}, problem, outcome), action);
  return { element, say, complain, attempt };
}
