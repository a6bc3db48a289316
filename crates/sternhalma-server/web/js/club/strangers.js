// What the chat has between strangers: set phrases, the switch for free chat, and blocking.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { sayPhrase, setFreeChat } from "./api.js";
import { moderationFold } from "./moderation.js";

/** @type {import("../../protocol.js").Phrase[]} */
const PHRASES = ["hello", "good_luck", "nice_move", "oops", "thanks", "good_game"];

/**
 * @param {import("../game/game.js").Game} game
 * @returns {import("../ui/dom.js").Panel}
 */
export function strangersPanel(game) {
  const { session } = game;
  const { id } = session.state;
  const buttons = PHRASES.map((it) =>
    button(t(`phrase.${it}`), () => game.attempt(sayPhrase(id, it).then(() => {})), { once: true }),
  );
  const [box, folds] = [html("input", { type: "checkbox" }), html("div")];
  let changing = 0;
  box.addEventListener("change", async () => {
    changing++;
    await game.attempt(setFreeChat(id, box.checked));
    changing--;
    update();
  });
  const element = html(
    "div",
    { class: "strangers" },
    html("div", { class: "phrases" }, ...buttons),
    html("label", { class: "choice bare" }, box, t("chat.free")),
    folds,
  );

  function update() {
    const { state, held } = session;
    element.hidden = held.length === 0;
    if (changing === 0) box.checked = held.some((corner) => state.free_chat?.includes(corner));
    const others = state.seats.flatMap(({ corner, named, name }) =>
      named && name && !held.includes(corner) ? name : [],
    );
    refresh(folds, others, () => others.map((name) => moderationFold(name, id)));
  }
  return { element, update };
}
