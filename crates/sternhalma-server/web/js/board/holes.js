// The holes as controls: 121 buttons that share one tab stop, each named for where it is and what is in it.
import { t } from "../i18n.js";
import { teamTitle } from "../teams.js";
import { html, setAttributes } from "../ui/dom.js";
import { HOLES, holesOf, opposite, place, pointOf, tipOf } from "./geometry.js";

/** @import { Pegs } from "./geometry.js" */
/** @import { Table } from "./types.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {EventTarget | null} target
 * @returns {string | undefined}
 */
export const holeOf = (target) => (target instanceof HTMLElement ? target.dataset.hole : undefined);

/**
 * @typedef {object} Contents
 * @property {number | undefined} peg
 * @property {boolean} isMovable
 * @property {"selected" | "passed" | "held" | undefined} part What the hole is to the move being made.
 * @property {"target" | "swap" | "through" | undefined} offer What a press on it would do.
 * @property {number} hops How many that would take.
 */

export class HoleLayer {
  element = html("div", { class: "layer holes" });
  #buttons = new Map(HOLES.map((hole) => [hole, html("button", { type: "button", "data-hole": hole, tabindex: -1 })]));
  /** @type {Map<string, number>} */
  #goalOwners = new Map();
  /** @type {Table} */
  #table;
  /** @type {Map<string, string>} What each hole last showed. Most stay as they are from one tap to the next. */
  #drawn = new Map();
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
    this.#drawn.clear();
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
    const movable = new Set(selection.movable());
    for (const [hole, button] of this.#buttons) {
      const move = selection.options.get(hole);
      const step = selection.path.indexOf(hole);
      /** @type {Contents} */
      const contents = {
        peg: pegs.get(hole),
        isMovable: movable.has(hole),
        part: step < 0 ? undefined : hole !== selection.at ? "passed" : step > 0 ? "held" : "selected",
        offer: move && (move.swap ? "swap" : selection.mayStopAt(hole) ? "target" : "through"),
        hops: move ? move.route.length - selection.path.length : 0,
      };
      const key = String(Object.values(contents));
      if (this.#drawn.get(hole) !== key) setAttributes(button, this.#attributes(hole, contents));
      this.#drawn.set(hole, key);
    }
  }

  /** @param {string} hole @param {Contents} contents */
  #attributes(hole, { peg, isMovable, part, offer, hops }) {
    const { teams = [] } = this.#table;
    const goalOwner = this.#goalOwners.get(hole);
    const name = [
      peg ? t("hole.peg", { hole, colour: this.#colourName(peg) }) : t("hole.empty", { hole }),
      peg && teams.length > 0 && teamTitle(teams, peg),
      goalOwner && t("hole.goal", { colour: this.#colourName(goalOwner) }),
      part && t(`hole.${part}`),
      hops > 1 ? t("hole.chain", { count: hops }) : offer && t(`hole.${offer}`),
    ];
    return {
      "aria-label": name.filter(Boolean).join(t("hole.separator")),
      "data-peg": peg,
      "data-target": offer === "target" || offer === "swap",
      "data-through": offer === "through",
      "data-hops": hops > 1 && hops,
      "data-held": part === "held",
      "data-movable": isMovable,
    };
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
