// The private link that moves a seat to another device. It works once, lapses, and can be withdrawn.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, refresh, setText } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { mayLink } from "./permissions.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {number} corner
 * @returns {Panel}
 */
export function seatLinkPanel(game, corner) {
  const { session } = game;
  /** @type {{path: string, expires?: number} | undefined} Only its maker ever has it. `expires` tells it from a later one. */
  let made;
  const isOwn = () => session.held.includes(corner);
  const passHost = html("input", { type: "checkbox" });
  const hostChoice = html("label", { class: "choice bare" }, passHost, t("link.host"));
  const issueButton = button(t("seats.move"), issue);
  const offering = html("div", { class: "stack" }, issueButton, hostChoice);
  const [share, life] = [html("div", { class: "stack" }), html("p", { class: "hint" })];
  const withdrawButton = button(t("link.withdraw"), withdraw);
  const waiting = html("div", { class: "stack" }, share, life, withdrawButton);
  const element = html("div", { class: "seat-link" }, offering, waiting);
  /** @type {boolean | undefined} */
  let isHostSeat;

  async function issue() {
    const request = session.routes.seatLink(corner, !hostChoice.hidden && passHost.checked);
    await game.attempt(request.then(({ path }) => void (made = { path })));
    update();
    if (made) withdrawButton.focus({ preventScroll: true });
  }

  async function withdraw() {
    if (await game.attempt(session.routes.withdrawLink(corner).then(() => {}))) made = undefined;
    update();
  }

  function update() {
    const { state, holdings, presence } = session;
    const link = session.linkTo(corner);
    if (made) made.expires ??= link?.expires;
    if (presence && made?.expires !== link?.expires) made = undefined;
    if (isHostSeat !== (state.host_seat === corner)) passHost.checked = isHostSeat = state.host_seat === corner;
    hostChoice.hidden = !holdings.host || !isOwn();
    setText(issueButton, t(isOwn() ? "seats.move" : "seats.newLink"));
    waiting.hidden = !(link || made) || !(isOwn() || holdings.host);
    offering.hidden =
      session.isLocal || !waiting.hidden || !mayLink(session, corner) || session.seat(corner).kind === "open";
    element.hidden = waiting.hidden && offering.hidden;
    refresh(share, made?.path ?? null, () => (made ? [html("p", {}, t("link.private")), shareBox(made.path)] : []));
    setText(life, link ? t("link.life", { date: new Date(link.expires) }) : "");
  }
  return { element, update };
}
