// A game under review: what the server has found so far, the move being looked at, and a second try at it.
import { marksOf, withMarks } from "../advice.js";
import { Board } from "../board/board.js";
import { marble } from "../board/colours.js";
import { pegsOf } from "../board/geometry.js";
import { PASS, describeMove, linesOf, readMove, writeMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { keepMistakes } from "../learn/mistakes.js";
import { isError, marksOnTry, verdictOnTry } from "../learn/retry.js";
import { Refused, gameRoutes, judgeLine, playLine } from "../network.js";
import { soundOf } from "../sound.js";
import { letterOf, sidesOf } from "../teams.js";
import { heldCorners } from "../tokens.js";
import { announce } from "../ui/announce.js";
import { colourName, colourOf, describeRemark, explain, nameOf, seatAt } from "../words.js";
import { percentages, tenths } from "./figures.js";

/** @import * as Wire from "../../protocol.js" */
/** @typedef {{before: Wire.LineState, after?: Wire.LineState, judgement?: Wire.Judgement}} Retry */

const POLL_MS = 400;
const POLL_AFTER_FAILURE_MS = 3000;

export class Review {
  /** @type {string | undefined} Why the latest press came to nothing. */
  problem;
  onDraw = () => {};
  #timer = 0;
  /** @type {{ply: number, retry?: Retry, showsLeads?: boolean}} */
  #place;
  #routes;
  #signal;

  /**
   * @param {{state: Wire.GameState, history: Wire.History, report: Wire.Review, holdings: Wire.Holdings}} game
   * @param {import("../router.js").Visit} visit
   */
  constructor({ state, history, report, holdings }, { signal, keep }) {
    this.state = state;
    this.history = history;
    this.report = report;
    // A game that has moved on meanwhile is shown from its end.
    this.#place = keep(`review of ${this.length}`, { ply: this.length });
    // A try whose verdict was still on its way is made again.
    if (this.retry && !this.retry.judgement) this.retry.after = undefined;
    this.own = heldCorners(holdings);
    this.bottom = this.own[0] ?? state.seats[0].corner;
    this.mayStop = holdings.host || this.own.length > 0;
    this.#routes = gameRoutes(state.id);
    this.#signal = signal;
    this.board = new Board({
      onMove: (move) => this.#try(writeMove(move)),
      onMiss: (hole, selected) => this.#explainMiss(hole, selected),
      onSelect: () => this.onDraw(),
      onStuck: () => this.#complain(t("miss.stuck")),
    });
    const colours = new Map(state.seats.map((seat) => [seat.corner, colourOf(seat)]));
    this.board.setTable({ colours, bottom: this.bottom, pegsEach: Number(state.ruleset.pegs), teams: state.teams });
  }

  /** The board shows the position before this move, or past the last move the end. */
  get ply() {
    return this.#place.ply;
  }

  get retry() {
    return this.#place.retry;
  }

  get length() {
    return this.history.moves.length;
  }

  get position() {
    return this.history.moves[this.ply - 1]?.position ?? this.history.start;
  }

  /** @returns {Wire.Judgement | undefined} */
  get judgement() {
    return this.report.moves[this.ply];
  }

  /** @param {number} corner */
  name = (corner) => nameOf(seatAt(this.state, corner));

  /** @param {number} corner */
  colour = (corner) => colourOf(seatAt(this.state, corner));

  /** @param {number} corner */
  marble = (corner) => marble(this.colour(corner), letterOf(this.state.teams, corner));

  /** The teams, or else each corner alone. */
  get sides() {
    return sidesOf(
      this.state.teams,
      this.state.seats.map(({ corner }) => corner),
    );
  }

  /** @param {number} ply */
  percentages = (ply) => percentages(this.report.chances[ply], this.state.teams);

  /** Whether the graph and the tables give the lead in moves, and not the chances. */
  get showsLeads() {
    return Boolean(this.#place.showsLeads && this.report.leads);
  }

  set showsLeads(value) {
    this.#place.showsLeads = value;
    this.draw();
  }

  /**
   * The chances or the leads, whichever are shown.
   * @param {number} ply
   * @returns {Partial<ReturnType<typeof percentages>>}
   */
  figures(ply) {
    if (!this.showsLeads) return this.percentages(ply);
    const leads = Object.entries(this.report.leads?.[ply] ?? {});
    return Object.fromEntries(leads.map(([corner, lead = 0]) => [corner, tenths(lead, "exceptZero")]));
  }

  /** @param {Wire.Judgement} judgement */
  reason = ({ remark }) => describeRemark(remark, this.name);

  start() {
    this.#receive(this.report);
  }

  restart() {
    return this.#fetch(this.#routes.startReview());
  }

  stop() {
    return this.#fetch(this.#routes.stopReview());
  }

  /** @param {number} ply */
  stepTo(ply) {
    Object.assign(this.#place, { ply, retry: undefined });
    this.#tell();
  }

  /** @param {number} ply */
  async tryAgain(ply) {
    await this.#attempt(async () => {
      const before = await playLine(this.#line(ply));
      Object.assign(this.#place, { ply, retry: { before } });
      this.#tell();
      this.board.focus();
    });
  }

  /** @param {string} move */
  async tryTyped(move) {
    const { retry } = this;
    if (!retry || retry.after) {
      this.#complain(t("review.lookOnly"));
      return false;
    }
    await this.#try(move);
    return Boolean(retry.after);
  }

  /** What to say above the board. */
  words() {
    const words = this.retry ? this.#retryWords(this.retry) : this.#moveWords();
    const { corner, route } = this.history.moves[this.ply] ?? {};
    const played = corner && !this.retry?.after ? describeMove(this.name(corner), route) : "";
    const marks = withMarks(played, this.#scene());
    const trouble = this.problem && { text: this.problem, tone: "problem" };
    return { colour: corner ? this.colour(corner) : undefined, marks, ...words, ...trouble };
  }

  draw() {
    if (this.#signal.aborted) return;
    this.board.show(this.#scene());
    this.onDraw();
  }

  /** @returns {import("../board/types.js").Scene} */
  #scene() {
    const pegs = pegsOf(this.retry?.after?.position ?? this.position);
    const { corner, route } = this.history.moves[this.ply] ?? {};
    if (!corner) return { pegs };
    const { retry, judgement } = this;
    if (retry?.after) {
      const trails = linesOf(retry.after.played_routes.at(-1), corner);
      return { pegs, trails, ...(retry.judgement && marksOnTry(retry.judgement, pegs)) };
    }
    const played = { pegs, turn: corner, trails: linesOf(route, corner) };
    if (retry) return { ...played, moves: retry.before.routes.map(readMove), detours: retry.before.detours };
    if (!judgement || judgement.stand_in) return played;
    return { ...played, ...marksOf(judgement, corner, pegs, isError(judgement) ? judgement.best : undefined) };
  }

  #moveWords() {
    const { judgement } = this;
    const number = this.ply + 1;
    if (this.ply === this.length) return { title: t("review.title"), text: this.#overview() };
    if (!judgement) return { title: t("review.move", { number }), text: t("review.notJudged") };
    if (judgement.stand_in) {
      return { title: t("review.move", { number }), text: t("review.standIn", { name: this.name(judgement.corner) }) };
    }
    const reason = this.reason(judgement);
    return {
      title: t("review.verdict", { number, verdict: t(`verdict.${judgement.verdict}`) }),
      text: isError(judgement) ? t("review.error", { reason, loss: tenths(judgement.loss) }) : reason,
    };
  }

  /** On a phone the progress bar is out of sight, below the board. */
  #overview() {
    const { status, moves } = this.report;
    if (status !== "running") return t("review.introduction");
    return t("review.progress", { done: moves.length, total: this.length });
  }

  /** @param {Retry} retry */
  #retryWords({ after, judgement }) {
    const name = this.name(this.history.moves[this.ply].corner);
    const task = this.board.advice ?? t("retry.task", { name });
    if (!judgement) return { title: t("retry.title"), text: after ? t("hint.thinking") : task };
    return { title: verdictOnTry(judgement), text: this.reason(judgement) };
  }

  #tell() {
    this.problem = undefined;
    this.draw();
    const { title, text, marks } = this.words();
    announce(t("review.announcement", { title, text: `${text} ${marks}` }));
  }

  /** @param {number} ply @param {string[]} more */
  #line(ply, ...more) {
    const moves = [...this.history.moves.slice(0, ply).map(({ route }) => route), ...more];
    return { position: this.history.start, rules: this.state.rules, moves };
  }

  /** @param {string} route */
  #try(route) {
    const { retry } = this;
    if (!retry) return;
    return this.#attempt(async () => {
      const line = this.#line(this.ply, route);
      retry.after = await playLine(line);
      if (this.retry !== retry) return;
      this.draw();
      const move = readMove(retry.after.played_routes[line.moves.length - 1]);
      if (route !== PASS) void this.board.animate(move, { onLanding: soundOf(move) });
      const isAsPlayed = retry.after.position === this.history.moves[line.moves.length - 1].position;
      retry.judgement = (isAsPlayed && this.report.moves[line.moves.length - 1]) || (await judgeLine(line));
      if (this.retry === retry) this.#tell();
    });
  }

  /** @param {string} hole @param {string | undefined} selected */
  #explainMiss(hole, selected) {
    if (selected) return void this.#try(`${selected}-${hole}`);
    if (!this.retry || this.retry.after) return this.#complain(t("review.lookOnly"));
    const colour = colourName(seatAt(this.state, this.history.moves[this.ply].corner));
    this.#complain(t("miss.pickFirst", { colour }));
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    this.problem = undefined;
    await action().catch((error) => this.#complain(explain(error)));
  }

  /** @param {string} text */
  #complain(text) {
    if (this.#signal.aborted) return;
    if (text !== this.problem) announce(text);
    this.problem = text;
    this.draw();
  }

  /** @param {Promise<Wire.Review>} request */
  async #fetch(request) {
    clearTimeout(this.#timer);
    const wasFailing = this.problem === t("refusal.unreachable_server");
    try {
      const report = await request;
      if (wasFailing) this.problem = undefined;
      this.#receive(report);
    } catch (error) {
      this.#complain(explain(error));
      const mayPass = error instanceof Refused && (error.status === 0 || error.status >= 429);
      if (mayPass) this.#pollIfRunning(POLL_AFTER_FAILURE_MS);
    }
  }

  /** @param {Wire.Review} report */
  #receive(report) {
    if (report.total !== this.length) {
      this.report.status = "stopped";
      return this.#complain(t("review.outdated"));
    }
    if (report.status === "complete" && this.report.status === "running") announce(t("review.complete"));
    this.report = report;
    if (report.status !== "running") keepMistakes(this, this.own);
    this.draw();
    this.#pollIfRunning(POLL_MS);
  }

  /** @param {number} wait */
  #pollIfRunning(wait) {
    clearTimeout(this.#timer);
    if (this.report.status !== "running" || this.#signal.aborted) return;
    this.#timer = setTimeout(() => this.#fetch(this.#routes.review()), wait);
  }
}
