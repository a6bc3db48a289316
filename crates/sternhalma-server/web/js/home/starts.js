// The first screen's ways to begin in one press.
import { addressOf } from "../address.js";
import { COLOURS, marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { CHARACTERS, characterName, ladderGame, portrait, rung } from "../ladder.js";
import { streak } from "../learn/calendar.js";
import { lineUpTogether } from "../people.js";
import { household, progress } from "../storage.js";
import { button } from "../ui/controls.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { NewGame } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @typedef {(game: NewGame) => unknown} Start */

/**
 * Play, beside the character whom it will be against.
 * @param {Start} start
 * @returns {Panel}
 */
export function playCard(start) {
  const rival = html("a", { href: addressOf("/ladder") });
  const play = button(t("home.play"), () => start(ladderGame()), { class: "primary large" });
  function update() {
    const [level, { beaten }] = [rung(), progress()];
    const name = characterName(level);
    const pips = CHARACTERS.map((_, below) =>
      html("i", { class: below + 1 === level ? "now" : below < beaten && "won" }),
    );
    setAttributes(rival, { "aria-label": t("ladder.link", { name, level }) });
    refresh(rival, [level, beaten], () => [
      portrait(level),
      html(
        "span",
        {},
        html("strong", {}, name),
        " ",
        html("span", { class: "hint" }, t("level.name", { level }), icon("forward")),
        html("span", { class: "pips" }, ...pips),
      ),
    ]);
  }
  return { element: html("div", { class: "card play" }, rival, play), update };
}

/**
 * @param {string} label
 * @param {NewGame} game
 * @param {Start} start
 */
function lineUpButton(label, game, start) {
  const colours = (game.colours ?? []).map((number) => COLOURS[number - 1]);
  const names = game.seats.map((seat, index) => {
    const level = seat.split(":")[1];
    const unnamed = level
      ? characterName(Number(level))
      : t(seat === "open" ? "home.guest" : `colour.${colours[index]}`);
    return game.names?.[index] || unnamed;
  });
  const element = button(label, () => start(game));
  element.prepend(html("span", { class: "marbles" }, ...colours.map((colour) => marble(colour))));
  element.append(" ", html("span", { class: "hint" }, t("home.players", { names: [...new Set(names)] })));
  return element;
}

/**
 * @param {Start} start
 * @returns {Panel}
 */
export function lineUps(start) {
  const element = html("div", { class: "line-ups" });
  function update() {
    const [{ last }, together] = [household(), lineUpTogether()];
    refresh(element, [last, together], () => [
      last && lineUpButton(t("home.again"), last, start),
      lineUpButton(t("home.together"), together, start),
    ]);
  }
  return { element, update };
}

/** @returns {Panel} */
export function dailyLink() {
  const element = html("a", { class: "button daily-link", href: addressOf("/puzzles/daily") });
  function update() {
    const { days, isSolved } = streak();
    element.classList.toggle("lit", days > 0);
    refresh(element, [days, isSolved], () => [
      icon("flame"),
      html(
        "span",
        {},
        t("puzzles.daily"),
        " ",
        days > 0 && html("span", { class: "hint" }, t("streak.days", { count: days })),
      ),
      html("span", { class: "state" }, isSolved && icon("tick"), t(isSolved ? "puzzles.dailySolved" : "puzzles.solve")),
    ]);
  }
  return { element, update };
}
