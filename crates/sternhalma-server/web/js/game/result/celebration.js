// The winner's moment: their name in lights, under a shower of their colours' marbles and symbols.
import { SYMBOLS, marble } from "../../board/colours.js";
import { sideOf } from "../../teams.js";
import { html, prefersReducedMotion, svg } from "../../ui/dom.js";
import { colourOf } from "../../words.js";
import { describeWinner, winnerOf } from "../outcome.js";

/** @import { Colour } from "../../board/colours.js" */
/** @import { Session } from "../session.js" */

const BANNER_MS = 2100;
const PIECES = 72;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

export const trophy = () =>
  svg(
    "svg",
    { class: "trophy", viewBox: "0 0 64 64", "aria-hidden": "true" },
    svg("path", { class: "handles", d: "M17 14H7c0 12 4 17 13 19M47 14h10c0 12-4 17-13 19" }),
    svg("path", { class: "shade", d: "M28 38h8v12h-8zM19 51q0-3 3-3h20q3 0 3 3v6H19z" }),
    svg("path", { d: "M15 7h34v14c0 13-7 20-17 20S15 34 15 21z" }),
    svg("path", { class: "shade", d: "M42 7h7v14c0 13-7 20-17 20 7-3 10-10 10-20z" }),
    svg("path", { class: "gleam", d: "m31 13 2.6 5.6 6 .7-4.4 4.2 1.1 6L31 26.5l-5.3 3 1.1-6-4.4-4.2 6-.7z" }),
  );

/** @param {Colour} colour @param {number} index */
function piece(colour, index) {
  if (index % 4 === 0) return marble(colour);
  if (index % 4 === 1)
    return svg("svg", { viewBox: "-11 -11 22 22", "data-colour": colour }, svg("path", { d: SYMBOLS[colour] }));
  return html("i", { "data-colour": index % 4 === 2 && colour });
}

/**
 * Throws a piece up from a bottom corner of the screen, and lets it flutter down.
 * @param {Element} thrown
 * @param {number} direction 1 is to the right.
 */
function fling(thrown, direction) {
  const [across, up, turns] = [direction * between(8, 95), between(45, 100), between(-3, 3)];
  /** @param {number} part @param {number} y */
  const at = (part, y) =>
    `translate(${(direction > 0 ? 0 : 100) + across * part}vw, ${y}vh) rotate(${turns * part}turn)`;
  const frames = [
    { transform: at(0, 104), easing: "cubic-bezier(.1, .8, .4, 1)" },
    { transform: at(0.7, 100 - up), easing: "cubic-bezier(.5, 0, .8, .7)", offset: 0.28 },
    { transform: at(1, 106) },
  ];
  return thrown.animate(frames, { duration: between(2200, 3400), delay: between(0, 450), fill: "both" }).finished;
}

/** @param {Element} holder @param {Colour[]} colours */
function shower(holder, colours) {
  const pieces = Array.from({ length: PIECES }, (_, index) => piece(colours[(index >> 2) % colours.length], index));
  const confetti = html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  holder.after(confetti);
  void Promise.allSettled(pieces.map((each) => fling(each, Math.sign(between(-1, 1))))).then(() => confetti.remove());
}

/**
 * Resolves when the card may follow. A touch or a key cuts it short.
 * @param {HTMLElement} holder
 * @param {Session} session
 */
export async function celebrate(holder, session) {
  const { state } = session;
  const winner = winnerOf(state);
  if (winner === undefined || prefersReducedMotion()) return;
  const colours = sideOf(state.teams, winner).map((corner) => colourOf(session.seat(corner)));
  const attributes = { class: "acclaim", "data-colour": colours[0], "aria-hidden": "true" };
  const banner = html("div", attributes, trophy(), html("p", {}, describeWinner(session)));
  holder.append(banner);
  shower(holder.closest(".board-layout") ?? holder, colours);
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, BANNER_MS);
    for (const type of ["click", "keydown"]) addEventListener(type, resolve, { signal: waiting.signal });
  });
  waiting.abort();
  banner.remove();
}
