// The board as a component. It knows no rules: its host hands it pegs, legal moves and marks.
import { t } from "../i18n.js";
import { announce } from "../ui/announce.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { HOLES, holesOf, opposite, pointOf } from "./geometry.js";
import { HoleLayer } from "./holes.js";
import { listenToKeys } from "./keys.js";
import { drawArrow, drawHighlight, drawTrail } from "./marks.js";
import { PegLayer } from "./pegs.js";
import { listenToPointer } from "./pointer.js";
import { Selection } from "./selection.js";
import { drawGoalOutline, drawSurface, layer } from "./surface.js";

/** @import { Point } from "./geometry.js" */
/** @import { Controls } from "./selection.js" */
/** @import { Listener, Move, Scene, Table } from "./types.js" */

export class Board {
  element = html("div", { class: "board" });
  onShow = () => {};
  #surface = layer("surface");
  #trails = layer("marks");
  #arrows = layer("marks");
  #route = layer("marks hovered");
  #selection = new Selection();
  /** @type {Table} */
  #table = { colours: new Map(), bottom: 4, pegsEach: 10 };
  /** @type {Scene} */
  #scene = { pegs: new Map() };
  #pegs = new PegLayer(this.#table);
  /** @type {HoleLayer | undefined} */
  #holes;
  /** @type {Listener | undefined} */
  #listener;

  /** @param {Listener} [listener] Without one the board is a preview: a picture, with no controls. */
  constructor(listener) {
    this.#listener = listener;
    this.element.append(this.#surface, this.#trails, this.#route, this.#pegs.element, this.#arrows);
    if (listener) this.#addControls();
    else setAttributes(this.element, { role: "img", "aria-label": t("board.preview") });
  }

  /** @param {Table} table */
  setTable(table) {
    if (!refresh(this.#surface, { ...table, colours: [...table.colours] }, () => drawSurface(table))) return;
    this.#table = table;
    const pegs = new PegLayer(table);
    this.#pegs.element.replaceWith(pegs.element);
    this.#pegs = pegs;
    this.#holes?.setTable(table);
    this.show(this.#scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { pegs, turn, moves, trails = [], arrows = [], highlights = [] } = scene;
    const selection = this.#selection;
    this.#scene = scene;
    selection.moves = moves ?? [];
    selection.mover = moves && turn;
    if (selection.peg && pegs.get(selection.peg) !== selection.mover) selection.peg = undefined;
    if (!selection.peg) this.#showRoute(undefined);

    if (this.#listener) setAttributes(this.element, { "data-turn": turn, "data-mine": Boolean(moves) });
    const { bottom, colours } = this.#table;
    refresh(this.#trails, [turn, trails, bottom, [...colours]], () => [
      turn !== undefined && drawGoalOutline(turn, this.#table),
      ...trails.map(({ route, corner }) => drawTrail(this.#points(route), colours.get(corner))),
    ]);
    refresh(this.#arrows, [highlights, arrows, bottom, [...colours]], () => [
      ...this.#points(highlights).flatMap(drawHighlight),
      ...arrows.map(({ route, corner, kind }) => drawArrow(this.#points(route), colours.get(corner), kind)),
    ]);
    this.#pegs.draw(pegs);
    this.#drawSelection();
    this.onShow();
  }

  /** Where each colour's pegs are, and where they are going. */
  players() {
    return [...this.#table.colours].map(([corner, colour]) => ({
      colour,
      holes: HOLES.filter((hole) => this.#scene.pegs.get(hole) === corner),
      goal: holesOf(opposite(corner), this.#table.pegsEach),
    }));
  }

  /**
   * Replays, hop by hop, the move that led to the scene being shown.
   * @param {Move} move
   * @param {{speed?: number, onLanding?: (leg: number) => void}} [options]
   */
  animate(move, { speed = 1, onLanding = () => {} } = {}) {
    return this.#pegs.animate(move, speed, onLanding);
  }

  /** Ends the animation in progress. */
  hurry() {
    this.#pegs.hurry();
  }

  focus() {
    this.#holes?.focus();
  }

  #addControls() {
    const holes = (this.#holes = new HoleLayer(this.#table));
    this.element.append(holes.element);
    setAttributes(this.element, { role: "application", "aria-label": t("board.name") });
    /** @type {Controls} */
    const controls = {
      selection: this.#selection,
      bottom: () => this.#table.bottom,
      activate: (hole) => this.#activate(hole),
      select: (hole) => this.#select(hole),
      showRoute: (hole) => this.#showRoute(hole),
      carry: (hole, point) => this.#pegs.carry(hole, point),
      focus: (hole) => holes.focus(hole),
    };
    listenToPointer(this.element, controls);
    listenToKeys(this.element, controls);
  }

  /** @param {string} hole */
  #activate(hole) {
    const { peg, mover } = this.#selection;
    const move = this.#selection.moveTo(hole);
    if (move) {
      this.#select(undefined);
      this.#listener?.onMove(move);
    } else if (hole === peg) this.#select(undefined);
    else if (mover && this.#scene.pegs.get(hole) === mover) this.#select(hole);
    else this.#listener?.onMiss(hole, peg);
  }

  /** @param {string | undefined} hole */
  #select(hole) {
    this.#selection.peg = hole;
    this.#showRoute(undefined);
    this.#drawSelection();
    const targets = this.#selection.targets();
    if (hole && targets.length === 0) return this.#listener?.onStuck?.();
    if (hole) announce(t("board.selected", { hole, count: targets.length, targets }));
    this.#listener?.onSelect?.();
  }

  #drawSelection() {
    this.#pegs.lift(this.#selection.peg);
    this.#holes?.draw(this.#scene.pegs, this.#selection);
  }

  /** @param {string | undefined} hole */
  #showRoute(hole) {
    const route = this.#selection.moveTo(hole)?.route ?? null;
    const colour = this.#table.colours.get(this.#selection.mover ?? 0);
    refresh(this.#route, route, () => [route && drawArrow(this.#points(route), colour)]);
  }

  /** @param {string[]} holes */
  #points(holes) {
    return holes.map((hole) => pointOf(hole, this.#table.bottom));
  }
}
