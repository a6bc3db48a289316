// The board as a component. It knows no rules: its host hands it pegs, legal moves and marks.
import { t } from "../i18n.js";
import { sounds } from "../sound.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { chainBar } from "./chain-bar.js";
import { framingOf, isOffEdge } from "./framing.js";
import { HOLES, holesOf, opposite, pointOf, tipOf } from "./geometry.js";
import { Hand } from "./hand.js";
import { HoleLayer, holeOf } from "./holes.js";
import { listenToKeys } from "./keys.js";
import { drawArrow, drawHighlight, drawPath, drawTrail } from "./marks.js";
import { PegLayer } from "./pegs.js";
import { listenToPointer } from "./pointer.js";
import { drawBeacon, drawGoalOutline, drawSurface, layer } from "./surface.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Controls, Listener, Move, Scene, Table } from "./types.js" */

export class Board {
  element = html("div", { class: "board" });
  onShow = () => {};
  /** It may be wider than the element. */
  #deck = html("div", { class: "deck" });
  #surface = layer("surface");
  #trails = layer("marks");
  #path = layer("marks");
  #arrows = layer("marks");
  #route = layer("marks hovered");
  /** @type {Table} */
  #table = { colours: new Map(), bottom: 4, pegsEach: 10 };
  /** @type {Scene} */
  #scene = { pegs: new Map() };
  #pegs = new PegLayer(this.#table);
  /** @type {HoleLayer | undefined} */
  #holes;
  /** @type {Panel | undefined} */
  #bar;
  /** @type {string | undefined} The last chain that was walked by hand, which needs no replay. */
  #walked;
  #hand;

  /** @param {Listener} [listener] Without one the board is a preview: a picture, with no controls. */
  constructor(listener) {
    this.#hand = new Hand(listener, {
      draw: () => {
        this.#showRoute(undefined);
        this.#drawHand();
      },
      hop: (route, before) => void this.#pegs.animate({ route }, 1.2, (leg) => sounds.hop(before + leg)),
    });
    this.#deck.append(this.#surface, this.#trails, this.#path, this.#route, this.#pegs.element, this.#arrows);
    this.element.append(this.#deck);
    if (listener) this.#addControls();
    else setAttributes(this.element, { role: "img", "aria-label": t("board.preview") });
  }

  /** What to do next, while a chain is being played hop by hop. */
  get advice() {
    return this.#hand.advice;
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
    const { turn, moves, beacon, trails = [], arrows = [], highlights = [] } = scene;
    this.#scene = scene;
    this.#hand.follow(scene);
    if (!this.#hand.selection.peg) this.#showRoute(undefined);

    if (this.#holes) setAttributes(this.element, { "data-turn": turn, "data-mine": Boolean(moves) });
    const { bottom, colours } = this.#table;
    refresh(this.#trails, [turn, beacon, trails, bottom, [...colours]], () => [
      ...(turn === undefined ? [] : [drawGoalOutline(turn, this.#table), beacon && drawBeacon(turn, this.#table)]),
      ...trails.map(({ route, corner }) => drawTrail(this.#points(route), colours.get(corner))),
    ]);
    refresh(this.#arrows, [highlights, arrows, bottom, [...colours]], () => [
      ...this.#points(highlights).flatMap(drawHighlight),
      ...arrows.map(({ route, corner, kind }) => drawArrow(this.#points(route), colours.get(corner), kind)),
    ]);
    this.#frame();
    this.#drawHand();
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
  async animate(move, { speed = 1, onLanding = () => {} } = {}) {
    const wasWalked = String(move.route) === this.#walked;
    this.#walked = undefined;
    return wasWalked ? sounds.step() : this.#pegs.animate(move, speed, onLanding);
  }

  /** @param {number} corner Whether its goal is in the half of the board that is nearer the player. */
  hasGoalNear(corner) {
    return pointOf(tipOf(opposite(corner)), this.#table.bottom).y > 0;
  }

  /** Ends the animation in progress. */
  hurry() {
    this.#pegs.hurry();
  }

  /** Puts a lifted peg back where it was picked up. */
  putDown() {
    if (this.#hand.selection.peg) this.#hand.pick(undefined);
  }

  focus() {
    this.#holes?.focus();
  }

  #addControls() {
    const holes = (this.#holes = new HoleLayer(this.#table));
    this.#bar = chainBar(this.#hand, () => holes.focus());
    this.#deck.append(holes.element);
    this.element.append(this.#bar.element);
    setAttributes(this.element, { role: "application", "aria-label": t("board.name") });
    /** @type {Controls} */
    const controls = {
      bottom: () => this.#table.bottom,
      showRoute: (hole) => this.#showRoute(hole),
      carry: (hole, point) => this.#pegs.carry(hole, point),
      focus: (hole) => holes.focus(hole),
    };
    listenToPointer(this.#deck, this.#hand, controls);
    listenToKeys(this.element, this.#hand, controls);
    this.#deck.addEventListener("focusin", () => this.#frame());
  }

  #frame() {
    const focused = this.#deck.contains(document.activeElement) && holeOf(document.activeElement);
    const framing = framingOf(this.#table, this.#scene, this.element.dataset.framing);
    const isOut =
      framing && focused && document.activeElement?.matches(":focus-visible") && isOffEdge(focused, this.#table);
    if (this.#holes) setAttributes(this.element, { "data-framing": isOut ? "wide" : framing });
  }

  #drawHand() {
    const { pegs, selection, walked } = this.#hand;
    if (walked || selection.peg) this.#walked = walked && String(walked);
    const colour = this.#table.colours.get(selection.mover ?? 0);
    const path = selection.hasHopped && this.#points(selection.path);
    refresh(this.#path, path, () => [path && drawPath(path, colour)]);
    this.#pegs.draw(pegs);
    this.#pegs.mark(selection.at, this.#scene.beacon ? this.#scene.turn : undefined);
    this.#holes?.draw(pegs, selection);
    this.#bar?.update();
  }

  /** @param {string | undefined} hole */
  #showRoute(hole) {
    const { options, path, mover } = this.#hand.selection;
    const route = options.get(hole ?? "")?.route.slice(path.length - 1) ?? null;
    const colour = this.#table.colours.get(mover ?? 0);
    refresh(this.#route, route, () => [route && drawArrow(this.#points(route), colour)]);
  }

  /** @param {string[]} holes */
  #points(holes) {
    return holes.map((hole) => pointOf(hole, this.#table.bottom));
  }
}
