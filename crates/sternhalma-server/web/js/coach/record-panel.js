// Saving what is on the analysis board as a record, opening one, and going back to an earlier analysis.
import { addressOf } from "../address.js";
import { saveRecord } from "../game/save.js";
import { recordOpener } from "../home/open-record.js";
import { t } from "../i18n.js";
import { writeTree } from "../network.js";
import { navigate } from "../router.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { keepStudy, studies } from "./kept.js";
import { fold } from "./parts.js";
import { studyOfRecord } from "./study.js";

/** @import { Analysis } from "./analysis.js" */
/** @import { Study } from "./study.js" */

/** @param {Study} study */
const pathOf = ({ id }) => `/analysis?kept=${id}`;

/** @param {Study} study */
function entry(study) {
  const { tree, changed = 0 } = study;
  const comment = [tree, ...tree.moves].find((each) => each.comment?.trim())?.comment;
  const summary = t("tree.summary", { count: tree.moves.length, date: new Date(changed) });
  const words = [html("span", {}, summary), comment && html("bdi", { class: "hint" }, comment)];
  return html("li", {}, html("a", { href: addressOf(pathOf(study)) }, ...words));
}

/** @param {Analysis} analysis @param {import("../home/notice.js").NoticeBar} notice */
export function recordActions(analysis, notice) {
  const opener = recordOpener(notice, async (file, game) => {
    const study = await studyOfRecord(file, game);
    keepStudy(study);
    navigate(pathOf(study));
  });
  function save() {
    const { id, game, tree } = analysis.study;
    return notice.attempt(() => saveRecord(`analysis-${game ?? id}`, writeTree(tree)));
  }
  const actions = [
    button(t("tool.save"), save, { icon: "save" }),
    button(t("home.open"), opener.pick, { icon: "open" }),
  ];
  return html("div", { class: "stack" }, html("div", { class: "actions" }, ...actions), opener.element);
}

/** @param {Analysis} analysis */
export function earlierFold(analysis) {
  const others = studies().filter(({ id }) => id !== analysis.study.id);
  return others.length > 0 && fold(t("tree.earlier"), html("ul", { class: "earlier" }, ...others.map(entry)));
}
