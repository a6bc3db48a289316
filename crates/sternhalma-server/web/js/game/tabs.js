// The tabs beneath the controls: moves, chat, seats, rules and the rest. A phone keeps them folded until one is pressed.
import { t } from "../i18n.js";
import { setAttributes } from "../ui/dom.js";
import { tabs } from "../ui/tabs.js";
import { isMessage } from "./chat-log.js";
import { chatPanel } from "./chat.js";
import { morePanel } from "./more.js";
import { moveListPanel } from "./move-list.js";
import { seatsPanel } from "./seats.js";
import { tableRules } from "./table-rules.js";

/** @import { Keep } from "../router.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

const NAMES = /** @type {const} */ (["moves", "chat", "seats", "rules", "more"]);
const phone = matchMedia("(max-width: 30rem) and (orientation: portrait)");
/** Notices of these alone are no reason to show a chat to people who share a screen. */
const OWN_DOINGS = [
  "taken_back",
  "resigned",
  "resignation_lifted",
  "draw_lifted",
  "renamed",
  "hints_allowed",
  "played_on",
];

/**
 * @param {Game} game
 * @param {Keep} keep
 */
export function tabsPanel(game, keep) {
  const { session } = game;
  const kept = keep("tabs", { tab: /** @type {typeof NAMES[number]} */ ("moves"), isOpen: false });
  const chat = keep("chat", { text: "", lastRead: 0 }, "path");
  /** @type {Record<typeof NAMES[number], Panel>} */
  const panels = {
    moves: moveListPanel(game),
    chat: chatPanel(game, chat),
    seats: seatsPanel(game),
    rules: tableRules(session),
    more: morePanel(game, () => pages.open("more")),
  };
  const pages = tabs(
    NAMES.map((name) => ({ name, label: t(`tab.${name}`), content: panels[name].element })),
    kept.tab,
    () => {
      kept.isOpen = true;
      update();
    },
  );

  function update() {
    kept.tab = pages.current();
    const isFolded = pages.element.classList.toggle("folded", phone.matches && !kept.isOpen);
    if (!isFolded) panels[kept.tab].update();
    const lastSaid = session.chat.findLast(isMessage)?.n ?? 0;
    if (kept.tab === "chat") chat.lastRead = Math.max(chat.lastRead, lastSaid);
    const wanted = session.isRoom || session.chat.some(({ kind }) => !OWN_DOINGS.includes(kind)) || kept.tab === "chat";
    setAttributes(pages.tabOf("chat"), { hidden: !wanted, "data-unread": lastSaid > chat.lastRead });
  }
  phone.onchange = update;
  return { element: pages.element, open: pages.open, update };
}
