// Who else is looking for a game, and the player's own seeks from other visits.
import { t } from "../i18n.js";
import { player } from "../storage.js";
import { button } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { fetchSeeks } from "./api.js";
import { playerLink, writeRating, writeTerms } from "./figures.js";
import { cancelSeek, currentSeek, seekEvents } from "./seeking.js";

/** @import { NewSeek, OpenSeek } from "../../protocol.js" */

const POLL_MS = 4000;
const SHOWN = 8;

/**
 * @param {(terms: NewSeek, id: string) => unknown} onSeek
 * @param {import("../home/notice.js").NoticeBar} notice
 * @param {AbortSignal} signal
 */
export function openSeeks(onSeek, notice, signal) {
  const list = html("ul", { class: "rows" });
  const element = html("section", { class: "stack", hidden: true }, html("h2", {}, t("club.open")), list);

  /** @param {OpenSeek} seek */
  function row({ id, name, rating, provisional, players, rules, clock, move_days, rated }) {
    const terms = { players, rules, clock, move_days, rated };
    const cancel = () => notice.attempt(() => cancelSeek(id).then(load));
    const action =
      name === player()?.name ? button(t("club.cancel"), cancel) : button(t("club.join"), () => onSeek(terms, id));
    const who = html(
      "span",
      {},
      playerLink(name),
      " ",
      html("span", { class: "hint" }, writeRating({ rating, provisional })),
    );
    return html(
      "li",
      {},
      html("span", { class: "lines" }, who, html("span", { class: "hint" }, writeTerms(terms))),
      action,
    );
  }

  async function load() {
    const [all, own] = await Promise.all([fetchSeeks("seeks"), player() && fetchSeeks("me/seeks")]);
    const others = all.seeks.filter(({ name }) => name !== player()?.name).slice(0, SHOWN);
    const seeks = [...(own?.seeks ?? []).filter(({ id }) => id !== currentSeek()?.id), ...others];
    refresh(list, seeks, () => seeks.map(row));
    element.hidden = seeks.length === 0;
  }

  const loadQuietly = () => load().catch(() => {});
  async function poll() {
    if (signal.aborted) return;
    if (!document.hidden) await loadQuietly();
    setTimeout(poll, POLL_MS);
  }
  seekEvents.addEventListener("change", loadQuietly, { signal });
  void poll();
  return element;
}
