// Makes a game from a file, and asks which one if the file holds several.
import { t } from "../i18n.js";
import { Refused, openRecord } from "../network.js";
import { navigate } from "../router.js";
import { form } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";

/** @param {File} file @param {number} [game] */
const playRecord = async (file, game) => navigate(`/g/${await openRecord(file, { game })}?opened`);

/**
 * @param {import("./notice.js").NoticeBar} notice
 * @param {typeof playRecord} [use] What to do with the file, if not to make a game of it.
 */
export function recordOpener(notice, use = playRecord) {
  const picker = html("input", { type: "file", hidden: true });
  const element = html("div", { class: "contents" }, picker);

  /** @param {File} file @param {number} count */
  function askWhich(file, count) {
    const number = html("input", { type: "number", min: 1, max: count, value: 1, required: true });
    const field = html("label", { class: "field" }, html("span", {}, t("home.whichGame", { count })), number);
    const submit = html("button", { class: "primary" }, t("home.openGame"));
    const card = form("card which-game", () => open(file, number.valueAsNumber), field, submit);
    fill(element, picker, card);
    number.focus();
    number.select();
  }

  /** @param {File} file @param {number} [game] */
  async function open(file, game) {
    notice.say([]);
    try {
      await use(file, game);
    } catch (error) {
      const { reason, subject } = error instanceof Refused ? error.args : {};
      if (reason === "several_games") askWhich(file, Number(subject));
      else notice.complain(error);
    }
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    fill(element, picker);
    if (file) await open(file);
    picker.value = "";
  });
  return { element, open, pick: () => picker.click() };
}
