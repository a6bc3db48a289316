// Who takes each seat, and in which colours, team by team.
import { COLOURS, marble } from "../board/colours.js";
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { regulars, usualColour } from "../people.js";
import { letterOf, teamTitle } from "../teams.js";
import { NAME_LENGTH, levelSelect, select } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { group } from "./fields.js";

/** @import { SeatKind } from "../../protocol.js" */
/** @import { Colour } from "../board/colours.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Field } from "./fields.js" */

/** @type {SeatKind[]} */
const KINDS = hasServer ? ["human", "open", "computer"] : ["human", "computer"];
const NAMES_ID = "known-names";

/**
 * Enter finishes a name, and must not start the game. After the last name it closes a phone's keyboard.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function goToNextName(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const names = [...document.querySelectorAll(`[list=${NAMES_ID}]:not([hidden])`)];
  const next = names[names.indexOf(event.target) + 1];
  if (next instanceof HTMLElement) next.focus();
  else event.target.blur();
}

/**
 * @param {Draft} draft
 * @param {number} index The corner's place at the table.
 * @returns {Field}
 */
function colourPicker(draft, index) {
  const seat = draft.coloured[index];
  const swatch = html("span", { class: "swatch" });
  const colours = COLOURS.map((colour) => /** @type {[string, string]} */ ([colour, t(`colour.${colour}`)]));
  const chooser = select(t("setup.colour", { number: index + 1 }), colours, seat.colour, (value) =>
    draft.setColour(seat, /** @type {Colour} */ (value)),
  );
  return {
    element: html("span", { class: "colour-picker" }, swatch, chooser),
    update() {
      refresh(swatch, seat.colour, () => [marble(seat.colour, letterOf(draft.teams, draft.corners[index]))]);
      chooser.value = seat.colour;
    },
  };
}

/**
 * @param {Draft} draft
 * @param {number} index
 * @returns {Field}
 */
function seatRow(draft, index) {
  const [seat, number] = [draft.seats[index], index + 1];
  const pickers = Array.from({ length: draft.coloursEach }, (_, nth) =>
    colourPicker(draft, index + nth * draft.players),
  );
  const kinds = KINDS.map((kind) => /** @type {[string, string]} */ ([kind, t(`setup.kind.${kind}`)]));
  const kind = select(
    t("setup.kind", { number }),
    kinds,
    seat.kind,
    (value) => (seat.kind = /** @type {SeatKind} */ (value)),
  );
  const level = levelSelect(t("setup.level", { number }), seat.level, (value) => (seat.level = Number(value)));
  const name = html("input", {
    "aria-label": t("setup.name", { number }),
    placeholder: t("setup.namePlaceholder"),
    maxlength: NAME_LENGTH,
    value: seat.name,
    list: NAMES_ID,
    autocomplete: "off",
    enterkeyhint: "next",
    onkeydown: goToNextName,
  });
  name.addEventListener("input", () => (seat.name = name.value));
  name.addEventListener("change", () => {
    const colour = name.value.trim() && usualColour(name.value.trim());
    if (colour) draft.setColour(seat, COLOURS[colour - 1]);
  });
  const invited = html("span", { class: "hint" }, t("setup.invited"));
  const colours = html("span", { class: "colours" }, ...pickers.map(({ element }) => element));
  return {
    element: html(
      "div",
      { class: pickers.length > 1 ? "seat-row several" : "seat-row" },
      colours,
      kind,
      name,
      level,
      invited,
    ),
    update() {
      for (const picker of pickers) picker.update();
      name.hidden = seat.kind !== "human";
      level.hidden = seat.kind !== "computer";
      invited.hidden = seat.kind !== "open";
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function seatsField(draft) {
  const list = html("div", { class: "stack" });
  /** @type {Field[]} */
  let rows = [];

  /** @param {number[]} team */
  function teamBox(team) {
    const title = teamTitle(draft.teams, team[0]);
    const own = team.map((corner) => rows[draft.corners.indexOf(corner)].element);
    return html("fieldset", { class: "team stack" }, html("legend", {}, title), ...own);
  }

  return {
    element: group(
      t("setup.seats"),
      list,
      html("datalist", { id: NAMES_ID }, ...regulars().map(({ name }) => name && new Option(name))),
      html("p", { class: "hint" }, t("setup.seatsHint")),
      !hasServer && html("p", { class: "hint" }, t("local.noServer")),
    ),
    update() {
      refresh(list, [draft.players, draft.teams], () => {
        rows = draft.seats.map((_, index) => seatRow(draft, index));
        const hasPartners = draft.teams.length > 0 && draft.coloursEach === 1;
        return hasPartners ? draft.teams.map(teamBox) : rows.map(({ element }) => element);
      });
      for (const row of rows) row.update();
    },
  };
}
