// The rules that players can choose between, and their words. What they mean in play is the server's affair.
import { t } from "./i18n.js";
import { html } from "./ui/dom.js";

/** @import { Ruleset } from "../protocol.js" */
/** @import { Key } from "./i18n.js" */

/** @type {{[Rule in keyof Ruleset]: Ruleset[Rule][]}} The standard choice comes first. */
export const CHOICES = {
  blocking: ["fill", "swap", "allow"],
  goal_lock: ["landing", "turn", "off"],
  corners: ["open", "pass"],
  hops: ["short", "long"],
  pegs: ["10", "15"],
  finish: ["first", "all"],
  teams: ["none", "2", "3"],
};

const RULES = /** @type {(keyof Ruleset)[]} */ (Object.keys(CHOICES));

/** Those that do not depend on who plays. */
export const HOUSE_RULES = /** @type {const} */ (["goal_lock", "corners", "hops", "finish"]);

export const standardRules = () =>
  /** @type {Ruleset} */ (RULES.reduce((ruleset, rule) => ({ ...ruleset, [rule]: CHOICES[rule][0] }), {}));

/**
 * @param {Ruleset} ruleset
 * @param {keyof Ruleset} rule
 */
const isStandard = (ruleset, rule) => ruleset[rule] === CHOICES[rule][0];

/** @param {Ruleset} ruleset */
export function rulesText(ruleset) {
  return RULES.filter((rule) => !isStandard(ruleset, rule))
    .map((rule) => `${rule.replace("_", "-")}=${ruleset[rule]}`)
    .join(",");
}

/**
 * @param {string} rule
 * @param {string} choice
 */
export const choiceSentence = (rule, choice) => t(/** @type {Key} */ (`rule.${rule}.${choice}`));

/** @param {string} text As `rulesText` writes it. */
export const rulesSentences = (text) =>
  [...text.replaceAll("-", "_").matchAll(/(\w+)=(\w+)/g)]
    .map(([, rule, choice]) => (rule === "teams" ? t("rules.partners") : choiceSentence(rule, choice)))
    .join(" ");

/**
 * @param {string} title
 * @param {string} sentence
 * @param {boolean} [houseRule]
 */
function entry(title, sentence, houseRule) {
  const badge = houseRule && html("span", { class: "badge" }, t("rules.house"));
  return html("div", {}, html("dt", {}, title, " ", badge), html("dd", {}, sentence));
}

/**
 * The rules in force. `brief` keeps to what this table chose.
 * @param {{ruleset: Ruleset, move_seconds: number | null, seats: unknown[], hints?: boolean}} game
 * @param {{brief?: boolean, more?: [title: string, sentence: string][]}} [options] `more` is about its players.
 */
export function describeRules({ ruleset, move_seconds, seats, hints }, { brief = false, more = [] } = {}) {
  const hasTeams = ruleset.teams !== "none";
  const told = /** @type {const} */ (["blocking", "pegs", ...HOUSE_RULES]).filter(
    (rule) => !(hasTeams && rule === "finish"),
  );
  const shown = told.filter((rule) => !brief || rule === "blocking" || !isStandard(ruleset, rule));
  /** @param {keyof Ruleset} rule */
  function sentence(rule) {
    const text = choiceSentence(rule, ruleset[rule]);
    return rule === "blocking" && ruleset.blocking !== "allow" ? t("rules.fivePegs", { rule: text }) : text;
  }
  const stalling = ruleset.blocking === "allow" ? "stallDraws" : hasTeams ? "stallTeams" : "stallText";
  return html(
    "dl",
    { class: "rules" },
    entry(t("rules.aim"), t(hasTeams ? "rules.aimTeams" : "rules.aimText")),
    ...more.map(([title, sentence]) => entry(title, sentence)),
    entry(t("rules.moving"), t("rules.movingText")),
    ...shown.map((rule) => entry(t(`rule.${rule}`), sentence(rule), rule !== "blocking" && !isStandard(ruleset, rule))),
    !brief && hasTeams && entry(t("rules.partners"), t("rules.partnersText")),
    !brief &&
      !hasTeams &&
      seats.length > 2 &&
      ruleset.finish === "first" &&
      entry(t("rules.playOn"), t("rules.playOnText")),
    move_seconds !== null && entry(t("rules.time"), t("rules.timeText", { count: move_seconds })),
    hints && entry(t("hint.rule"), t("hint.allowed")),
    !brief && seats.length > 1 && entry(t("rules.stalling"), t(`rules.${stalling}`)),
  );
}
