// The moves so far, each of which can be stepped to.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { html, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { colourOf, nameOf } from "../words.js";
import { PASS, describeMove, endsOf } from "./moves.js";
import { sharedLength } from "./session.js";
import { describeToss } from "./toss.js";

/** @import { Game, Panel } from "./game.js" */
/** @import { Session, Turn } from "./session.js" */

/** @param {Session} session */
export function saveLink(session) {
  return html("a", { class: "button", href: session.routes.recordPath, download: true }, icon("save"), t("tool.save"));
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function moveListPanel({ session, playback }) {
  const opening = html("p", { class: "hint" });
  const list = html("ol", { class: "move-list", onkeydown });
  const element = html("div", { class: "endless stack" }, opening, list);
  /** @type {Turn[]} */
  let listed = [];
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    playback.stepTo(Math.max(playback.ply + step, 1));
  }

  /** @param {Turn} turn @param {number} ply */
  function item({ corner, route }, ply) {
    const seat = session.seat(corner);
    const attributes = {
      type: "button",
      tabindex: -1,
      title: describeMove(nameOf(seat), route),
      onclick: () => playback.stepTo(ply + 1),
    };
    const number = html("span", { class: "number" }, String(ply + 1));
    return html(
      "li",
      {},
      html("button", attributes, number, marble(colourOf(seat)), route === PASS ? t("move.pass") : endsOf(route)),
    );
  }

  /** The list is one tab stop, at the move being shown. */
  function markCurrent() {
    const next = list.children[Math.min(playback.ply, listed.length) - 1]?.querySelector("button") ?? undefined;
    if (next === current) return;
    const hadFocus = list.contains(document.activeElement);
    current?.removeAttribute("aria-current");
    current?.setAttribute("tabindex", "-1");
    current = next;
    if (!next) return;
    next.setAttribute("aria-current", "step");
    next.setAttribute("tabindex", "0");
    if (hadFocus) next.focus({ preventScroll: true });
    // Only the panel scrolls: scrolling the page would take a phone's board away.
    const panel = /** @type {HTMLElement} */ (element.parentElement);
    panel.scrollTop = next.offsetTop - panel.clientHeight / 2;
  }

  function update() {
    const { turns, state } = session;
    setText(opening, state.started && state.seats.length > 1 ? describeToss(state) : t("moves.none"));
    opening.hidden = state.seats.length === 1 && turns.length > 0;
    const kept = sharedLength(listed, state.played);
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    turns.slice(kept).forEach((turn, index) => list.append(item(turn, kept + index)));
    listed = turns;
    markCurrent();
  }
  return { element, update };
}
