// Where a reviewed game was lost: its key moments, and the stretches in which a chance slipped away by small steps.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { revealStatus } from "../ui/layout.js";
import { sideName } from "../words.js";
import { tenths } from "./figures.js";

/** @import { Decline } from "../../protocol.js" */
/** @import { Child, Panel } from "../ui/dom.js" */
/** @import { Review } from "./review.js" */

/** A smaller loss, in moves, would read as none. */
const LEAST_LOSS = 0.1;

/** @param {Review} review @returns {Panel} */
export function momentsPanel(review) {
  const list = html("ol", { class: "moments stack" });
  const none = html("p", { class: "hint" }, t("review.noMoments"));
  const element = html("section", { class: "stack" }, html("h2", {}, t("review.moments")), none, list);

  /** @param {number} ply @param {Child} mark @param {string} title @param {string} text */
  function entry(ply, mark, title, text) {
    const onclick = () => {
      review.stepTo(ply);
      revealStatus();
    };
    const words = [html("strong", {}, title), html("span", { class: "hint" }, text)];
    return html("li", {}, html("button", { type: "button", onclick, "data-ply": ply }, mark, ...words));
  }

  /** @param {number} ply @param {number} index */
  function moment(ply, index) {
    const judgement = review.report.moves[ply];
    const verdict = t(`verdict.${judgement.verdict}`);
    const title = t("review.moment", { number: ply + 1, name: review.name(judgement.corner), verdict });
    const mark = html("span", { class: "moment-mark", "aria-hidden": "true" }, String(index + 1));
    return entry(ply, mark, title, review.reason(judgement));
  }

  /** @param {Decline} decline */
  function decline({ corner, from, to, loss }) {
    const [before, after] = [from, to].map((ply) => review.percentages(ply)[corner]);
    const title = t("review.decline", { first: from + 1, last: to, name: sideName(review.state, corner) });
    const fall = t("review.fall", { before, after });
    const text = loss >= LEAST_LOSS ? t("review.fallCost", { fall, loss: tenths(loss) }) : fall;
    return entry(from, marble(review.colour(corner)), title, text);
  }

  function update() {
    const { moments, declines, status } = review.report;
    element.hidden = moments.length === 0 && status !== "complete";
    none.hidden = moments.length + declines.length > 0;
    refresh(list, [moments, declines], () => [...moments.map(moment), ...declines.map(decline)]);
    for (const each of list.querySelectorAll("button")) {
      setAttributes(each, { "aria-current": Number(each.dataset.ply) === review.ply && "step" });
    }
  }
  return { element, update };
}
