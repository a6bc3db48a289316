// A line of moves from any position, in which one person moves for everyone while the engine looks on.
import { Board } from "../board/board.js";
import { COLOURS } from "../board/colours.js";
import { CORNERS, cornersIn, pegsOf } from "../board/geometry.js";
import { PASS, describeMove, endsOf, linesOf, readMove, writeMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { analyse, playLine } from "../network.js";
import { soundOf } from "../sound.js";
import { teamTitle } from "../teams.js";
import { announce } from "../ui/announce.js";
import { explain } from "../words.js";
import { analysisPath } from "../links.js";

/** @import * as Wire from "../../protocol.js" */
/** @typedef {{colours: number[], bottom: number | undefined}} Look A colour for each corner, and the nearest corner. */

const EFFORTS = [1, 2, 3];

/**
 * Each corner's colour: the one asked for, or else one that is left.
 * @param {number[]} wanted
 */
export function palette(wanted) {
  const isGood = (/** @type {number} */ index) =>
    CORNERS.includes(wanted[index]) && wanted.indexOf(wanted[index]) === index;
  const spare = CORNERS.filter((colour) => !wanted.slice(0, CORNERS.length).includes(colour));
  return CORNERS.map((_, index) => (isGood(index) ? wanted[index] : (spare.shift() ?? 1)));
}

export class Analysis {
  /** @type {Wire.Analysis | undefined} The engine's latest word on `here`. */
  findings;
  isThinking = false;
  /** @type {string | undefined} */
  problem;
  /** @type {string | undefined} The move that is drawn, in place of the engine's first. */
  pointedAt;
  onDraw = () => {};
  #thought = new AbortController();
  #latestStep = 0;
  #signal;

  /**
   * @param {Wire.LineState} line
   * @param {Look} look
   * @param {AbortSignal} signal
   */
  constructor(line, { colours, bottom }, signal) {
    /** Where the moves up to `ply` lead. */
    this.here = line;
    /** The whole line, which stepping back keeps. */
    this.moves = line.played_routes;
    this.ply = this.length;
    this.colours = colours;
    const corners = cornersIn(line.start);
    this.bottom = corners.find((corner) => corner === bottom) ?? corners[0];
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#thought.abort());
    this.board = new Board({
      onMove: (move) => void this.play(writeMove(move)),
      onMiss: (hole, selected) => (selected ? this.play(`${selected}-${hole}`) : this.#explainMiss()),
      onStuck: () => this.complain(t("miss.stuck")),
    });
  }

  get length() {
    return this.moves.length;
  }

  /** @param {number} corner */
  colour = (corner) => COLOURS[this.colours[corner - 1] - 1];

  /** @param {number} corner */
  name = (corner) => t(`colour.${this.colour(corner)}`);

  /** @param {number} corner */
  sideName = (corner) => (this.here.teams.length > 0 ? teamTitle(this.here.teams, corner) : this.name(corner));

  /** @param {{withMoves: boolean}} options Without them, the address is of the position on the board. */
  path({ withMoves }) {
    const { start, position, rules, played } = this.here;
    const colours = String(this.colours) === String(CORNERS) ? [] : this.colours;
    const line = withMoves ? { position: start, moves: played } : { position };
    return analysisPath({ ...line, rules, colours, bottom: this.bottom === 1 ? undefined : this.bottom });
  }

  start() {
    void this.#think();
  }

  turnBoard() {
    const corners = cornersIn(this.here.start);
    this.bottom = corners[(corners.indexOf(this.bottom) + 1) % corners.length];
    this.draw();
  }

  /** @param {string | undefined} route */
  pointAt(route) {
    this.pointedAt = route;
    this.draw();
  }

  /** @param {number} ply */
  async stepTo(ply) {
    this.ply = ply;
    const went = await this.#goTo(this.moves.slice(0, ply));
    if (went) announce(t("status.lookingBack", { ply, total: this.length }));
  }

  /**
   * A move other than the line's next replaces the rest of the line.
   * @param {string} text
   * @returns {Promise<boolean>} Whether it was legal.
   */
  async play(text) {
    const { turn, played_routes: before } = this.here;
    if (!(await this.#goTo([...before, text]))) return false;
    const route = this.here.played_routes[before.length];
    announce(describeMove(this.name(turn ?? 1), route));
    if (route !== PASS) void this.board.animate(readMove(route), { onLanding: soundOf(readMove(route)) });
    return true;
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
      trails: lastMover ? linesOf(latest, lastMover) : [],
      arrows: turn ? linesOf(this.pointedAt ?? this.findings?.best[0]?.route, turn) : [],
    });
    this.onDraw();
  }

  /** @param {string[]} moves */
  #line(moves) {
    return { position: this.here.start, rules: this.here.rules, moves };
  }

  /** @param {string[]} moves */
  async #goTo(moves) {
    const step = ++this.#latestStep;
    const reached = await playLine(this.#line(moves)).catch(explain);
    if (step !== this.#latestStep) return false;
    if (typeof reached === "string") {
      this.ply = this.here.played.length;
      this.complain(reached);
      return false;
    }
    const staysInLine = reached.played.every((move, ply) => move === endsOf(this.moves[ply] ?? ""));
    if (!staysInLine) this.moves = reached.played_routes;
    this.board.hurry();
    Object.assign(this, { here: reached, ply: moves.length, problem: undefined, pointedAt: undefined });
    void this.#think();
    return true;
  }

  /** Shows a quick answer, and then deeper ones. */
  async #think() {
    this.#thought.abort();
    const { signal } = (this.#thought = new AbortController());
    const line = this.#line(this.here.played);
    this.findings = undefined;
    this.isThinking = !this.here.over;
    this.draw();
    for (const effort of this.here.over ? [] : EFFORTS) {
      const found = await analyse({ line, effort }, signal).catch(explain);
      if (signal.aborted) return;
      this.isThinking = typeof found !== "string" && effort !== EFFORTS.at(-1);
      if (typeof found === "string") return this.complain(found);
      this.findings = found;
      this.draw();
    }
  }

  #explainMiss() {
    const { turn } = this.here;
    this.complain(turn ? t("miss.pickFirst", { colour: this.name(turn) }) : t("miss.over"));
  }
}
