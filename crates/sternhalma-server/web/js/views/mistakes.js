// One of the player's own mistakes as a puzzle. Any move that the engine finds no fault with solves it.
import { addressOf } from "../address.js";
import { arrowsOf, marksOf } from "../advice.js";
import { COLOURS } from "../board/colours.js";
import { cornersIn, pegsOf } from "../board/geometry.js";
import { describeMove, endsOf, linesOf, readMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { dueMistakes, forgetMistake, openMistakes, putOff } from "../learn/mistakes.js";
import { Practice } from "../learn/practice.js";
import { isError, marksOnTry, verdictOnTry } from "../learn/retry.js";
import { Refused, judgeLine, playLine } from "../network.js";
import { redraw, setTitle } from "../router.js";
import { describeRules } from "../rules.js";
import { sounds } from "../sound.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { boardLayout, noticeLayout, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { describeRemark, explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { Judgement, LineState } from "../../protocol.js" */
/** @import { Mistake } from "../learn/mistakes.js" */

/**
 * @typedef {object} Place
 * @property {Mistake & {key: string}} mistake
 * @property {number} left How many were due, with this one.
 * @property {number} hints
 * @property {boolean} [hasErred]
 * @property {boolean} [hasGivenUp]
 * @property {{line: LineState, judgement: Judgement}} [tried]
 */

class Correction {
  #place;
  #start;
  #goOn;

  /** @param {Place} place @param {LineState} start @param {() => unknown} goOn */
  constructor(place, start, goOn) {
    this.#place = place;
    this.#start = start;
    this.#goOn = goOn;
    const colours = new Map(place.mistake.colours.map(([corner, colour]) => [corner, COLOURS[colour - 1]]));
    this.practice = new Practice((move) => this.practice.explained(() => this.#try(move)), colours);
  }

  draw() {
    const { tried, hasGivenUp } = this.#place;
    if (tried) this.#judge(tried.line, tried.judgement);
    else if (hasGivenUp) this.#reveal();
    else this.#invite();
  }

  get #error() {
    return this.#place.mistake.judgement;
  }

  /** @param {Judgement} judgement */
  #reason = ({ remark }) => describeRemark(remark, this.practice.name);

  /** @param {Partial<Place>} change */
  #change(change) {
    Object.assign(this.#place, change);
    if (change.hasGivenUp) putOff(this.#place.mistake.key, false);
    this.draw();
  }

  #invite() {
    const { practice } = this;
    const { route, best, corner } = this.#error;
    const { hints } = this.#place;
    const marks = {
      highlights: hints > 0 ? [readMove(best).route[0]] : [],
      arrows: hints > 1 ? arrowsOf(best, corner, "advice") : [],
    };
    practice.show(this.#start, { open: true, trails: linesOf(route, corner), ...marks });
    practice.say(hints === 0 ? "" : t(hints === 1 ? "puzzle.hintPeg" : "puzzle.hintRoute"), "answer", marks);
    practice.invite(
      practice.button(t("puzzle.hint"), () => this.#change({ hints: this.#place.hints + 1 })),
      this.#solutionButton(),
    );
  }

  /** @param {string} move */
  async #try(move) {
    const { position, rules, key } = this.#place.mistake;
    const asked = { position, rules, moves: [move] };
    const line = await playLine(asked);
    const [played] = line.played;
    const judging = played === endsOf(this.#error.route) ? this.#error : judgeLine(asked);
    try {
      const [judgement] = await Promise.all([judging, this.practice.playOut(line, 0)]);
      // With the whole game before it, the review may have seen more in its own move than is seen now.
      if (played === endsOf(this.#error.best) && isError(judgement)) judgement.verdict = "good";
      const { hints, hasErred } = this.#place;
      if (!isError(judgement)) putOff(key, hints === 0 && !hasErred);
      if (!isError(judgement)) sounds.win();
      Object.assign(this.#place, { tried: { line, judgement }, hasErred: hasErred || isError(judgement) });
    } finally {
      this.draw();
    }
  }

  /** @param {LineState} line @param {Judgement} judgement */
  #judge(line, judgement) {
    const { practice } = this;
    const marks = marksOnTry(judgement, pegsOf(line.position));
    const words = { title: verdictOnTry(judgement), text: this.#reason(judgement) };
    practice.show(line, marks);
    if (!isError(judgement)) {
      practice.say(`${words.title} ${words.text}`, "praise", marks);
      return practice.offer(this.#nextButton());
    }
    practice.say(t("review.announcement", words), "problem", marks);
    const again = practice.button(t("retry.start"), () => this.#change({ tried: undefined }), { class: "primary" });
    practice.offer(again, this.#solutionButton());
  }

  #reveal() {
    const { route, best, corner } = this.#error;
    const marks = marksOf(this.#error, corner, pegsOf(this.#start.position), best);
    this.practice.show(this.#start, { trails: linesOf(route, corner), ...marks });
    this.practice.say(t("mistakes.answer", { reason: this.#reason(this.#error) }), "answer", marks);
    this.practice.offer(this.#nextButton());
  }

  #solutionButton() {
    return this.practice.button(t("puzzle.solution"), () => this.#change({ tried: undefined, hasGivenUp: true }));
  }

  #nextButton() {
    const label = t(this.#place.left > 1 ? "puzzle.next" : "mistakes.done");
    return this.practice.button(label, this.#goOn, { class: "primary" });
  }
}

const puzzlesLink = (look = "button quiet") =>
  html("a", { class: look, href: addressOf("/puzzles") }, icon("back"), t("puzzles.title"));

/** @param {Place} place @param {LineState} start @param {Practice} practice */
function layOut({ mistake: { judgement }, left }, { ruleset, rules, position }, practice) {
  const heading = [
    html("h1", {}, t("mistakes.title")),
    html("p", { class: "hint" }, t("mistakes.due", { count: left })),
  ];
  const played = html("span", { class: "unseen" }, " ", describeMove(practice.name(judgement.corner), judgement.route));
  const table = { ruleset, move_seconds: null, seats: cornersIn(position) };
  const houseRules = rules !== "" && html("details", {}, html("summary", {}, t("tab.rules")), describeRules(table));
  return boardLayout("practice", {
    above: [
      topBar(puzzlesLink(), muteButton()),
      html("div", { class: "headline" }, ...heading),
      html("p", { class: "brief" }, t("mistakes.brief"), played),
    ],
    board: practice.board.element,
    below: [practice.remark, practice.actions, houseRules, practice.helpers],
  });
}

/** @param {import("../router.js").Visit} visit */
export async function mistakesView(visit) {
  const kept = visit.keep("mistake", /** @type {{place?: Place}} */ ({}));
  const due = dueMistakes();
  const place = (kept.place ??= due[0] && { mistake: due[0], left: due.length, hints: 0 });
  setTitle(t("mistakes.title"));
  if (!place) {
    const why = t(openMistakes().length > 0 ? "mistakes.later" : "mistakes.none");
    return void fill(visit.root, noticeLayout(t("mistakes.title"), why, puzzlesLink("button")));
  }
  async function goOn() {
    kept.place = undefined;
    await redraw();
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  const { position, rules, key } = place.mistake;
  try {
    const start = await playLine({ position, rules });
    if (visit.signal.aborted) return;
    const correction = new Correction(place, start, goOn);
    fill(visit.root, layOut(place, start, correction.practice));
    correction.draw();
  } catch (error) {
    if (visit.signal.aborted) return;
    if (!(error instanceof Refused && [400, 422].includes(error.status))) return missingView(visit, explain(error));
    // It can never be shown, and must not stand in the way of the others.
    forgetMistake(key);
    await goOn();
  }
}
