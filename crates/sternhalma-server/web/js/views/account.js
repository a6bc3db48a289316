// A named player's devices, recovery code and data.
import { addressOf } from "../address.js";
import { deleteMe, fetchAccount, fetchExport, renewCode, setBlocked, signOut } from "../club/api.js";
import { playerLink } from "../club/figures.js";
import { codeCard, nameCard } from "../club/name-card.js";
import { pushSwitch } from "../club/push.js";
import { noticeBar } from "../home/notice.js";
import { t } from "../i18n.js";
import { setTitle } from "../router.js";
import { forgetPlayer, player, savePlayer } from "../storage.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { topBar } from "../ui/layout.js";

/** @import { Account, Device } from "../../protocol.js" */

async function exportAll() {
  const { player, games, next } = await fetchExport(null);
  for (let after = next; after;) {
    const page = await fetchExport(after);
    games.push(...page.games);
    after = page.next;
  }
  download("sternhalma-data.json", JSON.stringify({ player, games }, null, 2), "application/json");
}

/**
 * What cannot be undone is behind a fold, which says what will happen.
 * @param {string} label
 * @param {string} warning
 * @param {() => unknown} action
 */
const fold = (label, warning, action) =>
  html(
    "details",
    {},
    html("summary", {}, label),
    html("div", { class: "stack" }, html("p", { class: "warning" }, warning), button(label, action)),
  );

/** @param {string} heading @param {HTMLElement[]} rows */
const listOf = (heading, rows) =>
  html("section", { class: "stack" }, html("h2", {}, heading), html("ul", { class: "rows" }, ...rows));

/** @param {import("../router.js").Visit} visit */
export function accountView({ root, keep, signal }) {
  const notice = noticeBar();
  const body = html("div", { class: "stack loose" });
  const title = html("h1", { tabindex: -1 }, t("account.title"));

  /** @param {() => Promise<string[] | void>} work */
  const act = (work) => () => notice.attempt(work).then(() => player() || drawAfresh());

  /** @param {Device} device */
  function deviceRow({ id, label, seen, current }) {
    const when = current ? t("account.thisDevice") : t("account.seen", { date: new Date(seen) });
    const lines = [html("span", {}, label || t("account.device")), html("span", { class: "hint" }, when)];
    const leave = act(() => signOut(id).then(redraw));
    return html("li", {}, html("span", { class: "lines" }, ...lines), !current && button(t("account.signOut"), leave));
  }

  /** @param {string} name */
  function blockRow(name) {
    const unblock = act(() => setBlocked(name, false).then(redraw));
    return html("li", {}, html("span", { class: "lines" }, playerLink(name)), button(t("safety.unblock"), unblock));
  }

  /** @param {Account} account */
  function redraw(account) {
    draw(account);
    title.focus();
  }

  /** @param {Account} account */
  function draw({ name, devices, blocked }) {
    const own = devices.find(({ current }) => current)?.id ?? "";
    const renew = async () => {
      savePlayer(await renewCode());
      drawAfresh();
    };
    const erase = async () => {
      await deleteMe();
      forgetPlayer();
      return [t("account.deleted")];
    };
    fill(
      body,
      html("p", { class: "player-name", dir: "auto" }, name),
      pushSwitch(),
      listOf(t("account.devices"), devices.map(deviceRow)),
      blocked.length > 0 && listOf(t("safety.blockedList"), blocked.map(blockRow)),
      button(t("account.export"), act(exportAll), { icon: "save" }),
      html(
        "div",
        { class: "folds" },
        fold(t("account.renew"), t("account.renewWarning"), act(renew)),
        fold(
          t("account.signOutHere"),
          t("account.signOutWarning"),
          act(() => signOut(own).then(forgetPlayer)),
        ),
        fold(t("account.delete"), t("account.deleteWarning"), act(erase)),
      ),
    );
  }

  function start() {
    const me = player();
    if (!me) fill(body, nameCard(drawAfresh, keep));
    else if (me.recovery) fill(body, codeCard(me, drawAfresh));
    else void act(() => fetchAccount().then(draw))();
  }

  function drawAfresh() {
    if (signal.aborted) return;
    start();
    title.focus();
  }

  setTitle(t("account.title"));
  const back = html("a", { class: "button quiet", href: addressOf("/club") }, t("club.title"));
  fill(root, html("div", { class: "plain-layout stack account" }, topBar(back), title, body, notice.element));
  start();
}
