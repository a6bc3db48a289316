// Choosing a game to seek, and waiting for it.
import { t } from "../i18n.js";
import { ladderGame } from "../ladder.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { button, form } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { writeTerms, writeTime } from "./figures.js";
import { cancelSeek, currentSeek, usualTerms } from "./seeking.js";

/** @import { NewSeek } from "../../protocol.js" */
/** @import { NoticeBar } from "../home/notice.js" */

/** Few, so that people meet. @type {NewSeek[]} */
const TIMES = [
  { clock: { seconds: 180, increment: 2 } },
  { clock: { seconds: 300, increment: 3 } },
  { clock: { seconds: 600, increment: 5 } },
  { clock: { seconds: 900, increment: 10 } },
  { move_days: 1 },
  { move_days: 3 },
];

/**
 * @param {string} name
 * @param {string} legend
 * @param {[label: string, isChosen: boolean, choose: () => unknown][]} options
 */
function choice(name, legend, options) {
  const labels = options.map(([label, checked, choose]) =>
    html("label", {}, html("input", { type: "radio", name, checked, oninput: choose }), label),
  );
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: `segments ${name}` }, ...labels));
}

/** @param {NewSeek} draft It is changed in place. @param {(terms: NewSeek) => unknown} onSeek */
function termsForm(draft, onSeek) {
  /** @param {NewSeek} changes */
  const set = (changes) => () => {
    Object.assign(draft, changes);
    stakes.hidden = draft.players !== 2;
  };
  const time = choice(
    "times",
    t("club.time"),
    TIMES.map((it) => [
      writeTime(it),
      writeTime(it) === writeTime(draft),
      set({ clock: null, move_days: null, ...it }),
    ]),
  );
  const players = choice(
    "table",
    t("setup.players"),
    [2, 3, 4, 6].map((players) => [String(players), players === draft.players, set({ players })]),
  );
  const stakes = choice(
    "stakes",
    t("club.stakes"),
    [true, false].map((rated) => [t(rated ? "club.rated" : "club.casual"), rated === draft.rated, set({ rated })]),
  );
  set({})();
  const seek = () => onSeek({ ...draft, rated: draft.rated && draft.players === 2 });
  return form("stack", seek, time, players, stakes, html("button", { class: "primary large" }, t("club.find")));
}

/** @param {NewSeek} terms @param {NoticeBar} notice */
function waiting(terms, notice) {
  const play = async () => navigate(`/g/${await createGame(ladderGame())}`);
  return html(
    "div",
    { class: "stack waiting" },
    html("span", { class: "hopping", "aria-hidden": "true" }, html("i"), html("i"), html("i")),
    html("h2", { tabindex: -1 }, t("club.seeking")),
    html("p", {}, writeTerms(terms)),
    html("p", { class: "hint" }, t(terms.clock ? "club.liveHint" : "club.dailyHint")),
    button(t("club.meanwhile"), () => notice.attempt(play), { class: "primary" }),
    button(t("club.cancel"), () => notice.attempt(async () => void (await cancelSeek()))),
  );
}

/**
 * @param {(terms: NewSeek) => unknown} onSeek
 * @param {NoticeBar} notice
 * @param {import("../router.js").Keep} keep
 * @returns {import("../ui/dom.js").Panel}
 */
export function seekCard(onSeek, notice, keep) {
  const draft = keep("terms", { ...usualTerms() });
  const element = html("div", { class: "card seek-card" });
  function update() {
    const [seek, hadFocus] = [currentSeek(), element.contains(document.activeElement)];
    const isNew = refresh(element, seek ?? null, () => [seek ? waiting(seek.terms, notice) : termsForm(draft, onSeek)]);
    if (isNew && hadFocus) /** @type {HTMLElement} */ (element.querySelector("h2, button")).focus();
  }
  return { element, update };
}
