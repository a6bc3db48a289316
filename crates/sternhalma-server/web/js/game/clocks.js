// The clocks of a timed game, in the corners above the board. The host keeps the time, and these only show it.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { sounds } from "../sound.js";
import { letterOf } from "../teams.js";
import { announce } from "../ui/announce.js";
import { html, refresh, setAttributes, setText } from "../ui/dom.js";
import { colourOf, nameOf } from "../words.js";
import { clockFace, daysFace, isLow } from "./clock-face.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

const TICK_MS = 100;
/** A device's clock that gains or loses this much on its steady timer has been set, or the device has slept. */
const JUMP_MS = 1000;

const drift = () => Date.now() - performance.now();

/**
 * @param {Game} game
 * @param {number} corner
 * @returns {Panel & {tick: () => void}}
 */
function seatClock({ session }, corner) {
  const [badge, digits, note] = [html("span", { "aria-hidden": "true" }), html("b"), html("small")];
  const element = html("div", { class: "seat-clock", role: "timer", "data-corner": corner }, badge, digits, note);
  let wasLow = false;

  function tick() {
    const { clock, clocks, turn, deadline } = session.state;
    const running = turn === corner ? session.timeLeft : undefined;
    const left = running ?? clocks?.[corner] ?? 0;
    const low = isLow(left, clock);
    const face = clock ? clockFace(left) : daysFace(left);
    setText(digits, face);
    setAttributes(element, { "data-running": turn === corner && deadline !== null, "data-low": low });
    if (running === undefined) return;
    if (low && !wasLow && session.mine.includes(corner)) {
      sounds.low();
      announce(t("clock.low", { name: nameOf(session.seat(corner)), time: face }));
    }
    wasLow = low;
  }

  function update() {
    const { clock, turn, started, strangers, played, seats, teams } = session.state;
    const seat = session.seat(corner);
    refresh(badge, colourOf(seat), () => [marble(colourOf(seat), letterOf(teams, corner))]);
    setText(note, strangers && turn === corner && played.length < seats.length ? t("clock.firstMove") : "");
    // By days, all but the mover have the whole time.
    const hidden = !clock && !(started && turn === corner);
    setAttributes(element, { hidden, "aria-label": t("clock.of", { name: nameOf(seat) }) });
    tick();
  }
  return { element, update, tick };
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Panel}
 */
export function clocksPanel(game, signal) {
  const { session } = game;
  const { seats } = session.state;
  const clocks = seats.map(({ corner }) => seatClock(game, corner));
  const element = html(
    "div",
    { class: "clocks", "data-rows": session.state.clock ? Math.ceil(seats.length / 2) : "days" },
    ...clocks.map((clock) => clock.element),
  );

  let known = drift();
  const timer = setInterval(() => {
    if (Math.abs(drift() - known) > JUMP_MS) session.askTheTime();
    known = drift();
    if (!document.hidden) for (const clock of clocks) clock.tick();
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, update: () => clocks.forEach((clock) => clock.update()) };
}
