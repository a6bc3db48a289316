// What evens out a game between unequal players: a head start, and hints for one of them.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { select } from "../ui/controls.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { draftName } from "./draft.js";

/** @import { Draft, DraftSeat } from "./draft.js" */
/** @import { Field } from "./fields.js" */

const LONGEST_HEAD_START = 10;

/**
 * @param {Draft} draft
 * @param {DraftSeat} seat
 * @returns {Field}
 */
function handicapRow(draft, seat) {
  /** @type {[number, string][]} */
  const lengths = Array.from({ length: LONGEST_HEAD_START + 1 }, (_, count) => [
    count,
    count === 0 ? t("setup.noHeadStart") : t("setup.headStart", { count }),
  ]);
  const who = html("span", { class: "who" });
  const headStart = select("", lengths, seat.headStart, (value) => (seat.headStart = Number(value)));
  const box = html("input", { type: "checkbox", checked: seat.hints });
  box.addEventListener("input", () => (seat.hints = box.checked));
  const hints = html("label", { class: "choice bare" }, box, t("hint.badge"));
  return {
    element: html("div", { class: "handicap" }, who, headStart, hints),
    update() {
      const name = draftName(seat);
      refresh(who, [seat.colour, name], () => [marble(seat.colour), html("bdi", {}, name)]);
      setAttributes(headStart, { "aria-label": t("setup.headStartOf", { name }) });
      setAttributes(box, { "aria-label": t("setup.hintsOf", { name }) });
      hints.hidden = !draft.mayAllowHints(seat);
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function handicapsField(draft) {
  const list = html("div", { class: "stack" });
  const open = draft.seats.some(({ headStart, hints }) => headStart > 0 || hints);
  const body = html("div", { class: "stack" }, html("p", { class: "hint" }, t("setup.handicapsHint")), list);
  const element = html("details", { open }, html("summary", {}, t("setup.handicaps")), body);
  /** @type {Field[]} */
  let rows = [];
  return {
    element,
    update() {
      element.hidden = draft.players === 1;
      refresh(list, draft.players, () => {
        rows = draft.seats.map((seat) => handicapRow(draft, seat));
        return rows.map((row) => row.element);
      });
      for (const row of rows) row.update();
    },
  };
}
