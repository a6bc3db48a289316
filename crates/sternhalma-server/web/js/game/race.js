// Who leads: a lane for each side, whose marble runs from the start to the flag.
import { marble } from "../board/colours.js";
import { holesOf, opposite, stepsBetween, tipOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { letterOf, sidesOf } from "../teams.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { colourOf, sideName } from "../words.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/** @param {string[]} holes @param {number} corner */
const distanceOf = (holes, corner) => holes.reduce((sum, hole) => sum + stepsBetween(hole, tipOf(opposite(corner))), 0);

/** The distance from the start, with ten pegs and with fifteen. */
const FROM_START = new Map([10, 15].map((size) => [size, distanceOf(holesOf(1, size), 1)]));

/**
 * How far some corners have come together at the moment shown, in steps on an empty board.
 * @param {Game} game
 * @param {number[]} corners
 */
export function progressOf({ session, playback, hasEnded }, corners) {
  const { reason, winner, places } = session.state;
  let [whole, toGo] = [0, 0];
  for (const corner of corners) {
    const { goal } = session.seat(corner);
    const holes = [...playback.pegs].filter(([, owner]) => owner === corner).map(([hole]) => hole);
    const isWinner = winner === corner || (corners.length > 1 && places.includes(corner));
    const hasFinished = holes.length === 0 || (hasEnded && reason === "filled" && isWinner);
    const atGoal = distanceOf(goal, corner);
    whole += (FROM_START.get(goal.length) ?? 0) - atGoal;
    toGo += hasFinished ? 0 : distanceOf(holes, corner) - atGoal;
  }
  return { toGo, percent: Math.max(Math.floor(100 - (100 * toGo) / whole), 0) };
}

/**
 * @param {Game} game
 * @param {{corner: number, toGo: number, percent: number}[]} runners The leader first.
 */
function describeLead({ session }, [first, second]) {
  if (!second) return t("race.progress", { percent: first.percent });
  const count = second.toGo - first.toGo;
  return count === 0 ? t("race.level") : t("race.leads", { name: sideName(session.state, first.corner), count });
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function racePanel(game) {
  const { session } = game;
  const element = html("div", { class: "race", role: "img" });

  /** @param {number} corner */
  function lane(corner) {
    const colour = colourOf(session.seat(corner));
    const runner = html("span", { class: "runner" }, marble(colour, letterOf(session.state.teams, corner)));
    return html("div", { class: "lane", "data-colour": colour }, runner);
  }

  function update() {
    const { teams, seats } = session.state;
    const corners = seats.map(({ corner }) => corner);
    const runners = sidesOf(teams, corners).map((side) => ({ corner: side[0], ...progressOf(game, side) }));
    refresh(element, seats.map(colourOf), () => runners.map(({ corner }) => lane(corner)));
    const ranked = [...runners].sort((a, b) => a.toGo - b.toGo);
    runners.forEach((runner, index) => {
      const own = /** @type {HTMLElement} */ (element.children[index]);
      own.style.setProperty("--share", String(runner.percent / 100));
      setAttributes(own, { "data-leads": runner === ranked[0] && runner.toGo < ranked[1]?.toGo });
    });
    const label = describeLead(game, ranked);
    setAttributes(element, { "aria-label": label, title: label });
  }
  return { element, update };
}
