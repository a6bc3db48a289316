// The tabs beneath the controls: moves, chat, seats, rules and the rest.
import { t } from "../i18n.js";
import { describeRules } from "../rules.js";
import { setAttributes } from "../ui/dom.js";
import { tabs } from "../ui/tabs.js";
import { chatPanel } from "./chat.js";
import { morePanel } from "./more.js";
import { moveListPanel } from "./move-list.js";
import { seatsPanel } from "./seats.js";

/** @import { Game, Panel } from "./game.js" */

const NAMES = /** @type {const} */ (["moves", "chat", "seats", "rules", "more"]);

/** @param {Game} game */
export function notebookPanel(game) {
  const { session } = game;
  /** @type {Record<typeof NAMES[number], Panel>} */
  const panels = {
    moves: moveListPanel(game),
    chat: chatPanel(game),
    seats: seatsPanel(game),
    rules: { element: describeRules(session.state), update() {} },
    more: morePanel(game, () => pages.open("more")),
  };
  const pages = tabs(
    NAMES.map((name) => ({ name, label: t(`tab.${name}`), content: panels[name].element })),
    update,
  );
  let lastRead = 0;

  function update() {
    panels[pages.current()].update();
    const lastSaid = session.chat.findLast(({ kind }) => kind === "said")?.n ?? 0;
    if (pages.current() === "chat") lastRead = lastSaid;
    const wanted =
      session.isRoom ||
      session.chat.some(({ kind }) => kind !== "taken_back" && kind !== "resigned") ||
      pages.current() === "chat";
    setAttributes(pages.tabOf("chat"), { hidden: !wanted, "data-unread": lastSaid > lastRead });
  }
  return { element: pages.element, open: pages.open, update };
}
