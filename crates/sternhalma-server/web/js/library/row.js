// One game in the library, with a fold in which it is named or deleted.
import { addressOf } from "../address.js";
import { marble } from "../board/colours.js";
import { percent } from "../coach/figures.js";
import { t } from "../i18n.js";
import { portrait } from "../ladder.js";
import { reviewLink } from "../links.js";
import { button } from "../ui/controls.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { colourOf, headline } from "../words.js";
import { TITLE_LENGTH, isComputer, rivalNames, titleOf } from "./entry.js";

/** @import { Entry } from "./entry.js" */
/** @typedef {{onName: (entry: Entry, title: string) => void, onDelete: (entry: Entry) => void}} Listener */

/** @param {Entry} entry */
function picture({ game, rivals }) {
  const level = rivals.length === 1 && isComputer(rivals[0]) && rivals[0].level;
  if (level) return portrait(level);
  return html("span", { class: "marbles" }, ...game.seats.map((seat) => marble(colourOf(seat))));
}

/** @param {Entry} entry */
function facts(entry) {
  const { game, notes, result, accuracy } = entry;
  const isOwnResult = result !== "over" && result !== "playing";
  const score = accuracy !== undefined && [
    html("span", { class: "unseen" }, ` ${t("review.accuracy")} `),
    html("span", { class: "score" }, percent(accuracy / 100)),
  ];
  return [
    picture(entry),
    html(
      "span",
      { class: "lines" },
      html("strong", { dir: "auto" }, titleOf(entry)),
      notes.title && html("span", {}, rivalNames(entry)),
      html(
        "span",
        { class: "outcome" },
        html(
          "span",
          { "data-result": result },
          isOwnResult ? t(`library.result.${result}`) : headline(game, game.you.corners),
        ),
        ...(score || []),
      ),
      html("span", { class: "hint" }, t("home.progress", { count: game.moves, date: new Date(game.updated) })),
    ),
  ];
}

/**
 * @param {Entry} entry
 * @param {Listener} listener
 */
export function libraryRow(entry, { onName, onDelete }) {
  const link = html("a", { href: addressOf(`/g/${entry.game.id}`) });
  const fold = html("div", { class: "stack", hidden: true });
  const toggle = button(t("tab.more"), () => setOpen(Boolean(fold.hidden)), {
    icon: "down",
    iconOnly: true,
    class: "quiet",
  });

  function fields() {
    const name = html("input", { value: entry.notes.title, maxlength: TITLE_LENGTH, autocomplete: "off", dir: "auto" });
    name.addEventListener("input", () => onName(entry, name.value.trim()));
    name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      setOpen(false);
      toggle.focus();
    });
    const remove = button(t(entry.isLocal ? "library.delete" : "library.remove"), () => onDelete(entry));
    return [
      html("label", { class: "field" }, t("library.name"), name),
      html("div", { class: "actions" }, entry.game.over && reviewLink(entry.game), remove),
    ];
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    if (isOpen) refresh(fold, entry.game.over, fields);
    fold.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {Entry} latest */
  function update(latest) {
    entry = latest;
    refresh(link, [entry.game, entry.notes.title, entry.accuracy], () => facts(entry));
    setAttributes(toggle, { "aria-label": t("library.edit", { name: titleOf(entry) }), title: null });
  }

  setOpen(false);
  return { element: html("li", {}, link, toggle, fold), link, update };
}
