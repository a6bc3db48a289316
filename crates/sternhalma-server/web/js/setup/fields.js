// The parts of the set-up form. Each writes to the draft, and `update` brings it into line with the draft.
import { t } from "../i18n.js";
import { CHOICES, HOUSE_RULES, choiceSentence } from "../rules.js";
import { select } from "../ui/controls.js";
import { fill, html, refresh } from "../ui/dom.js";
import { TABLES, draftName } from "./draft.js";

/** @import { Ruleset } from "../../protocol.js" */
/** @import { Draft, Way } from "./draft.js" */
/** @typedef {{element: HTMLElement, update: () => void}} Field */

/**
 * @param {string} legend
 * @param {...import("../ui/dom.js").Child} children
 */
export const group = (legend, ...children) => html("fieldset", {}, html("legend", {}, legend), ...children);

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
  const hint = html("p", { class: "hint" });
  return {
    element: group(t("setup.players"), html("div", { class: "segments" }, ...options), hint),
    update() {
      for (const input of inputs) input.checked = Number(input.value) === draft.players;
      hint.hidden = !advice || draft.players === 2 || draft.players === 3;
      fill(hint, t(draft.players === 1 ? "setup.solitaireHint" : "setup.fiveHint"));
    },
  };
}

/**
 * Teams, several colours each or fifteen pegs, as far as they fit the number of players.
 * @param {Draft} draft
 * @param {{advice?: boolean}} [options] As for the players. On a bare board nobody holds a colour.
 * @returns {Field}
 */
export function wayField(draft, { advice = true } = {}) {
  const list = html("div", { class: "segments ways" });
  const hint = html("p", { class: "hint" });
  /** @param {Way} way */
  function option(way) {
    const input = html("input", { type: "radio", name: "way", value: way, oninput: () => draft.setWay(way) });
    const standard = draft.players > 3 ? "way.noTeams" : "way.tenPegs";
    return html("label", {}, input, t(way === "single" ? standard : `way.${way}`));
  }
  return {
    element: html("fieldset", { class: "way" }, html("legend", { class: "unseen" }, t("setup.way")), list, hint),
    update() {
      const { way, ways, players } = draft;
      refresh(list, players, () => ways.filter((it) => advice || !it.endsWith("Colours")).map(option));
      for (const input of list.querySelectorAll("input")) input.checked = input.value === way;
      hint.hidden = !advice || draft.teams.length === 0;
      fill(hint, t(draft.coloursEach > 1 ? "way.coloursHint" : "way.teamsHint"));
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
 * @param {Pick<Draft, "ruleset" | "teams">} draft
 * @param {Exclude<keyof Ruleset, "teams">} rule
 * @returns {Field}
 */
export function ruleField(draft, rule) {
  const inputs = CHOICES[rule].map((value) =>
    html("input", { type: "radio", name: rule, value, oninput: () => Object.assign(draft.ruleset, { [rule]: value }) }),
  );
  const labels = inputs.map((input) => html("label", { class: "choice" }, input, choiceSentence(rule, input.value)));
  const element = group(t(`rule.${rule}`), html("div", { class: "choices" }, ...labels));
  return {
    element,
    update() {
      for (const input of inputs) input.checked = input.value === draft.ruleset[rule];
      element.hidden = rule === "finish" && draft.teams.length > 0;
    },
  };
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
  return { element, update: () => (element.hidden = !draft.hasRivals) };
}

/**
 * @param {Pick<Draft, "ruleset" | "teams">} draft
 * @returns {Field}
 */
export function houseRulesField(draft) {
  const fields = HOUSE_RULES.map((rule) => ruleField(draft, rule));
  const list = html("div", { class: "stack loose" }, ...fields.map(({ element }) => element));
  return {
    element: html("details", {}, html("summary", {}, t("setup.houseRules")), list),
    update: () => fields.forEach((field) => field.update()),
  };
}
