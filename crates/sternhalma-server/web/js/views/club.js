// The club: a name, an opponent, and the leaderboard.
import { addressOf, replaceAddress } from "../address.js";
import { profilePath } from "../club/figures.js";
import { leaderboard } from "../club/leaderboard.js";
import { codeCard, nameCard } from "../club/name-card.js";
import { openSeeks } from "../club/open-seeks.js";
import { seekCard } from "../club/seek-card.js";
import { leaveDailySeek, seekEvents, startSeek, startUsualSeek, usualTerms } from "../club/seeking.js";
import { noticeBar } from "../home/notice.js";
import { t } from "../i18n.js";
import { setTitle } from "../router.js";
import { player } from "../storage.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { topBar } from "../ui/layout.js";

/** @import { NewSeek } from "../../protocol.js" */

/** @param {string} name */
const ownLinks = (name) => [
  html("a", { class: "button", href: profilePath(name) }, icon("person"), html("span", { class: "player-name" }, name)),
  html("a", { class: "button", href: addressOf("/account") }, icon("sliders"), t("account.title")),
];

/** @param {import("../router.js").Visit} visit */
export function clubView({ root, query, keep, signal }) {
  /** @type {{terms?: NewSeek, accepted?: string}} What the player asked for before they had a name. */
  const wish = keep("wish", { terms: query.has("seek") && !player() ? usualTerms() : undefined });
  replaceAddress("/club");
  const notice = noticeBar();
  const [card, links] = [html("div"), html("div", { class: "actions own-links" })];
  const seeker = seekCard((terms) => notice.attempt(() => startUsualSeek(terms)).then(draw), notice, keep);

  function draw() {
    const me = player();
    seeker.update();
    fill(links, ...(me ? ownLinks(me.name) : []));
    const next = !me ? nameCard(goOn, keep) : me.recovery ? codeCard(me, goOn) : seeker.element;
    if (card.firstChild !== next) fill(card, next);
  }

  /** The seek waits until the recovery code has been saved, since a game would take that off the screen. */
  async function goOn() {
    const [me, { terms }] = [player(), wish];
    if (me && !me.recovery && terms) {
      wish.terms = undefined;
      await notice.attempt(() => startSeek(terms, wish.accepted));
    }
    draw();
    /** @type {HTMLElement} */ (card.querySelector("h2[tabindex], input")).focus();
  }

  /** @param {NewSeek} terms @param {string} id */
  function join(terms, id) {
    Object.assign(wish, { terms, accepted: terms.players === 2 ? id : undefined });
    return goOn();
  }

  seekEvents.addEventListener("change", seeker.update, { signal });
  signal.addEventListener("abort", leaveDailySeek);
  setTitle(t("club.title"));
  const evening = html("a", { class: "button", href: addressOf("/events") }, icon("people"), t("event.title"));
  const own = html("div", { class: "stack" }, card, links, evening);
  const others = html("div", { class: "stack loose" }, openSeeks(join, notice, signal), leaderboard(notice.complain));
  const columns = html("div", { class: "columns" }, own, others);
  fill(
    root,
    html(
      "div",
      { class: "plain-layout stack club" },
      topBar(),
      html("h1", {}, t("club.title")),
      columns,
      notice.element,
    ),
  );
  draw();
}
