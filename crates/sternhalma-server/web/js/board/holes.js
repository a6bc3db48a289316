// The holes as controls: 121 buttons that share one tab stop, each named for where it is and what is in it.
import { t } from "../i18n.js";
import { teamTitle } from "../teams.js";
import { html, setAttributes } from "../ui/dom.js";
import { HOLES, holesOf, opposite, place, pointOf, tipOf } from "./geometry.js";

/** @import { Pegs } from "./geometry.js" */
/** @import { Move, Table } from "./types.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {EventTarget | null} target
 * @returns {string | undefined}
 */
export const holeOf = (target) => (target instanceof HTMLElement ? target.dataset.hole : undefined);

/** @param {Move} move */
function describeTarget({ route, swap }) {
  if (swap) return t("hole.swap");
  return route.length > 2 ? t("hole.chain", { count: route.length - 1 }) : t("hole.target");
}

export class HoleLayer {
  element = html("div", { class: "layer holes" });
  #buttons = new Map(HOLES.map((hole) => [hole, html("button", { type: "button", "data-hole": hole, tabindex: -1 })]));
  /** @type {Map<string, number>} */
  #goalOwners = new Map();
  /** @type {Table} */
  #table;
  #tabStop = HOLES[0];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.element.append(...this.#buttons.values());
    this.element.addEventListener("focusin", ({ target }) => this.#moveTabStop(holeOf(target) ?? this.#tabStop));
    this.setTable(table);
  }

  /** @param {Table} table */
  setTable(table) {
    this.#table = table;
    for (const [hole, button] of this.#buttons) place(button, pointOf(hole, table.bottom));
    this.#goalOwners = new Map(
      [...table.colours.keys()].flatMap((corner) =>
        holesOf(opposite(corner), table.pegsEach).map((hole) => [hole, corner]),
      ),
    );
    if (!this.element.contains(document.activeElement)) this.#moveTabStop(tipOf(table.bottom));
  }

  /**
   * @param {Pegs} pegs
   * @param {Selection} selection
   */
  draw(pegs, selection) {
    const { teams = [] } = this.#table;
    const movable = new Set(selection.movable());
    for (const [hole, button] of this.#buttons) {
      const move = selection.moveTo(hole);
      const goalOwner = this.#goalOwners.get(hole);
      const peg = pegs.get(hole);
      const name = [
        peg ? t("hole.peg", { hole, colour: this.#colourName(peg) }) : t("hole.empty", { hole }),
        peg && teams.length > 0 && teamTitle(teams, peg),
        goalOwner && t("hole.goal", { colour: this.#colourName(goalOwner) }),
        hole === selection.peg && t("hole.selected"),
        move && describeTarget(move),
      ];
      setAttributes(button, {
        "aria-label": name.filter(Boolean).join(t("hole.separator")),
        "data-peg": peg,
        "data-target": Boolean(move),
        "data-colour": move && this.#table.colours.get(selection.mover ?? 0),
        "data-movable": movable.has(hole),
      });
    }
  }

  /** @param {string} [hole] */
  focus(hole = this.#tabStop) {
    this.#buttons.get(hole)?.focus();
  }

  /** @param {string} hole */
  #moveTabStop(hole) {
    this.#buttons.get(this.#tabStop)?.setAttribute("tabindex", "-1");
    this.#buttons.get(hole)?.setAttribute("tabindex", "0");
    this.#tabStop = hole;
  }

  /** @param {number} corner */
  #colourName(corner) {
    return t(`colour.${this.#table.colours.get(corner) ?? "white"}`);
  }
}
