// The marbles on the board.
import { letterOf } from "../teams.js";
import { html, prefersReducedMotion } from "../ui/dom.js";
import { fly } from "./animation.js";
import { marble } from "./colours.js";
import { place, pointOf } from "./geometry.js";

/** @import { Pegs, Point } from "./geometry.js" */
/** @import { Move, Table } from "./types.js" */

export class PegLayer {
  element = html("div", { class: "layer pegs" });
  /** @type {Map<string, {corner: number, element: HTMLElement}>} */
  #drawn = new Map();
  /** @type {Table} */
  #table;
  /** @type {Set<Animation>} */
  #flights = new Set();
  #hurried = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Pegs} pegs */
  draw(pegs) {
    for (const [hole, { corner, element }] of this.#drawn) {
      if (pegs.get(hole) === corner) continue;
      element.remove();
      this.#drawn.delete(hole);
    }
    for (const [hole, corner] of pegs) {
      if (this.#drawn.has(hole)) continue;
      const { colours, teams = [] } = this.#table;
      const element = html("div", { class: "peg" }, marble(colours.get(corner) ?? "white", letterOf(teams, corner)));
      place(element, this.#point(hole));
      this.#drawn.set(hole, { corner, element });
      this.element.append(element);
    }
  }

  /**
   * @param {string | undefined} lifted
   * @param {number | undefined} lit The corner whose pegs stand out.
   */
  mark(lifted, lit) {
    for (const [hole, { corner, element }] of this.#drawn) {
      element.classList.toggle("lifted", hole === lifted);
      element.classList.toggle("lit", corner === lit);
    }
  }

  /**
   * Holds a peg under the pointer, or with no point lets it drop back.
   * @param {string} hole
   * @param {Point} [point]
   */
  carry(hole, point) {
    const element = this.#drawn.get(hole)?.element;
    if (!element) return;
    const rest = this.#point(hole);
    element.classList.toggle("flying", Boolean(point));
    element.style.transform = point ? `translate(${(point.x - rest.x) * 100}%, ${(point.y - rest.y) * 100}%)` : "";
  }

  /**
   * Shows how the pegs, already drawn where the move leaves them, got there.
   * @param {Move} move
   * @param {number} speed
   * @param {(leg: number) => void} onLanding
   */
  async animate({ route, swap }, speed, onLanding) {
    this.#hurried = false;
    if (prefersReducedMotion() || document.hidden) return onLanding(0);
    const flights = [this.#travel(route, speed, onLanding)];
    if (swap) flights.push(this.#travel([...route].reverse(), speed, () => {}));
    await Promise.all(flights);
  }

  /** Lands whatever is in the air. */
  hurry() {
    this.#hurried = true;
    for (const flight of this.#flights) flight.finish();
  }

  /**
   * @param {string[]} route
   * @param {number} speed
   * @param {(leg: number) => void} onLanding
   */
  async #travel(route, speed, onLanding) {
    const peg = this.#drawn.get(route[route.length - 1])?.element;
    if (!peg) return;
    const points = route.map((hole) => this.#point(hole));
    peg.classList.add("flying");
    for (let leg = 0; leg + 1 < points.length && !this.#hurried; leg++) {
      const flight = fly(peg, points[points.length - 1], points[leg], points[leg + 1], speed);
      // A tab that is hidden in mid-flight stops drawing, and its game must still go on.
      const landAnyway = setTimeout(() => flight.finish(), 1000);
      this.#flights.add(flight);
      await Promise.allSettled([flight.finished]);
      this.#flights.delete(flight);
      clearTimeout(landAnyway);
      onLanding(leg);
    }
    peg.classList.remove("flying");
  }

  /** @param {string} hole */
  #point(hole) {
    return pointOf(hole, this.#table.bottom);
  }
}
