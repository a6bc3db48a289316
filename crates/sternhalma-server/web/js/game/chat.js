// What people say, and the room's notices.
import { marble } from "../board/colours.js";
import { isKey, t } from "../i18n.js";
import { lineForm } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { colourOf, nameOf } from "../words.js";

/** @import { ChatEntry } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

const MESSAGE_LENGTH = 500;

/** @param {Session} session @param {ChatEntry} entry */
const authorOf = (session, { corner }) => (corner === null ? t("chat.host") : nameOf(session.seat(corner)));

/**
 * @param {Session} session
 * @param {ChatEntry} entry
 */
export function describeEntry(session, entry) {
  const key = entry.kind === "declined" ? `chat.declined.${entry.text}` : `chat.${entry.kind}`;
  return isKey(key) ? t(key, { name: authorOf(session, entry), text: entry.text }) : "";
}

/** @param {Session} session @param {ChatEntry} entry */
function drawEntry(session, entry) {
  if (entry.kind !== "said") return html("li", { class: "notice" }, describeEntry(session, entry));
  const badge = entry.corner !== null && marble(colourOf(session.seat(entry.corner)));
  return html(
    "li",
    {},
    badge,
    html("strong", { dir: "auto" }, authorOf(session, entry)),
    " ",
    html("bdi", {}, entry.text),
  );
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function chatPanel(game) {
  const { session } = game;
  const log = html("ul", { class: "chat-log", tabindex: 0, "aria-label": t("chat.log") });
  const composer = lineForm({ label: t("chat.write"), submit: t("chat.send"), maxlength: MESSAGE_LENGTH }, (text) =>
    game.attempt(session.routes.chat(text).then(() => {})),
  );
  const readOnly = html("p", { class: "hint" }, t("chat.watching"));

  function update() {
    composer.hidden = !session.isInvolved;
    readOnly.hidden = !composer.hidden;
    const inputs = [session.chat.at(-1), session.state.seats.map(nameOf)];
    if (refresh(log, inputs, () => session.chat.map((entry) => drawEntry(session, entry))))
      log.scrollTop = log.scrollHeight;
  }
  return { element: html("div", { class: "chat endless stack" }, log, composer, readOnly), update };
}
