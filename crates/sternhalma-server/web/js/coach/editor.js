// Setting up a position, by tapping holes or pasting its text. The server says whether it is possible.
import { Board } from "../board/board.js";
import { COLOURS, namedMarble } from "../board/colours.js";
import { cornersIn, pegsOf, positionText, startingPegs } from "../board/geometry.js";
import { boardGuide } from "../game/aids.js";
import { t } from "../i18n.js";
import { keepText } from "../keep.js";
import { Refused, playLine } from "../network.js";
import { rulesText } from "../rules.js";
import { houseRulesField, playersField, ruleField, wayField } from "../setup/fields.js";
import { announce } from "../ui/announce.js";
import { button, lineForm, select } from "../ui/controls.js";
import { html, refresh, setText } from "../ui/dom.js";
import { revealStatus } from "../ui/layout.js";
import { explain } from "../words.js";
import { caption } from "./parts.js";

/** @import { LineState } from "../../protocol.js" */
/** @import { Draft } from "../setup/draft.js" */
/** @import { Look } from "./study.js" */

/**
 * A position that the server could read, without the spaces and ellipses that it forgives.
 * @param {string} position
 */
const tidied = (position) => position.replaceAll("…", "...").replace(/\s/g, "").replace(/.$/, " $&");

/**
 * What the editor holds at first: the position that a line has reached.
 * @param {LineState} line
 * @param {Draft} draft It is given the line's table and rules.
 */
export function editsOf({ position, turn, ruleset }, draft) {
  const corners = cornersIn(position);
  Object.assign(draft, { players: corners.length, coloursEach: 1, ruleset: { ...ruleset } });
  return { corners, pegs: pegsOf(position), brush: turn ?? corners[0], turn: turn ?? corners[0], text: "" };
}

/** @typedef {ReturnType<typeof editsOf>} Edits */

export class Editor {
  #caption = caption();
  #palette = html("div", { class: "segments palette" });
  #turn = select(t("editor.turn"), [], "", (corner) => (this.#edits.turn = Number(corner)));
  #fields;
  #edits;
  #draft;
  /** The number of players and of pegs that the board is laid out for. */
  #table = "";
  #look;
  #onDone;

  /**
   * @param {Edits} edits It is changed in place.
   * @param {Draft} draft So is this.
   * @param {Look} look
   * @param {(line?: LineState) => void} onDone It gets nothing if the player cancels.
   */
  constructor(edits, draft, look, onDone) {
    this.#draft = draft;
    this.#edits = edits;
    this.#look = look;
    this.#onDone = onDone;
    this.#fields = [
      playersField(draft, { advice: false }),
      wayField(draft, { advice: false }),
      ruleField(draft, "blocking"),
      houseRulesField(draft),
    ];
    this.board = new Board({ onMove() {}, onMiss: (hole) => this.#toggle(hole) });
    this.above = this.#caption.element;
    this.below = this.#controls(() => onDone());
    this.draw();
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
    const finish = () => this.#submit(positionText(this.#edits.pegs, this.#edits.turn));
    const paste = { label: t("editor.paste"), submit: t("editor.load"), maxlength: 1000 };
    const pasting = lineForm(paste, (text) => this.#submit(text, text));
    keepText(/** @type {HTMLInputElement} */ (pasting.elements[0]), this.#edits);
    const settings = html("form", { class: "stack loose" }, ...this.#fields.map(({ element }) => element));
    settings.addEventListener("change", () => {
      const isSame = this.#table === this.#tableChosen;
      if (!isSame) this.#edits.corners = this.#draft.corners ?? this.#edits.corners;
      this.#setPegs(isSame ? this.#edits.pegs : startingPegs(this.#edits.corners, this.#pegsEach));
    });
    return [
      html("fieldset", {}, html("legend", { class: "unseen" }, t("editor.palette")), this.#palette),
      html(
        "div",
        { class: "actions" },
        this.#turn,
        button(t("editor.reset"), () => this.#setPegs(startingPegs(this.#edits.corners, this.#pegsEach))),
        button(t("editor.clear"), () => this.#setPegs(new Map())),
      ),
      html(
        "div",
        { class: "actions" },
        button(t("editor.cancel"), cancel),
        button(t("editor.done"), finish, { class: "primary" }),
      ),
      pasting,
      settings,
      boardGuide(this.board, false),
    ];
  }

  /** @param {string} position */
  #layOut(position) {
    this.#edits.corners = cornersIn(position);
    this.#draft.players = this.#edits.corners.length;
    this.#edits.pegs = pegsOf(position);
    this.#edits.turn = Number(position.at(-1));
  }

  /** @param {Map<string, number>} pegs */
  #setPegs(pegs) {
    this.#edits.pegs = pegs;
    this.draw();
  }

  /**
   * A peg that is taken off sets the colour, so that two taps move it.
   * @param {string} hole
   */
  #toggle(hole) {
    const owner = this.#edits.pegs.get(hole);
    if (owner) this.#edits.brush = owner;
    if (!this.#edits.pegs.delete(hole)) this.#edits.pegs.set(hole, this.#edits.brush);
    announce(owner ? t("hole.empty", { hole }) : t("hole.peg", { hole, colour: this.#name(this.#edits.brush) }));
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
    const lacking = error instanceof Refused && error.args.reason === "seating" && this.#lacking(pasted);
    const mendable = error instanceof Refused && error.args.reason === "peg_count" && tidied(pasted ?? "");
    if (mendable) this.#layOut(mendable);
    if (error instanceof Refused && error.args.corner) {
      this.#edits.brush = Number(error.args.corner);
      // On this board the corners are known by their colours.
      error.args.corner = this.#name(this.#edits.brush);
    }
    this.draw(lacking || explain(error));
    announce(lacking || explain(error));
    revealStatus();
  }

  /**
   * The host knows a table by its pegs alone, and so cannot tell that someone has none yet.
   * @param {string} [pasted]
   */
  #lacking(pasted) {
    const owners = pasted ? cornersIn(tidied(pasted)) : [...this.#edits.pegs.values()];
    const corner = this.#edits.corners.find((each) => !owners.includes(each));
    if (owners.length === 0) return t("editor.empty");
    const args = { corner: corner && this.#name(corner), expected: this.#pegsEach, found: 0 };
    return !pasted && corner !== undefined && t("refusal.bad_position.peg_count", args);
  }

  /** @param {string} [problem] */
  draw(problem) {
    const corners = this.#edits.corners;
    this.#table = this.#tableChosen;
    if (!corners.includes(this.#edits.brush)) this.#edits.brush = corners[0];
    if (!corners.includes(this.#edits.turn)) this.#edits.turn = corners[0];
    const bottom = corners.find((corner) => corner === this.#look.bottom) ?? corners[0];
    const colours = new Map(corners.map((corner) => [corner, this.#colour(corner)]));
    this.board.setTable({ colours, bottom, pegsEach: this.#pegsEach, teams: this.#draft.teams });
    this.board.show({ pegs: new Map(this.#edits.pegs) });
    const words = problem ? { text: problem, tone: "problem" } : { text: t("editor.help") };
    this.#caption.show({ colour: this.#colour(this.#edits.brush), title: t("editor.title"), ...words });
    /** @param {number} corner */
    const option = (corner) => new Option(t("status.sharedTurn", { name: this.#name(corner) }), String(corner));
    refresh(this.#turn, corners, () => corners.map(option));
    this.#turn.value = String(this.#edits.turn);
    this.#drawPalette();
    for (const field of this.#fields) field.update();
  }

  #drawPalette() {
    /** @param {number} corner */
    const choice = (corner) => {
      const oninput = () => {
        this.#edits.brush = corner;
        this.draw();
      };
      const input = html("input", { type: "radio", name: "brush", oninput });
      return html("label", {}, input, ...namedMarble(this.#colour(corner)), html("small"));
    };
    refresh(this.#palette, this.#edits.corners, () => this.#edits.corners.map(choice));
    const [inputs, counts] = [this.#palette.querySelectorAll("input"), this.#palette.querySelectorAll("small")];
    this.#edits.corners.forEach((corner, index) => {
      const home = [...this.#edits.pegs.values()].filter((owner) => owner === corner).length;
      inputs[index].checked = corner === this.#edits.brush;
      setText(counts[index], t("seat.homeShort", { home, total: this.#pegsEach }));
    });
  }
}
