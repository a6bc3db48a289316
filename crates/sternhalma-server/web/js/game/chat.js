// What people say, and the room's notices. A watcher has only the notices.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { lineForm } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { colourOf, nameOf } from "../words.js";
import { authorOf, describeEntry, isMessage } from "./chat-log.js";

/** @import { ChatEntry } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

const MESSAGE_LENGTH = 500;

/** @param {Session} session @param {ChatEntry} entry */
function drawEntry(session, entry) {
  if (!isMessage(entry)) return html("li", { class: "notice" }, describeEntry(session.state, entry));
  const badge = entry.corner !== null && marble(colourOf(session.seat(entry.corner)));
  const author = html("strong", { dir: "auto" }, authorOf(session.state, entry));
  return html("li", {}, badge, author, " ", html("bdi", {}, entry.text));
}

/**
 * @param {Game} game
 * @param {{text: string}} kept The line being written.
 * @returns {Panel}
 */
export function chatPanel(game, kept) {
  const { session } = game;
  const log = html("ul", { class: "chat-log", tabindex: 0, "aria-label": t("chat.log") });
  const field = { label: t("chat.write"), submit: t("chat.send"), maxlength: MESSAGE_LENGTH, kept };
  const composer = lineForm(field, (text) => game.attempt(session.routes.chat(text).then(() => {})));
  const privacy = html("p", { class: "hint" }, t("chat.private"));

  function update() {
    const { chat, state, isMember } = session;
    composer.hidden = !isMember;
    privacy.hidden = isMember;
    const inputs = [chat.length, chat.at(-1), state.seats.map(nameOf)];
    if (refresh(log, inputs, () => chat.map((entry) => drawEntry(session, entry)))) log.scrollTop = log.scrollHeight;
  }
  return { element: html("div", { class: "chat endless stack" }, log, composer, privacy), update };
}
