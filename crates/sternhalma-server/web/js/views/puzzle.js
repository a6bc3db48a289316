// One puzzle. The server judges each attempt, so any solution that is as good as its own counts.
import { isHop } from "../board/chains.js";
import { addressOf } from "../address.js";
import { arrowsOf } from "../advice.js";
import { endsOf, readMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { dailyNumber, nextUnsolved, streak, today } from "../learn/calendar.js";
import { Practice, moverIn } from "../learn/practice.js";
import { streakStrip } from "../learn/week.js";
import { attemptPuzzle, fetchPuzzle, fetchPuzzleHint, fetchPuzzles } from "../network.js";
import { setTitle } from "../router.js";
import { sounds } from "../sound.js";
import { progress, recordProgress } from "../storage.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { AttemptResult, LineState, Puzzle } from "../../protocol.js" */
/** @typedef {AttemptResult | "shown" | "replayed"} Stage A solution is shown on giving up, and replayed once found. */
/** @typedef {{route: string, stage: "hintPeg" | "hintBack" | "hintRoute"}} Hint */

const DEMONSTRATION_SPEED = 0.7;

class Attempt {
  practice = new Practice((move) => this.practice.explained(() => this.#try(move)));
  badge = html("span", { class: "solved" }, icon("tick"), t("puzzles.dailySolved"));
  week = html("div");
  /** @type {{lines: LineState[], stage: Stage, hint?: Hint}} The lines are the start, and where each move of this attempt led. */
  #place;
  #puzzle;
  #total;
  #day = today();

  /**
   * @param {Puzzle} puzzle
   * @param {LineState} start
   * @param {number} total How many puzzles there are.
   * @param {import("../router.js").Keep} keep
   */
  constructor(puzzle, start, total, keep) {
    this.#puzzle = puzzle;
    this.#place = keep(`puzzle ${puzzle.number}`, { lines: [start], stage: "unfinished" });
    this.#total = total;
    this.isDaily = puzzle.number === dailyNumber(total);
  }

  get #line() {
    return this.#place.lines[this.#place.lines.length - 1];
  }

  start() {
    this.#draw();
  }

  /** @param {number} moves How many of the attempt's moves to keep. */
  #goBack(moves) {
    this.#place.lines.length = moves + 1;
    Object.assign(this.#place, { stage: "unfinished", hint: undefined });
    this.#draw();
  }

  #draw() {
    this.badge.hidden = !(this.isDaily ? streak().isSolved : progress().puzzles.includes(this.#puzzle.number));
    fill(this.week, this.isDaily && streakStrip()).hidden = !this.isDaily;
    this.practice.show(this.#line, { open: this.#place.stage === "unfinished" });
    if (this.#place.stage === "unfinished") this.#invite();
    else if (this.#place.stage === "solved") this.#praise();
    else if (this.#place.stage === "failed") this.#console();
    else {
      this.#tellSolution();
      if (this.#place.stage === "replayed") this.practice.offer(this.#nextLink(true));
      else this.practice.offer(this.#retryButton(), this.#nextLink(false));
    }
  }

  #invite() {
    const moves = this.#line.played.length;
    this.practice.say(moves > 0 ? t("puzzle.movesLeft", { count: this.#puzzle.target - moves }) : "");
    const hint = this.practice.button(t("puzzle.hint"), () => this.#hint());
    this.practice.invite(moves > 0 && this.#undoButton(), hint, this.#solutionButton());
    if (this.#place.hint) this.#showHint(this.#place.hint);
  }

  /** @param {string} move */
  async #try(move) {
    const before = this.#line.played;
    const { result, line } = await attemptPuzzle(this.#puzzle.number, [...before, move]);
    this.#place.lines.push(line);
    Object.assign(this.#place, { stage: result, hint: undefined });
    if (result === "solved") this.#remember();
    await this.practice.playOut(line, before.length);
    if (result === "solved") sounds.win();
    this.#draw();
  }

  #remember() {
    const { number } = this.#puzzle;
    const puzzles = [...new Set([...progress().puzzles, number])];
    const days = [...new Set([...progress().days, this.#day])];
    recordProgress(this.isDaily ? { puzzles, days } : { puzzles, latestPuzzle: number });
  }

  #praise() {
    const { kind, target } = this.#puzzle;
    this.practice.say(t(`puzzle.${kind}.solved`, { count: target }), "praise");
    const watch = kind === "race" && this.practice.button(t("puzzle.watch"), () => this.#demonstrate(1));
    this.practice.offer(this.#nextLink(true), watch);
  }

  #console() {
    const { kind, target } = this.#puzzle;
    // The puzzle counts the shortest way, whichever way the peg was taken.
    const [{ routes, legal }] = this.#place.lines;
    const move = readMove(routes[legal.indexOf(this.#line.played[0])]);
    const hops = isHop(move) ? move.route.length - 1 : 0;
    const key =
      kind === "chain" && hops === 0 ? "puzzle.chain.stepped" : /** @type {const} */ (`puzzle.${kind}.failed`);
    this.practice.say(t(key, { count: kind === "chain" ? hops : target }), "problem");
    this.practice.offer(this.#retryButton(), kind === "finish" && this.#undoButton(), this.#solutionButton());
  }

  /** First the peg and then its route, after taking back any moves from which the puzzle cannot be solved. */
  async #hint() {
    const { played } = this.#line;
    if (this.#place.hint) this.#place.hint.stage = "hintRoute";
    else {
      const { after, route } = await fetchPuzzleHint(this.#puzzle.number, played);
      if (after < played.length) this.#goBack(after);
      this.#place.hint = { route, stage: after < played.length ? "hintBack" : "hintPeg" };
    }
    this.#showHint(this.#place.hint);
  }

  /** @param {Hint} hint */
  #showHint({ route, stage }) {
    const arrows = stage === "hintRoute" ? arrowsOf(route, moverIn(this.#line.start), "advice") : [];
    const marks = { highlights: [readMove(route).route[0]], arrows };
    this.practice.show(this.#line, { open: true, ...marks });
    this.practice.say(t(`puzzle.${stage}`), "answer", marks);
  }

  /** @param {number} from How many of the solution's moves are on the board already. */
  async #demonstrate(from) {
    const { number, solution } = this.#puzzle;
    const { line } = await attemptPuzzle(number, solution);
    this.#place.lines = [this.#place.lines[0], line];
    this.#place.stage = from > 0 ? "replayed" : "shown";
    this.#tellSolution();
    await this.practice.playOut(line, from, DEMONSTRATION_SPEED);
    this.#draw();
  }

  #tellSolution() {
    const { kind, solution } = this.#puzzle;
    const own = solution.filter((_, index) => kind !== "race" || index % 2 === 0);
    this.practice.say(t("puzzle.solutionIs", { moves: own.map(endsOf) }));
  }

  #undoButton() {
    return this.practice.button(t("tool.undo"), () => this.#goBack(this.#line.played.length - 1), { icon: "undo" });
  }

  #solutionButton() {
    return this.practice.button(t("puzzle.solution"), () => this.#demonstrate(0));
  }

  #retryButton() {
    return this.practice.button(t("app.retry"), () => this.#goBack(0), { class: "primary" });
  }

  /** @param {boolean} isPrimary */
  #nextLink(isPrimary) {
    const next = nextUnsolved(this.isDaily ? progress().latestPuzzle : this.#puzzle.number, this.#total);
    const attributes = {
      class: isPrimary ? "button primary" : "button",
      href: addressOf(next ? `/puzzles/${next}` : "/puzzles"),
    };
    return html("a", attributes, t(next ? "puzzle.next" : "puzzles.title"));
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Attempt} attempt
 */
function layOut({ number, kind, grade, target, position }, { practice, badge, week, isDaily }) {
  const name = isDaily ? t("puzzles.daily") : t("puzzle.number", { number });
  // Dots on every hole in reach would give a chain away.
  const isUnaided = kind === "chain" && grade !== "easy";
  const args = { count: target, colour: practice.name(moverIn(position)) };
  const label = t("puzzles.summary", { title: name, grade: t(`grade.${grade}`) });
  setTitle(name);
  return boardLayout(isUnaided ? "practice unaided" : "practice", {
    above: [
      topBar(
        html("a", { class: "button quiet", href: addressOf("/puzzles") }, icon("back"), t("puzzles.title")),
        muteButton(),
      ),
      html(
        "div",
        { class: "headline" },
        html("h1", {}, t(`puzzle.${kind}.title`, args)),
        html("p", { class: "hint" }, label, badge),
      ),
      html("p", { class: "brief" }, t(isUnaided ? "puzzle.chain.unaided" : `puzzle.${kind}.brief`, args)),
    ],
    board: practice.board.element,
    below: [practice.remark, practice.actions, week, practice.helpers],
  });
}

/** @param {import("../router.js").Visit} visit */
export async function puzzleView(visit) {
  try {
    const total = (await fetchPuzzles()).puzzles.length;
    const number = visit.parts[0] === "daily" ? dailyNumber(total) : Number(visit.parts[0]);
    const [puzzle, { line }] = await Promise.all([fetchPuzzle(number), attemptPuzzle(number, [])]);
    if (visit.signal.aborted) return;
    const attempt = new Attempt(puzzle, line, total, visit.keep);
    fill(visit.root, layOut(puzzle, attempt));
    attempt.start();
  } catch (error) {
    missingView(visit, explain(error));
  }
}
