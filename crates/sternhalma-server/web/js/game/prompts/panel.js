// Cards beside the board that ask for a decision or warn of something. None ever covers the board.
import { announce } from "../../ui/announce.js";
import { html, refresh } from "../../ui/dom.js";
import { ending, halt, stall, study } from "./ending.js";
import { notice, offer } from "./offers.js";
import { question } from "./questions.js";
import { absence, lostSeat, movedSeat, wantedSeat } from "./seats.js";
import { unsaved } from "./unsaved.js";

/** @import { Panel } from "../../ui/dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Prompt } from "./prompt.js" */

/**
 * @param {Game} game
 * @param {() => void} openSeats
 * @returns {Panel}
 */
export function promptsPanel(game, openSeats) {
  const sources = [
    question,
    unsaved,
    wantedSeat,
    lostSeat,
    movedSeat,
    notice,
    offer,
    halt,
    ending,
    study,
    stall,
    absence,
  ];
  const cards = sources.map(({ name }) => html("div", { class: "card prompt", "data-prompt": name }));

  /** @param {HTMLElement} card @param {Prompt | undefined} prompt */
  function show(card, prompt) {
    const { text, actions = [], subject, urgent, focus } = prompt ?? {};
    const hadFocus = card.contains(document.activeElement);
    card.hidden = !prompt;
    const changed = refresh(card, [text, subject, actions.map((action) => action.textContent)], () => [
      text && html("p", {}, text),
      actions.length > 0 && html("div", { class: "actions" }, ...actions),
    ]);
    if (!changed) return;
    if (text) announce(text);
    if (urgent) card.scrollIntoView({ block: "nearest" });
    if (focus) focus.focus();
    else if (hadFocus) game.board.focus();
  }

  return {
    element: html("div", { class: "contents" }, ...cards),
    update: () => sources.forEach((source, index) => show(cards[index], source(game, openSeats))),
  };
}
