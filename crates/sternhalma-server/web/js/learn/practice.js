// A board for exercises, in no stored game. The server gives its legal moves and refuses the rest.
import { withMarks } from "../advice.js";
import { Board } from "../board/board.js";
import { COLOURS } from "../board/colours.js";
import { cornersIn, pegsOf } from "../board/geometry.js";
import { aidsFold } from "../game/aids.js";
import { describeMove, linesOf, pegsAfter, readMove, writeMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { soundOf } from "../sound.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { fill, html, setAttributes, setSentence } from "../ui/dom.js";
import { explain } from "../words.js";

/** @import { LineState } from "../../protocol.js" */
/** @import { Marks } from "../advice.js" */
/** @import { Colour } from "../board/colours.js" */
/** @typedef {Partial<Marks> & {trails?: Marks["arrows"], open?: boolean}} Look Only an open board takes moves. */

const PEGS_EACH = 10;

/** @param {string} position */
export const moverIn = (position) => Number(position.at(-1));

/**
 * Who plays in a position, seen by the player to move.
 * @param {string} position
 * @returns {import("../board/types.js").Table}
 */
export function tableFor(position) {
  const colours = new Map(cornersIn(position).map((corner) => [corner, COLOURS[corner - 1]]));
  return { colours, bottom: moverIn(position), pegsEach: PEGS_EACH };
}

export class Practice {
  /** What the exercise has to say about the last thing tried. */
  remark = html("p", { class: "remark" });
  actions = html("div", { class: "actions" });
  /** @type {LineState | undefined} */
  line;
  /** @type {Look} */
  #look = {};
  #busy = false;
  #onTry;
  #colours;

  /**
   * @param {(move: string) => Promise<unknown>} onTry Takes each move that is tried, legal or not.
   * @param {Map<number, Colour>} [colours] Without them, each corner has its usual one.
   */
  constructor(onTry, colours) {
    this.#colours = colours;
    this.#onTry = onTry;
    this.board = new Board({
      onMove: (move) => this.#try(writeMove(move)),
      onSelect: () => this.#advise(),
      onMiss: (hole, selected) => this.#explainMiss(hole, selected),
      onStuck: () => this.say(t("miss.stuck"), "problem"),
    });
    this.board.element.addEventListener("pointerdown", () => this.board.hurry());
    this.helpers = aidsFold(this.board, (move) => this.#tryTyped(move));
  }

  /** @param {number} corner */
  name = (corner) => t(`colour.${this.#colours?.get(corner) ?? COLOURS[corner - 1]}`);

  /**
   * @param {LineState} line
   * @param {Look} look
   */
  show(line, look) {
    this.line = line;
    this.#look = look;
    const latest = line.played_routes.at(-1);
    const corner = moverIn(line.start);
    const pegs = pegsOf(line.position);
    const trail = latest && readMove(latest).route;
    const table = { ...tableFor(line.start), pegsEach: Number(line.ruleset.pegs), teams: line.teams };
    this.board.setTable({ ...table, colours: this.#colours ?? table.colours });
    this.board.show({
      pegs,
      turn: corner,
      moves: look.open ? line.routes.map(readMove) : undefined,
      detours: line.detours,
      trails: trail ? [{ route: trail, corner: pegs.get(trail[trail.length - 1]) ?? corner }] : look.trails,
      arrows: look.arrows,
      highlights: look.highlights,
    });
  }

  /**
   * Plays, one after another, the moves of a line that the board has yet to show.
   * @param {LineState} line
   * @param {number} from How many of them it has shown.
   * @param {number} [speed]
   */
  async playOut(line, from, speed = 1) {
    this.line = line;
    this.#look = {};
    let pegs = line.played.slice(0, from).reduce(pegsAfter, pegsOf(line.start));
    for (const route of line.played_routes.slice(from)) {
      const move = readMove(route);
      const corner = pegs.get(move.route[0]) ?? 1;
      pegs = pegsAfter(pegs, route);
      this.board.show({ pegs, turn: moverIn(line.start), trails: linesOf(route, corner) });
      announce(describeMove(this.name(corner), route));
      await this.board.animate(move, { speed, onLanding: soundOf(move) });
      if (this.line !== line || !this.board.element.isConnected) return;
      if (speed < 1) await new Promise((resume) => setTimeout(resume, 300 / speed));
    }
  }

  /**
   * @param {string} text
   * @param {"answer" | "problem" | "praise"} [tone]
   * @param {Partial<Marks>} [marks] Those that the words speak of.
   */
  say(text, tone = "answer", marks = {}) {
    setSentence(this.remark, text);
    setAttributes(this.remark, { "data-tone": tone });
    if (text && this.remark.isConnected) announce(withMarks(text, marks));
  }

  /** @param {...(HTMLElement | false)} actions Those that go with moving on the board. */
  invite(...actions) {
    if (this.actions.contains(document.activeElement)) this.board.focus();
    fill(this.actions, ...actions);
  }

  /** @param {...(HTMLElement | false)} actions What to do next. The first takes the focus. */
  offer(...actions) {
    fill(this.actions, ...actions);
    if (actions[0]) actions[0].focus();
  }

  /** @type {typeof button} */
  button(label, action, look) {
    return button(label, () => this.alone(() => this.explained(action)), look);
  }

  /** @param {() => unknown} action If it is refused, the remark says why. */
  async explained(action) {
    try {
      await action();
    } catch (error) {
      this.say(explain(error), "problem");
    }
  }

  /**
   * Runs one thing at a time, so that a late reply never lands on another position.
   * @param {() => Promise<unknown>} action
   */
  async alone(action) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await action();
    } finally {
      this.#busy = false;
    }
  }

  /** Passes on what the board says in the middle of a chain. The board has announced it already. */
  #advise() {
    const { advice } = this.board;
    if (!advice && this.remark.dataset.tone !== "advice") return;
    setSentence(this.remark, advice ?? "");
    setAttributes(this.remark, { "data-tone": "advice" });
  }

  /** @param {string} move */
  #try(move) {
    return this.alone(() => this.#onTry(move));
  }

  /**
   * @param {string} hole
   * @param {string | undefined} selected
   */
  #explainMiss(hole, selected) {
    if (!this.line || !this.#look.open) return;
    if (selected) {
      // The next try starts as the instructions say, with a tap on a peg.
      this.board.putDown();
      return void this.#try(`${selected}-${hole}`);
    }
    const colour = this.name(moverIn(this.line.position));
    this.say(t(pegsOf(this.line.position).has(hole) ? "miss.notYours" : "miss.pickFirst", { colour }), "problem");
  }

  /** @param {string} move */
  async #tryTyped(move) {
    const before = this.line;
    if (this.#look.open) await this.#try(move);
    return this.line !== before;
  }
}
