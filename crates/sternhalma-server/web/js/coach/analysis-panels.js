// The panels beside the analysis board: the engine's best moves, the chances, the line, sharing and playing on.
import { namedMarble } from "../board/colours.js";
import { cornersIn } from "../board/geometry.js";
import { boardGuide, typedMoveForm } from "../game/aids.js";
import { shortMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { describeRules } from "../rules.js";
import { letterOf, sideOf, sidesOf } from "../teams.js";
import { button, errorLine, levelSelect, select } from "../ui/controls.js";
import { fill, html, refresh, setAttributes } from "../ui/dom.js";
import { moveChooser } from "../ui/moves.js";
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
  /** @param {number} rank @returns {Advice | undefined} */
  const adviceAt = (rank) => analysis.findings?.best[rank];

  // The buttons stay while their moves change, so that the keyboard's focus does too.
  const buttons = Array.from({ length: BEST_MOVES }, (_, rank) => {
    const point = () => analysis.pointAt(adviceAt(rank)?.route);
    const unpoint = () => analysis.pointAt(undefined);
    function onclick() {
      const advice = adviceAt(rank);
      if (advice) void analysis.play(advice.route);
    }
    const pointing = { onfocus: point, onpointerenter: point, onblur: unpoint, onpointerleave: unpoint };
    return html("button", { type: "button", onclick, ...pointing });
  });
  const list = html("ol", { class: "best-moves" }, ...buttons.map((each) => html("li", {}, each)));
  const spinner = html("span", { class: "spinner", "aria-hidden": "true" });
  const element = html("section", {}, html("h2", {}, t("analysis.best"), spinner), list);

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
    spinner.hidden = !analysis.isThinking;
    list.setAttribute("aria-busy", String(analysis.isThinking));
    buttons.forEach((each, rank) => {
      const advice = adviceAt(rank);
      setAttributes(each, { "aria-disabled": String(!advice) }).hidden = !advice && Boolean(analysis.findings);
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
    const { draw, ...shown } = percentages(analysis.findings?.chances, teams);
    const marbles = (/** @type {number[]} */ side) =>
      side.flatMap((corner) => namedMarble(analysis.colour(corner), letterOf(teams, corner)));
    element.hidden = sides.length === 1 || over;
    refresh(element, [sides, analysis.findings?.chances], () => [
      ...sides.map((side) => html("li", {}, ...marbles(side), shown[side[0]] ?? "…")),
      draw && html("li", {}, t("graph.chance", { name: t("review.draw"), chance: draw })),
    ]);
  }
  return { element, update };
}

/** @param {Analysis} analysis @returns {Panel} */
export function linePanel(analysis) {
  const list = moveChooser((index) => analysis.stepTo(index + 1));
  const typed = typedMoveForm(
    analysis.board,
    (move) => analysis.play(move),
    () => void (element.open = true),
  );
  /** @type {HTMLDetailsElement} */
  const element = fold(
    t("tab.moves"),
    html(
      "div",
      { class: "stack" },
      html("div", { class: "scroller" }, list.element),
      typed,
      boardGuide(analysis.board),
    ),
  );
  element.open = true;
  return { element, update: () => list.show(analysis.moves, analysis.ply - 1, (route) => [shortMove(route)]) };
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
    const whole = analysis.path({ withMoves: true });
    const path = whole.length > LONGEST_LINK ? analysis.path({ withMoves: false }) : whole;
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
