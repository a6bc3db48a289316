// What can be done with the move that the analysis board shows: a comment, a mark, promoting it and deleting it.
import { t } from "../i18n.js";
import { button, select } from "../ui/controls.js";
import { html, setAttributes } from "../ui/dom.js";

/** @import { Mark } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Analysis } from "./analysis.js" */

/** @type {[Mark, import("../i18n.js").Key][]} */
const MARKS = [
  ["!!", "tree.brilliant"],
  ["!", "verdict.good"],
  ["!?", "tree.interesting"],
  ["?!", "verdict.inaccuracy"],
  ["?", "verdict.mistake"],
  ["??", "verdict.blunder"],
];

/** @param {Analysis} analysis @returns {Panel} */
export function notesPanel(analysis) {
  // A comment is one paragraph, since a record has no way to break its line.
  const comment = html("input", {
    placeholder: t("tree.write"),
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
  });
  comment.addEventListener("input", () => analysis.annotate({ comment: comment.value }));
  comment.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && analysis.board.focus());
  const mark = select(t("tree.mark"), [], "", (sign) =>
    analysis.annotate({ mark: /** @type {Mark | ""} */ (sign) || undefined }),
  );
  // Closed, it has room only for the sign, so the names are those of groups.
  const named = (/** @type {string} */ label, /** @type {Node} */ option) => html("optgroup", { label }, option);
  mark.title = t("tree.mark");
  mark.append(named(t("tree.noMark"), new Option("–", "")));
  mark.append(...MARKS.map(([sign, name]) => named(t(name), new Option(sign))));
  const promote = button(t("tree.promote"), () => analysis.promote(), { class: "quiet" });
  const cut = button(t("tree.delete"), () => analysis.cut(), { class: "quiet" });
  const undo = button(t("tree.undo"), () => analysis.undoCut(), { class: "quiet" });
  const element = html(
    "div",
    { class: "notes" },
    html("div", { class: "row" }, comment, mark),
    html("div", { class: "edits" }, promote, cut, undo),
  );

  function update() {
    const { node, study } = analysis;
    const move = node === undefined ? undefined : analysis.moves[node];
    const label = move ? t("tree.comment", { number: study.ply }) : t("tree.firstComment");
    const text = (move ?? study.tree).comment ?? "";
    setAttributes(comment, { "aria-label": label });
    if (comment.value !== text) comment.value = text;
    Object.assign(mark, { value: move?.mark ?? "", disabled: !move });
    setAttributes(promote, { "aria-disabled": String(!analysis.isInVariation) });
    setAttributes(cut, { "aria-disabled": String(!move) });
    setAttributes(undo, { "aria-disabled": String(!analysis.beforeCut) });
  }
  return { element, update };
}
