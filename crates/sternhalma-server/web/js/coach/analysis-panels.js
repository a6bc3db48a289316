// The panels beside the analysis board: the engine's best moves, the chances, sharing and playing on.
import { namedMarble } from "../board/colours.js";
import { cornersIn } from "../board/geometry.js";
import { shortMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { describeRules } from "../rules.js";
import { letterOf, sideOf, sidesOf } from "../teams.js";
import { button, errorLine, levelSelect, select } from "../ui/controls.js";
import { fill, html, refresh, setAttributes, setText } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { describeRemark, explain } from "../words.js";
import { fold } from "./parts.js";
import { percentages, tenths } from "./figures.js";

/** @import { Advice } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Analysis } from "./analysis.js" */

const BEST_MOVES = 3;
const CONTINUATION = 4;
const OPPONENT_LEVEL = 5;
/** A longer path would not fit a QR code. */
const LONGEST_LINK = 400;

/** @param {Analysis} analysis @returns {Panel} */
export function bestMovesPanel(analysis) {
  const { thinker } = analysis;
  /** @param {number} rank @returns {Advice | undefined} */
  const adviceAt = (rank) => thinker.findings?.best[rank];

  // The buttons stay while their moves change, so that the keyboard's focus does too.
  const buttons = Array.from({ length: BEST_MOVES }, (_, rank) => {
    const point = () => analysis.pointAt(rank);
    const unpoint = () => analysis.pointAt(0);
    function onclick() {
      const advice = adviceAt(rank);
      if (advice) void analysis.play(advice.route);
    }
    const pointing = { onfocus: point, onpointerenter: point, onblur: unpoint, onpointerleave: unpoint };
    return html("button", { type: "button", onclick, ...pointing });
  });
  const list = html("ol", { class: "best-moves" }, ...buttons.map((each) => html("li", {}, each)));
  const spinner = html("span", { class: "spinner", "aria-hidden": "true" });
  const why = html("p", { class: "error" });
  const failure = html(
    "div",
    { class: "stack failure" },
    why,
    button(t("app.retry"), () => analysis.think()),
  );
  const element = html("section", {}, html("h2", {}, t("analysis.best"), spinner), list, failure);

  /** @param {Advice} advice */
  function describe({ route, lead, remark, continuation }) {
    const isAlone = cornersIn(analysis.here.position).length === 1;
    const score = isAlone ? t("analysis.toGo", { moves: tenths(-lead) }) : tenths(lead, "exceptZero");
    const then = continuation.slice(0, CONTINUATION).map((move) => html("span", {}, shortMove(move)));
    return [
      html("strong", {}, shortMove(route)),
      html("span", { class: "continuation" }, ...then),
      html("span", { class: "lead", title: !isAlone && t("analysis.lead") }, score),
      html("span", { class: "hint" }, describeRemark(remark, analysis.name)),
    ];
  }

  function update() {
    element.hidden = analysis.here.over;
    list.hidden = Boolean(thinker.failure);
    failure.hidden = !thinker.failure;
    setText(why, thinker.failure ?? "");
    spinner.hidden = !thinker.isThinking;
    list.setAttribute("aria-busy", String(thinker.isThinking));
    buttons.forEach((each, rank) => {
      const advice = adviceAt(rank);
      setAttributes(each, { "data-meaning": advice?.route, "aria-disabled": String(!advice) }).hidden =
        !advice && Boolean(thinker.findings);
      refresh(each, advice ?? null, () => (advice ? describe(advice) : [t("hint.thinking")]));
    });
  }
  return { element, update };
}

/** @param {Analysis} analysis @returns {Panel} */
export function chancesPanel(analysis) {
  const element = html("ul", { class: "chances", "aria-label": t("analysis.chances") });

  function update() {
    const { start, teams, over } = analysis.here;
    const sides = sidesOf(teams, cornersIn(start));
    const { findings, failure } = analysis.thinker;
    const { draw, ...shown } = percentages(findings?.chances, teams);
    const marbles = (/** @type {number[]} */ side) =>
      side.flatMap((corner) => namedMarble(analysis.colour(corner), letterOf(teams, corner)));
    element.hidden = sides.length === 1;
    element.style.visibility = over ? "hidden" : "";
    refresh(element, [sides, findings?.chances, failure], () => [
      ...sides.map((side) => html("li", {}, ...marbles(side), shown[side[0]] ?? (failure ? "–" : "…"))),
      draw && html("li", {}, t("graph.chance", { name: t("review.draw"), chance: draw })),
    ]);
  }
  return { element, update };
}

/** @param {Analysis} analysis @returns {Panel} */
export function playOnPanel(analysis) {
  const side = select(t("analysis.side"), [], "");
  const level = levelSelect(t("seats.level"), OPPONENT_LEVEL);
  const problem = errorLine();

  function start() {
    const { position, rules, teams } = analysis.here;
    const corners = cornersIn(position);
    const isHuman = (/** @type {number} */ corner) => !side.value || sideOf(teams, corner).includes(Number(side.value));
    const seats = corners.map((corner) => (isHuman(corner) ? "human" : `computer:${level.value}`));
    const colours = corners.map((corner) => analysis.colours[corner - 1]);
    return createGame({ position, rules, seats, colours, hints: true }).then(
      (id) => navigate(`/g/${id}`),
      (error) => fill(problem, explain(error)),
    );
  }

  const choices = html("div", { class: "actions" }, side, level);
  const go = button(t("setup.start"), start, { class: "primary" });
  const element = fold(t("analysis.playOn"), html("div", { class: "stack" }, choices, go, problem));
  side.addEventListener("change", () => (level.hidden = !side.value));

  function update() {
    const { position, turn, over, teams } = analysis.here;
    const corners = cornersIn(position);
    element.hidden = over;
    choices.hidden = corners.length === 1;
    /** @param {number[]} own */
    const option = (own) =>
      new Option(
        t("analysis.playAs", { colour: own.map(analysis.name) }),
        String(own[0]),
        false,
        own.includes(turn ?? 0),
      );
    refresh(side, [corners, turn], () => [
      ...sidesOf(teams, corners).map(option),
      new Option(t("analysis.playAll"), ""),
    ]);
    level.hidden = !side.value;
  }
  return { element, update };
}

/** @param {Analysis} analysis @returns {Panel} */
export function sharePanel(analysis) {
  const place = html("div", { class: "stack" });
  const element = fold(t("analysis.share"), place);

  function update() {
    const path = analysis.path(LONGEST_LINK);
    const text = html("input", { readonly: true, value: analysis.here.position });
    text.addEventListener("focus", () => text.select());
    const label = html("label", { class: "field" }, t("analysis.positionText"), text);
    refresh(place, element.open && path, () => (element.open ? [shareBox(path), label] : []));
  }
  element.addEventListener("toggle", update);
  return { element, update };
}

/** @param {Analysis} analysis */
export function rulesFold({ here: { ruleset, start } }) {
  return fold(t("tab.rules"), describeRules({ ruleset, move_seconds: null, seats: cornersIn(start) }));
}
