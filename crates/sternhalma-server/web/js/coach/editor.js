// Setting up a position, by tapping holes or pasting its text. The server says whether it is possible.
import { Board } from "../board/board.js";
import { COLOURS, namedMarble } from "../board/colours.js";
import { cornersIn, pegsOf, positionText, startingPegs } from "../board/geometry.js";
import { boardGuide } from "../game/aids.js";
import { t } from "../i18n.js";
import { Refused, playLine } from "../network.js";
import { rulesText } from "../rules.js";
import { Draft } from "../setup/draft.js";
import { houseRulesField, playersField, ruleField } from "../setup/fields.js";
import { announce } from "../ui/announce.js";
import { button, lineForm, select } from "../ui/controls.js";
import { html, refresh, setText } from "../ui/dom.js";
import { revealStatus } from "../ui/layout.js";
import { explain } from "../words.js";
import { caption } from "./parts.js";

/** @import { LineState } from "../../protocol.js" */
/** @import { Look } from "./analysis.js" */

/**
 * A position that the server could read, without the spaces and ellipses that it forgives.
 * @param {string} position
 */
const tidied = (position) => position.replaceAll("…", "...").replace(/\s/g, "").replace(/.$/, " $&");

export class Editor {
  #draft = new Draft("human");
  #caption = caption();
  #palette = html("div", { class: "segments palette" });
  #turn = select(t("editor.turn"), [], "");
  #fields;
  #corners;
  #pegs;
  #brush;
  /** The number of players and of pegs that the board is laid out for. */
  #table = "";
  #look;
  #onDone;

  /**
   * @param {LineState} line The position to begin from.
   * @param {Look} look
   * @param {(line: LineState) => void} onDone
   */
  constructor(line, look, onDone) {
    this.#corners = cornersIn(line.position);
    this.#pegs = pegsOf(line.position);
    this.#brush = line.turn ?? this.#corners[0];
    this.#look = look;
    this.#onDone = onDone;
    const draft = Object.assign(this.#draft, { players: this.#corners.length, ruleset: { ...line.ruleset } });
    this.#fields = [playersField(draft, { advice: false }), ruleField(draft, "blocking"), houseRulesField(draft)];
    this.board = new Board({ onMove() {}, onMiss: (hole) => this.#toggle(hole) });
    this.above = this.#caption.element;
    this.below = this.#controls(() => onDone(line));
    this.draw();
    this.#turn.value = String(this.#brush);
  }

  /** @param {Editor} earlier The same editor, in another language. */
  continueFrom(earlier) {
    Object.assign(this.#draft, { players: earlier.#draft.players, ruleset: earlier.#draft.ruleset });
    this.#corners = earlier.#corners;
    this.#brush = earlier.#brush;
    this.#setPegs(earlier.#pegs);
    this.#turn.value = earlier.#turn.value;
  }

  get #pegsEach() {
    return Number(this.#draft.ruleset.pegs);
  }

  get #tableChosen() {
    return String([this.#draft.players, this.#pegsEach]);
  }

  /** @param {number} corner */
  #colour = (corner) => COLOURS[this.#look.colours[corner - 1] - 1];

  /** @param {number} corner */
  #name = (corner) => t(`colour.${this.#colour(corner)}`);

  /** @param {() => void} cancel */
  #controls(cancel) {
    const finish = () => this.#submit(positionText(this.#pegs, Number(this.#turn.value)));
    const paste = { label: t("editor.paste"), submit: t("editor.load"), maxlength: 1000 };
    const settings = html("form", { class: "stack loose" }, ...this.#fields.map(({ element }) => element));
    settings.addEventListener("change", () => {
      const isSame = this.#table === this.#tableChosen;
      if (!isSame) this.#corners = this.#draft.corners ?? this.#corners;
      this.#setPegs(isSame ? this.#pegs : startingPegs(this.#corners, this.#pegsEach));
    });
    return [
      html("fieldset", {}, html("legend", { class: "unseen" }, t("editor.palette")), this.#palette),
      html(
        "div",
        { class: "actions" },
        this.#turn,
        button(t("editor.reset"), () => this.#setPegs(startingPegs(this.#corners, this.#pegsEach))),
        button(t("editor.clear"), () => this.#setPegs(new Map())),
      ),
      html(
        "div",
        { class: "actions" },
        button(t("editor.cancel"), cancel),
        button(t("editor.done"), finish, { class: "primary" }),
      ),
      lineForm(paste, (text) => this.#submit(text, text)),
      settings,
      boardGuide(this.board, false),
    ];
  }

  /** @param {string} position */
  #layOut(position) {
    this.#corners = cornersIn(position);
    this.#draft.players = this.#corners.length;
    this.#pegs = pegsOf(position);
  }

  /** @param {Map<string, number>} pegs */
  #setPegs(pegs) {
    this.#pegs = pegs;
    this.draw();
  }

  /**
   * A peg that is taken off sets the colour, so that two taps move it.
   * @param {string} hole
   */
  #toggle(hole) {
    const owner = this.#pegs.get(hole);
    if (owner) this.#brush = owner;
    if (!this.#pegs.delete(hole)) this.#pegs.set(hole, this.#brush);
    announce(owner ? t("hole.empty", { hole }) : t("hole.peg", { hole, colour: this.#name(this.#brush) }));
    this.draw();
  }

  /** @param {string} position @param {string} [pasted] */
  async #submit(position, pasted) {
    try {
      this.#onDone(await playLine({ position, rules: rulesText(this.#draft.ruleset) }));
      return true;
    } catch (error) {
      this.complain(error, pasted);
      return false;
    }
  }

  /**
   * @param {unknown} error
   * @param {string} [pasted] The position that was refused. If it has too few pegs or too many, it is laid out to be mended.
   */
  complain(error, pasted) {
    const mendable = error instanceof Refused && error.args.reason === "peg_count" && tidied(pasted ?? "");
    if (mendable) this.#layOut(mendable);
    if (error instanceof Refused && error.args.corner) {
      this.#brush = Number(error.args.corner);
      // On this board the corners are known by their colours.
      error.args.corner = this.#name(this.#brush);
    }
    this.draw(explain(error));
    if (mendable) this.#turn.value = mendable.slice(-1);
    if (!this.#turn.value) this.#turn.selectedIndex = 0;
    announce(explain(error));
    revealStatus();
  }

  /** @param {string} [problem] */
  draw(problem) {
    const corners = this.#corners;
    this.#table = this.#tableChosen;
    if (!corners.includes(this.#brush)) this.#brush = corners[0];
    const bottom = corners.find((corner) => corner === this.#look.bottom) ?? corners[0];
    const colours = new Map(corners.map((corner) => [corner, this.#colour(corner)]));
    this.board.setTable({ colours, bottom, pegsEach: this.#pegsEach });
    this.board.show({ pegs: new Map(this.#pegs) });
    const words = problem ? { text: problem, tone: "problem" } : { text: t("editor.help") };
    this.#caption.show({ colour: this.#colour(this.#brush), title: t("editor.title"), ...words });
    /** @param {number} corner */
    const option = (corner) => new Option(t("status.sharedTurn", { name: this.#name(corner) }), String(corner));
    refresh(this.#turn, corners, () => corners.map(option));
    this.#drawPalette();
    for (const field of this.#fields) field.update();
  }

  #drawPalette() {
    /** @param {number} corner */
    const choice = (corner) => {
      const oninput = () => {
        this.#brush = corner;
        this.draw();
      };
      const input = html("input", { type: "radio", name: "brush", oninput });
      return html("label", {}, input, ...namedMarble(this.#colour(corner)), html("small"));
    };
    refresh(this.#palette, this.#corners, () => this.#corners.map(choice));
    const [inputs, counts] = [this.#palette.querySelectorAll("input"), this.#palette.querySelectorAll("small")];
    this.#corners.forEach((corner, index) => {
      const home = [...this.#pegs.values()].filter((owner) => owner === corner).length;
      inputs[index].checked = corner === this.#brush;
      setText(counts[index], t("seat.homeShort", { home, total: this.#pegsEach }));
    });
  }
}
