// The parts of the set-up form. Each writes to the draft, and `update` brings it into line with the draft.
import { COLOURS, marble } from "../board/colours.js";
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { CHOICES, RULES, choiceSentence } from "../rules.js";
import { NAME_LENGTH, levelSelect, select } from "../ui/controls.js";
import { fill, html, refresh } from "../ui/dom.js";
import { TABLES, draftName } from "./draft.js";

/** @import { Ruleset, SeatKind } from "../../protocol.js" */
/** @import { Colour } from "../board/colours.js" */
/** @import { Draft, DraftSeat } from "./draft.js" */
/** @typedef {{element: HTMLElement, update: () => void}} Field */

/** @type {SeatKind[]} */
const KINDS = hasServer ? ["human", "open", "computer"] : ["human", "computer"];
const TIME_LIMITS = [15, 30, 60, 120, 300];

/**
 * @param {string} legend
 * @param {...import("../ui/dom.js").Child} children
 */
const group = (legend, ...children) => html("fieldset", {}, html("legend", {}, legend), ...children);

/**
 * @param {Draft} draft
 * @param {{advice?: boolean}} [options] The advice is for those about to play.
 * @returns {Field}
 */
export function playersField(draft, { advice = true } = {}) {
  const inputs = Object.keys(TABLES).map((value) =>
    html("input", { type: "radio", name: "players", value, oninput: () => draft.setPlayers(Number(value)) }),
  );
  const options = inputs.map((input) =>
    html("label", {}, input, input.value === "1" ? t("setup.solitaire") : input.value),
  );
  const hint = html("p", { class: "hint", hidden: !advice });
  return {
    element: group(t("setup.players"), html("div", { class: "segments" }, ...options), hint),
    update() {
      for (const input of inputs) input.checked = Number(input.value) === draft.players;
      fill(hint, t(draft.players === 1 ? "setup.solitaireHint" : "setup.fiveHint"));
    },
  };
}

/**
 * @param {Draft} draft
 * @param {DraftSeat} seat
 * @param {number} number
 * @returns {Field}
 */
function seatRow(draft, seat, number) {
  const swatch = html("span", { class: "swatch" });
  const colours = COLOURS.map((colour) => /** @type {[string, string]} */ ([colour, t(`colour.${colour}`)]));
  const colour = select(t("setup.colour", { number }), colours, seat.colour, (value) =>
    draft.setColour(seat, /** @type {Colour} */ (value)),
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
  });
  name.addEventListener("input", () => (seat.name = name.value));
  const invited = html("span", { class: "hint" }, t("setup.invited"));
  return {
    element: html(
      "div",
      { class: "seat-row" },
      html("span", { class: "colour-picker" }, swatch, colour),
      kind,
      name,
      level,
      invited,
    ),
    update() {
      refresh(swatch, seat.colour, () => [marble(seat.colour)]);
      colour.value = seat.colour;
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
  return {
    element: group(
      t("setup.seats"),
      list,
      html("p", { class: "hint" }, t("setup.seatsHint")),
      !hasServer && html("p", { class: "hint" }, t("local.noServer")),
    ),
    update() {
      refresh(list, draft.players, () => {
        rows = draft.seats.map((seat, index) => seatRow(draft, seat, index + 1));
        return rows.map(({ element }) => element);
      });
      for (const row of rows) row.update();
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function firstField(draft) {
  const chooser = select(t("setup.first"), [], "", (value) => (draft.first = value ? Number(value) : undefined));
  const element = group(t("setup.first"), chooser);
  return {
    element,
    update() {
      const lot = t(draft.players === 2 ? "setup.coin" : "setup.die");
      const named = draft.seats.map((seat) => t("setup.starts", { name: draftName(seat) }));
      refresh(chooser, named, () => [
        new Option(lot, ""),
        ...named.map((text, index) => new Option(text, String(index))),
      ]);
      chooser.value = String(draft.first ?? "");
      element.hidden = draft.players === 1;
    },
  };
}

/**
 * @param {Draft} draft
 * @param {keyof Ruleset} rule
 * @returns {Field}
 */
export function ruleField(draft, rule) {
  const inputs = CHOICES[rule].map((value) =>
    html("input", { type: "radio", name: rule, value, oninput: () => Object.assign(draft.ruleset, { [rule]: value }) }),
  );
  const labels = inputs.map((input) => html("label", { class: "choice" }, input, choiceSentence(rule, input.value)));
  return {
    element: group(t(`rule.${rule}`), html("div", { class: "choices" }, ...labels)),
    update() {
      for (const input of inputs) {
        input.checked = input.value === draft.ruleset[rule];
        input.disabled = input.value === "15" && !draft.allowsFifteenPegs;
      }
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function timeField(draft) {
  /** @type {[number, string][]} */
  const limits = TIME_LIMITS.map((seconds) => [
    seconds,
    seconds < 60 ? t("setup.seconds", { count: seconds }) : t("setup.minutes", { count: seconds / 60 }),
  ]);
  const chooser = select(
    t("rules.time"),
    [["", t("setup.noLimit")], ...limits],
    draft.moveSeconds ?? "",
    (value) => (draft.moveSeconds = Number(value) || undefined),
  );
  const hint = html("p", { class: "hint" }, t("setup.timeHint"));
  return { element: group(t("rules.time"), chooser, hint), update: () => (hint.hidden = !draft.moveSeconds) };
}

/**
 * Someone who plays only computers may always ask.
 * @param {Draft} draft
 * @returns {Field}
 */
export function hintsField(draft) {
  /** @type {[string, string][]} */
  const options = [
    ["", t("hint.afterGame")],
    ["allowed", t("hint.allowed")],
  ];
  const element = group(
    t("hint.rule"),
    select(t("hint.rule"), options, draft.hints ? "allowed" : "", (value) => (draft.hints = Boolean(value))),
  );
  return { element, update: () => (element.hidden = draft.seats.filter(({ kind }) => kind !== "computer").length < 2) };
}

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function houseRulesField(draft) {
  const fields = RULES.filter((rule) => rule !== "blocking").map((rule) => ruleField(draft, rule));
  const list = html("div", { class: "stack loose" }, ...fields.map(({ element }) => element));
  return {
    element: html("details", {}, html("summary", {}, t("setup.houseRules")), list),
    update: () => fields.forEach((field) => field.update()),
  };
}
