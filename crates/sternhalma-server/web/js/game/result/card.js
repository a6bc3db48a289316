// The card that sums up a finished game, and offers what can follow it.
import { marble } from "../../board/colours.js";
import { t } from "../../i18n.js";
import { letterOf, sideOf } from "../../teams.js";
import { button } from "../../ui/controls.js";
import { figure, html, refresh, uniqueId } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { colourOf, headline, nameOf, sideName } from "../../words.js";
import { describeEnding, isCelebrated } from "../outcome.js";
import { endActions } from "../prompts/ending.js";
import { placeActions } from "../prompts/prompt.js";
import { ratingsPanel } from "../club-panels.js";
import { isSeries, winsOf } from "../score.js";
import { trophy } from "./celebration.js";
import { longestChain, marginOf, movesOf } from "./figures.js";

/** @import { Standing } from "../../../protocol.js" */
/** @import { Game } from "../game.js" */
/** @import { Session } from "../session.js" */

/** Neither the board nor the places show why such a game ended. */
const UNSEEN_ENDINGS = ["timeout", "aborted", "adjudicated"];

/** @param {Session} session @param {number[]} corners */
const marbles = (session, corners) =>
  html(
    "span",
    { class: "marbles" },
    ...corners.map((corner) => marble(colourOf(session.seat(corner)), letterOf(session.state.teams, corner))),
  );

/** @param {Session} session */
function emblem(session) {
  const { winner, teams } = session.state;
  if (isCelebrated(session)) return trophy();
  return winner === null ? icon("people") : marbles(session, sideOf(teams, winner));
}

/** @param {Session} session @param {Standing} side */
function fateOf(session, side) {
  if (side.resigned) return t("result.gaveUp");
  if (side.steps_left > 0) return t("result.stepsLeft", { count: side.steps_left });
  return t("result.homeIn", { count: movesOf(session, side) });
}

/** @param {Session} session @param {Standing[]} ranked */
function places(session, ranked) {
  const { state } = session;
  const hasScore = isSeries(state);
  /** @param {string} title @param {boolean} [isShown] */
  const column = (title, isShown) => html("th", { scope: "col" }, html("span", { class: !isShown && "unseen" }, title));
  /** @param {Standing} side */
  function row(side) {
    const name = html("bdi", {}, sideName(state, side.corners[0]));
    const who = html(
      "div",
      {},
      marbles(session, side.corners),
      name,
      html("span", { class: "hint" }, fateOf(session, side)),
    );
    return html(
      "tr",
      { "data-place": state.winner !== null && side.place },
      html("td", { class: "place" }, html("span", {}, state.winner === null ? "=" : String(side.place))),
      html("th", { scope: "row" }, who),
      hasScore && html("td", { class: "wins" }, String(winsOf(state, side.corners[0]))),
    );
  }
  const titles = [column(t("result.place")), column(t("setup.players")), hasScore && column(t("score.wins"), true)];
  return html("table", {}, html("thead", {}, html("tr", {}, ...titles)), html("tbody", {}, ...ranked.map(row)));
}

/** @param {Game} game @param {Standing[]} ranked */
function figures({ session, playback }, ranked) {
  const [margin, chain] = [marginOf(session, ranked), longestChain(session)];
  /** @param {NonNullable<typeof chain>} chain */
  function chainButton({ hops, corner, ply }) {
    const [seat, length] = [session.seat(corner), t("result.hops", { count: hops })];
    const replay = () => [ply - 1, ply].forEach((moment) => playback.stepTo(moment));
    const element = button(length, replay, { class: "quiet" });
    element.ariaLabel = element.title = t("result.showChain", { length, name: nameOf(seat) });
    element.prepend(marble(colourOf(seat)));
    element.append(icon("forward"));
    return element;
  }
  return html(
    "dl",
    {},
    margin && figure(t("result.margin"), margin),
    ranked.length === 1 && figure(t("par.moves"), String(session.turns.length)),
    chain && figure(t("result.chain"), chainButton(chain)),
  );
}

/**
 * @param {HTMLElement} holder
 * @param {Game} game
 * @param {() => void} close
 * @returns {() => void} To call after every change.
 */
export function showCard(holder, game, close) {
  const { session } = game;
  const [summary, actions, id] = [html("div", { class: "summary" }), html("div", { class: "actions" }), uniqueId()];
  const closer = button(t("app.close"), close, { icon: "cross", iconOnly: true, class: "quiet close" });
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close();
  const attributes = { class: "result card", "data-prompt": "ending", "aria-labelledby": id, tabindex: -1, onkeydown };
  const card = html("section", attributes, summary, actions, closer);
  holder.append(card);
  const ratings = ratingsPanel(game);
  ratings.update();
  // Someone who is writing in the chat goes on writing.
  if (!document.activeElement?.matches("input, select")) card.focus({ preventScroll: true });

  return () => {
    const { state, mine } = session;
    const ranked = state.standings.toSorted((one, other) => one.place - other.place);
    card.classList.toggle("won", isCelebrated(session));
    // A longer card is too tall to leave any goal in sight.
    card.classList.toggle("high", ranked.length === 2 && state.winner !== null && game.board.hasGoalNear(state.winner));
    refresh(summary, [ranked, state.score, state.seats.map(nameOf), mine], () => [
      html("div", { class: "crest" }, emblem(session), html("h2", { id }, headline(state, mine))),
      UNSEEN_ENDINGS.includes(state.reason ?? "") && html("p", { class: "hint cause" }, describeEnding(state)),
      ranked.length > 1 && places(session, ranked),
      ratings.element,
      figures(game, ranked),
    ]);
    placeActions(actions, endActions(game));
  };
}
