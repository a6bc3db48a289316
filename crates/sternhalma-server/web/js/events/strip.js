// The line above a game of an event, which leads back to it.
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { navigate } from "../router.js";
import { fill, html, refresh } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { followEvent, hasArrivedAt } from "./follow.js";
import { describeStanding, progressOf } from "./parts.js";

/** Long enough to see how the game ended. */
const LINGER_MS = 8000;

/**
 * @param {HTMLElement} slot
 * @param {{id: string, event: string}} game
 * @param {AbortSignal} signal
 */
export function showEventStrip(slot, { id, event }, signal) {
  const live = followEvent(event, signal);
  const link = html("a", { href: addressOf(`/e/${event}`) }, t("event.standings"));
  fill(slot, link);
  const goBack = () => navigate(`/e/${event}`);
  let [wasMine, round, timer] = [hasArrivedAt(id), 0, 0];
  // Whoever is still looking at the game is left to it.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => clearTimeout(timer), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));

  live.watch(() => {
    const { state, you, standing } = live;
    if (!state || !you) return;
    const words = [progressOf(state), standing ? describeStanding(standing) : t("event.standings")];
    refresh(link, words, () => [...words.map((text) => html("span", {}, text)), icon("forward")]);
    link.toggleAttribute("data-paused", state.paused);

    const isMine = you.entrant?.game === id;
    const isNewRound = round > 0 && state.rounds.length > round && standing;
    if ((wasMine && !isMine) || isNewRound) {
      clearTimeout(timer);
      timer = setTimeout(goBack, standing ? LINGER_MS : 0);
    }
    [wasMine, round] = [isMine, state.rounds.length];
  }, signal);
}
