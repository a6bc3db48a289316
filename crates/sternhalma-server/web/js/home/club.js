// The first screen's way into the club, which needs a server.
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { load } from "../load.js";
import { navigate } from "../router.js";
import { player } from "../storage.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * Adds a named player's games from their other devices to those that this browser knows.
 * @param {{all: boolean}} reach
 * @param {() => unknown} onNews
 */
export function findPlayersGames(reach, onNews) {
  if (!player()) return;
  // A failure waits for the next visit. The list of games reports a server that does not answer.
  import("../club/my-games.js")
    .then(({ syncGames }) => syncGames(reach))
    .then((hasNews) => hasNews && onNews())
    .catch(() => {});
}

export const loadSeeking = () => load(() => import("../club/seeking.js"), "css/seek.css");

/** @param {import("./notice.js").NoticeBar} notice @param {AbortSignal} signal */
export function clubEntry(notice, signal) {
  async function seek() {
    if (player()) await (await loadSeeking()).startUsualSeek();
    if (!signal.aborted) navigate(player() ? "/club" : "/club?seek");
  }
  return html(
    "div",
    { class: "actions club-entry" },
    button(t("club.find"), () => notice.attempt(seek), { icon: "globe" }),
    html("a", { class: "button", href: addressOf("/club") }, icon("cup"), t("club.title")),
  );
}
