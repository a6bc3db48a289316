// The first lesson: one small task at a time, in any order.
import { addressOf, replaceAddress } from "../address.js";
import { arrowsOf } from "../advice.js";
import { hopByHopSwitch } from "../game/aids.js";
import { readMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { ladderGame } from "../ladder.js";
import { Practice } from "../learn/practice.js";
import { TASKS } from "../learn/tasks.js";
import { Refused, createGame, playLine } from "../network.js";
import { navigate, setTitle } from "../router.js";
import { sounds } from "../sound.js";
import { progress, recordProgress } from "../storage.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { fill, html, setAttributes, setText } from "../ui/dom.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { explain } from "../words.js";

/** @import { LineState } from "../../protocol.js" */

/** How long a move that was legal, but not the task, stays on the board. */
const WRONG_MOVE_MS = 700;

class Lesson {
  practice = new Practice((move) => this.#try(move));
  heading = html("h1");
  place = html("p", { class: "hint" });
  brief = html("p", { class: "brief" });
  actions = html("div", { class: "actions" });
  confirming = hopByHopSwitch();
  steps = TASKS.map((_, index) => button(String(index + 1), () => this.open(index)));
  /** @type {LineState | undefined} */
  #start;
  #kept;

  /** @param {{index: number, done?: LineState, hasEnded?: boolean}} kept `done` is the board once the task is done. */
  constructor(kept) {
    this.#kept = kept;
  }

  get #task() {
    return TASKS[this.#kept.index];
  }

  get #ends() {
    const { route } = readMove(this.#task.answer);
    return [route[0], route[route.length - 1]];
  }

  async start() {
    const { index, done, hasEnded } = this.#kept;
    await this.open(index);
    if (done) this.#praise(done);
    if (hasEnded) this.#end();
  }

  /** @param {number} index */
  open(index) {
    this.practice.board.hurry();
    return this.practice.alone(async () => {
      try {
        this.#start = await playLine({ position: TASKS[index].position });
      } catch (error) {
        this.#offer(button(t("app.retry"), () => this.open(index), { class: "primary" }));
        return this.practice.say(explain(error), "problem");
      }
      if (!this.heading.isConnected) return;
      Object.assign(this.#kept, { index, done: undefined, hasEnded: false });
      replaceAddress(`/learn?step=${index + 1}`);
      this.#introduce();
    });
  }

  #introduce() {
    const [from, to] = this.#ends;
    const [title, brief] = [t(`lesson.${this.#task.name}.title`), t(`lesson.${this.#task.name}.brief`)];
    setText(this.heading, title);
    this.confirming.hidden = this.#task.name !== "chain";
    setText(this.place, t("lesson.place", { number: this.#kept.index + 1, total: TASKS.length }));
    fill(this.brief, brief, html("span", { class: "unseen" }, " ", t("lesson.rings", { from, to })));
    announce(t("lesson.announce", { title, brief: this.brief.textContent }));
    this.practice.say("");
    this.#reset();
    this.#drawSteps();
    if (this.actions.contains(document.activeElement)) this.practice.board.focus();
    this.#offer(
      button(t("lesson.show"), () => this.practice.alone(async () => this.#pointOut())),
      button(t("lesson.skip"), () => this.#goOn()),
    );
  }

  /** @param {string} [arrow] */
  #reset(arrow) {
    if (this.#start)
      this.practice.show(this.#start, { open: true, highlights: this.#ends, arrows: arrowsOf(arrow, 1, "advice") });
  }

  #pointOut() {
    const [from, to] = this.#ends;
    this.#reset(this.#task.answer);
    this.practice.say(t("lesson.shown"));
    announce(t("lesson.rings", { from, to }));
  }

  /** @param {string} move */
  async #try(move) {
    const { position, isDone, name, refusal } = this.#task;
    try {
      const line = await playLine({ position, moves: [move] });
      await this.practice.playOut(line, 0);
      if (isDone(line)) return this.#succeed(line);
      this.practice.say(t(`lesson.${name}.other`));
      await new Promise((resume) => setTimeout(resume, WRONG_MOVE_MS));
      this.#reset();
    } catch (error) {
      if (refusal && this.#start && error instanceof Refused && error.args.reason === refusal) {
        this.#succeed(this.#start);
      } else this.practice.say(explain(error), "problem");
    }
  }

  /** @param {LineState} line */
  #succeed(line) {
    recordProgress({ lesson: [...new Set([...progress().lesson, this.#task.name])] });
    sounds.win();
    this.#praise(line);
  }

  /** @param {LineState} line */
  #praise(line) {
    this.#kept.done = line;
    this.practice.show(line, {});
    this.practice.say(t(`lesson.${this.#task.name}.done`), "praise");
    this.#drawSteps();
    const next = button(t("lesson.next"), () => this.#goOn(), { class: "primary" });
    this.#offer(next);
    next.focus();
  }

  #goOn() {
    return this.#kept.index + 1 < TASKS.length ? this.open(this.#kept.index + 1) : this.#end();
  }

  #end() {
    this.#kept.hasEnded = true;
    const start = () =>
      createGame(ladderGame()).then(
        (id) => navigate(`/g/${id}`),
        (error) => this.practice.say(explain(error), "problem"),
      );
    const play = button(t("lesson.play"), start, { class: "primary" });
    if (this.practice.line) this.practice.show(this.practice.line, {});
    setText(this.heading, t("lesson.end.title"));
    setText(this.place, "");
    setText(this.brief, t("lesson.end.brief"));
    announce(t("lesson.announce", { title: t("lesson.end.title"), brief: t("lesson.end.brief") }));
    this.practice.say("");
    this.#offer(play, html("a", { class: "button", href: addressOf("/puzzles") }, t("puzzles.title")));
    play.focus();
  }

  /** @param {...HTMLElement} actions */
  #offer(...actions) {
    fill(this.actions, ...actions);
  }

  #drawSteps() {
    const done = progress().lesson;
    TASKS.forEach(({ name }, index) => {
      const args = { number: index + 1, title: t(`lesson.${name}.title`) };
      const label = t(done.includes(name) ? "lesson.stepDone" : "lesson.stepToDo", args);
      setAttributes(this.steps[index], {
        "aria-label": label,
        title: label,
        "aria-current": index === this.#kept.index && "step",
        "data-done": done.includes(name),
      });
    });
  }
}

/** @param {import("../router.js").Visit} visit */
export async function lessonView({ root, query, keep }) {
  const asked = Number(query.get("step")) - 1;
  const firstToDo = TASKS.findIndex(({ name }) => !progress().lesson.includes(name));
  const lesson = new Lesson(keep("lesson", { index: TASKS[asked] ? asked : Math.max(firstToDo, 0) }));
  const { practice } = lesson;
  setTitle(t("lesson.title"));
  setText(lesson.heading, t("lesson.title"));
  const steps = html("nav", { class: "steps", "aria-label": t("lesson.steps") }, ...lesson.steps);
  fill(
    root,
    boardLayout("practice", {
      above: [topBar(muteButton()), html("div", { class: "headline" }, lesson.heading, lesson.place), lesson.brief],
      board: practice.board.element,
      below: [practice.remark, lesson.actions, lesson.confirming, steps, practice.helpers],
    }),
  );
  await lesson.start();
}
