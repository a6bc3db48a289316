// A tree of moves from any position, in which one person moves for everyone while the engine looks on.
import { marksOf } from "../advice.js";
import { Board } from "../board/board.js";
import { COLOURS } from "../board/colours.js";
import { cornersIn, pegsOf } from "../board/geometry.js";
import { PASS, describeMove, endsOf, linesOf, readMove, writeMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { playLine } from "../network.js";
import { soundOf } from "../sound.js";
import { teamTitle } from "../teams.js";
import { announce } from "../ui/announce.js";
import { explain } from "../words.js";
import { keepStudy, studies } from "./kept.js";
import { analysisPath, hasNotes, lookOf } from "./study.js";
import { Thinker } from "./thinker.js";
import { addMove, cut, lineThrough, pathTo, promote } from "./tree.js";

/** @import * as Wire from "../../protocol.js" */
/** @import { Study } from "./study.js" */

export class Analysis {
  /** @type {string | undefined} */
  problem;
  /** The rank of the best move that is drawn. */
  pointedAt = 0;
  /** @type {Study | undefined} As it was before moves were deleted, until anything else is changed. */
  beforeCut;
  /** Rises with each change to the tree. */
  revision = 0;
  onDraw = () => {};
  #keptRevision = 0;
  #latestStep = 0;
  #signal;

  /**
   * @param {Study} study It is changed in place.
   * @param {Wire.LineState} here Where its first `ply` moves lead.
   * @param {AbortSignal} signal
   */
  constructor(study, here, signal) {
    this.study = study;
    this.here = here;
    /** The moves that are stepped through. */
    this.line = lineThrough(this.moves, study.via);
    /** How many of them the board is showing or making for. */
    this.ply = study.ply;
    this.colours = lookOf(study).colours;
    this.thinker = new Thinker(() => this.draw(), signal);
    this.#signal = signal;
    this.board = new Board({
      onMove: (move) => this.play(writeMove(move)),
      onMiss: (hole, selected) => (selected ? this.play(`${selected}-${hole}`) : this.#explainMiss()),
      onSelect: () => this.onDraw(),
      onStuck: () => this.complain(t("miss.stuck")),
    });
  }

  get moves() {
    return this.study.tree.moves;
  }

  get length() {
    return this.line.length;
  }

  /** @returns {import("./tree.js").Node} The move that led to the position on the board. */
  get node() {
    return this.line[this.study.ply - 1];
  }

  get isInVariation() {
    return this.line.slice(0, this.study.ply).some((node) => this.moves[node].branches);
  }

  get bottom() {
    const corners = cornersIn(this.here.start);
    return corners.find((corner) => corner === this.study.bottom) ?? corners[0];
  }

  /** @returns {Wire.Advice | undefined} The one that is drawn. */
  get advice() {
    const best = this.thinker.findings?.best;
    return best?.[this.pointedAt] ?? best?.[0];
  }

  get marks() {
    const { advice, here } = this;
    return advice && here.turn ? marksOf(advice, here.turn, pegsOf(here.position), advice.route) : {};
  }

  /** @param {number} corner */
  colour = (corner) => COLOURS[this.colours[corner - 1] - 1];

  /** @param {number} corner */
  name = (corner) => t(`colour.${this.colour(corner)}`);

  /** @param {number} corner */
  sideName = (corner) => (this.here.teams.length > 0 ? teamTitle(this.here.teams, corner) : this.name(corner));

  /**
   * The address of the whole line, or if that is too long, of the position on the board.
   * @param {number} longest
   */
  path(longest) {
    const { start, position, rules } = this.here;
    const whole = analysisPath({ position: start, rules, moves: this.#routes(this.line), ply: this.study.ply }, this);
    return whole.length > longest ? analysisPath({ position, rules }, this) : whole;
  }

  think() {
    void this.thinker.consider(this.here);
  }

  turnBoard() {
    const corners = cornersIn(this.here.start);
    this.study.bottom = corners[(corners.indexOf(this.bottom) + 1) % corners.length];
    this.draw();
  }

  /** @param {number} rank */
  pointAt(rank) {
    this.pointedAt = rank;
    this.draw();
  }

  /** @param {number} ply */
  stepTo(ply) {
    return this.#visit(this.study.via, this.line, ply);
  }

  /** @param {import("./tree.js").Node} node Any in the tree. */
  goTo(node) {
    const ply = pathTo(this.moves, node).length;
    return this.line[ply - 1] === node ? this.stepTo(ply) : this.#visit(node, lineThrough(this.moves, node), ply);
  }

  /**
   * A move other than the line's next begins a variation.
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was legal.
   */
  async play(text) {
    const { node: parent, study } = this;
    const { turn, played_routes: before } = this.here;
    const reached = await this.#reach([...before, text]);
    if (!reached) return false;
    const [route, known] = [reached.played_routes[before.length], this.moves.length];
    // A game that has ended keeps its result.
    const isEnd = study.tree.over && !this.isInVariation;
    const node = addMove(this.moves, parent, route, isEnd);
    if (node === known) this.#changed();
    this.#arrive(reached, this.line.includes(node) ? study.via : node);
    announce(describeMove(this.name(turn ?? 1), route));
    return true;
  }

  /** @param {Pick<Wire.TreeMove, "comment" | "mark" | "preface">} note On the position that is shown. */
  annotate(note) {
    Object.assign(this.node === undefined ? this.study.tree : this.moves[this.node], note);
    this.#changed();
    this.draw();
  }

  promote() {
    promote(this.moves, this.node);
    this.study.tree.over = false;
    this.line = lineThrough(this.moves, this.study.via);
    this.#changed();
    announce(t("tree.promoted"));
    this.draw();
  }

  /** Deletes the move that is shown, and all that follows it. */
  async cut() {
    const { node, study } = this;
    const reached = node !== undefined && (await this.#reach(this.here.played.slice(0, -1)));
    if (!reached) return;
    const before = structuredClone(study);
    const parent = this.moves[node].parent ?? undefined;
    study.tree.over &&= this.isInVariation;
    cut(this.moves, node);
    this.#changed(before);
    this.#arrive(reached, parent);
    announce(t("tree.deleted"));
  }

  async undoCut() {
    const before = this.beforeCut;
    const routes = before && lineThrough(before.tree.moves, before.via).map((node) => before.tree.moves[node].route);
    const reached = routes && (await this.#reach(routes.slice(0, before.ply)));
    if (!reached) return;
    this.study.tree = before.tree;
    this.#changed();
    this.#arrive(reached, before.via);
  }

  /** @param {string} text */
  complain(text) {
    if (this.#signal.aborted) return;
    this.problem = text;
    announce(text);
    this.draw();
  }

  draw() {
    if (this.#signal.aborted) return;
    const { start, position, turn, routes, ruleset, teams } = this.here;
    const colours = new Map(cornersIn(start).map((corner) => [corner, this.colour(corner)]));
    this.board.setTable({ colours, bottom: this.bottom, pegsEach: Number(ruleset.pegs), teams });
    const pegs = pegsOf(position);
    const latest = this.here.played_routes.at(-1);
    const lastMover = latest && pegs.get(readMove(endsOf(latest)).route[1]);
    this.board.show({
      pegs,
      turn: turn ?? undefined,
      moves: turn ? routes.filter((route) => route !== PASS).map(readMove) : undefined,
      detours: this.here.detours,
      trails: lastMover ? linesOf(latest, lastMover) : [],
      ...this.marks,
    });
    this.onDraw();
    this.#keep();
  }

  #keep() {
    if (this.#keptRevision === this.revision) return;
    this.#keptRevision = this.revision;
    if (hasNotes(this.study) || studies().some(({ id }) => id === this.study.id)) keepStudy(this.study);
  }

  /** @param {number[]} nodes */
  #routes = (nodes) => nodes.map((node) => this.moves[node].route);

  /** @param {Study} [beforeCut] */
  #changed(beforeCut) {
    this.revision++;
    this.beforeCut = beforeCut;
  }

  /** @param {Study["via"]} via @param {number[]} line @param {number} ply */
  async #visit(via, line, ply) {
    if (line === this.line) this.ply = ply;
    const reached = await this.#reach(this.#routes(line.slice(0, ply)));
    if (!reached) return;
    this.#arrive(reached, via);
    announce(t("status.lookingBack", { ply, total: this.length }));
    const { comment } = this.node === undefined ? this.study.tree : this.moves[this.node];
    if (comment) announce(comment);
  }

  /**
   * Nothing comes back if the moves are refused, or if others have been asked for since.
   * @param {string[]} moves
   */
  async #reach(moves) {
    const step = ++this.#latestStep;
    const reached = await playLine({ position: this.here.start, rules: this.here.rules, moves }).catch(explain);
    if (step !== this.#latestStep || this.#signal.aborted) return undefined;
    if (typeof reached !== "string") return reached;
    this.ply = this.study.ply;
    return void this.complain(reached);
  }

  /** @param {Wire.LineState} here @param {Study["via"]} via */
  #arrive(here, via) {
    const ply = here.played.length;
    const isNext = ply > 0 && String(here.played.slice(0, -1)) === String(this.here.played);
    this.board.hurry();
    Object.assign(this.study, { via, ply });
    Object.assign(this, { here, ply, line: lineThrough(this.moves, via), problem: undefined, pointedAt: 0 });
    this.think();
    const route = here.played_routes[ply - 1];
    if (isNext && route !== PASS) void this.board.animate(readMove(route), { onLanding: soundOf(readMove(route)) });
  }

  #explainMiss() {
    const { turn } = this.here;
    this.complain(turn ? t("miss.pickFirst", { colour: this.name(turn) }) : t("miss.over"));
  }
}
