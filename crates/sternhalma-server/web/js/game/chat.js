// What people say, and the room's notices. A watcher has only the notices.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { lineForm } from "../ui/controls.js";
import { html, refresh, setText } from "../ui/dom.js";
import { colourOf, nameOf } from "../words.js";
import { authorOf, describeEntry, isMessage, wordsOf } from "./chat-log.js";
import { phrasesPanel } from "./club-panels.js";

/** @import { ChatEntry } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

const MESSAGE_LENGTH = 500;
/** How long the socket has to bring back a line whose reply was lost. */
const ECHO_MS = 2000;

/** @param {Session} session @param {string} text @param {number} after */
const hasSaid = ({ chat, held }, text, after) =>
  chat.some(
    (entry) => entry.n > after && entry.corner === (held[0] ?? null) && entry.text === text.replaceAll("\t", " "),
  );

/** @param {Session} session @param {ChatEntry} entry */
function drawEntry(session, entry) {
  if (!isMessage(entry)) return html("li", { class: "notice" }, describeEntry(session.state, entry));
  const badge = entry.corner !== null && marble(colourOf(session.seat(entry.corner)));
  const author = html("strong", { dir: "auto" }, authorOf(session.state, entry));
  return html("li", {}, badge, author, " ", html("bdi", {}, wordsOf(entry)));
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
  const composer = lineForm(field, (text) => game.attempt(say(text)));
  const phrases = phrasesPanel(game);
  const privacy = html("p", { class: "hint" });
  /** @type {{text: string, after: number} | undefined} A line whose reply was lost, and the entry that it would follow. */
  let inDoubt;

  const hasArrived = () => inDoubt && hasSaid(session, inDoubt.text, inDoubt.after);

  /** @param {string} text */
  async function say(text) {
    const after = session.chat.at(-1)?.n ?? 0;
    inDoubt = undefined;
    try {
      await session.routes.chat(text);
    } catch (error) {
      if (!(error instanceof Refused && error.isInDoubt)) throw error;
      if (!hasSaid(session, text, after)) await new Promise((resolve) => setTimeout(resolve, ECHO_MS));
      if (hasSaid(session, text, after)) return;
      inDoubt = { text, after };
      throw error;
    }
  }

  function update() {
    const line = /** @type {HTMLInputElement} */ (composer.elements[0]);
    if (hasArrived() && line.value.trim() === inDoubt?.text) line.value = kept.text = "";
    if (hasArrived()) inDoubt = undefined;
    const { chat, state, isMember } = session;
    privacy.hidden = isMember && !state.muted;
    composer.hidden = !privacy.hidden || Boolean(state.phrases_only);
    phrases.update();
    setText(privacy, t(state.muted ? "refusal.chat_off" : "chat.private"));
    const inputs = [chat.length, chat.at(-1), state.seats.map(nameOf)];
    const hasChanged = refresh(log, inputs, () => chat.map((entry) => drawEntry(session, entry)));
    // Measuring at once would lay the page out for every entry of a burst.
    if (hasChanged) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
  }
  return { element: html("div", { class: "chat endless stack" }, log, composer, phrases.element, privacy), update };
}
