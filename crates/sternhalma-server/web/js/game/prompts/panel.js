// Cards that ask for a decision or warn of something. They come last in the page, so that they move no control, and
// float into view from there.
import { t } from "../../i18n.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { html, refresh } from "../../ui/dom.js";
import { guard } from "../../ui/guard.js";
import { paused } from "../pause.js";
import { ending, finished, halt, shortOfPegs, stall, study } from "./ending.js";
import { notice, offer } from "./offers.js";
import { placeActions } from "./prompt.js";
import { question } from "./questions.js";
import { absence, lostSeat, movedSeat, tooLate, wantedSeat } from "./seats.js";
import { unsaved } from "./unsaved.js";

/** @import { Panel } from "../../ui/dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Around, Prompt } from "./prompt.js" */

/** @type {((game: Game, around: Around) => Prompt | undefined)[]} The most pressing is last, nearest the thumb. */
const FLOATING = [
  finished,
  shortOfPegs,
  stall,
  absence,
  halt,
  tooLate,
  movedSeat,
  unsaved,
  paused,
  notice,
  lostSeat,
  wantedSeat,
  offer,
  question,
];
/** These only offer ways on, and stay in their place. */
const RESTING = [ending, study];

/**
 * @param {Game} game
 * @param {Around} around
 * @returns {Panel}
 */
export function promptsPanel(game, around) {
  const sources = [...RESTING, ...FLOATING];
  const cards = sources.map(({ name }) => html("div", { class: "card prompt", "data-prompt": name }));
  const putAside = button(t("app.putAside"), () => setAside(true), { icon: "cross", iconOnly: true, class: "aside" });
  const floating = html("div", { class: "prompts" }, ...cards.slice(RESTING.length), putAside);
  let isDrawn = false;

  /** @param {boolean} isAside */
  function setAside(isAside) {
    if (document.activeElement === putAside) game.board.focus();
    floating.toggleAttribute("data-aside", isAside);
  }

  /** @param {HTMLElement} card @param {Prompt | undefined} prompt */
  function show(card, prompt) {
    const { text, actions = [], subject, focus } = prompt ?? {};
    const [hadFocus, wasHidden] = [card.contains(document.activeElement), card.hidden];
    card.hidden = !prompt;
    const changed = refresh(card, [text, subject, actions.map((action) => action.textContent)], () => [
      text && html("p", {}, text),
      actions.length > 0 && html("div", { class: "actions" }, ...actions),
    ]);
    if (!changed) return actions.length > 0 && placeActions(/** @type {HTMLElement} */ (card.lastChild), actions);
    if (text) announce(text);
    // One offer's Accept looks like the last one's, however long ago that went.
    if (isDrawn && subject !== undefined) actions.forEach(guard);
    // A countdown that was put aside stays there.
    if (text && (wasHidden || actions.length > 0)) setAside(false);
    if (focus) focus.focus({ preventScroll: true });
    else if (hadFocus) game.board.focus();
  }

  function update() {
    sources.forEach((source, index) => show(cards[index], source(game, around)));
    floating.hidden = cards.slice(RESTING.length).every((card) => card.hidden);
    isDrawn = true;
  }
  return { element: html("div", { class: "contents" }, ...cards.slice(0, RESTING.length), floating), update };
}
