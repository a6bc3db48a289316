// The choices of the set-up view, before they are a game.
import { COLOURS } from "../board/colours.js";
import { t } from "../i18n.js";
import { rulesText, standardRules } from "../rules.js";
import { preferences } from "../storage.js";

/** @import { NewGame, SeatKind } from "../../protocol.js" */
/** @import { Colour } from "../board/colours.js" */
/** @typedef {{kind: SeatKind, name: string, level: number, colour: Colour}} DraftSeat */

/** @type {Record<number, number[]>} The corners in use, by the number of players. */
export const TABLES = { 1: [1], 2: [1, 4], 3: [1, 3, 5], 4: [1, 2, 4, 5], 6: [1, 2, 3, 4, 5, 6] };

/** @type {Colour[]} */
const COLOURS_AS_SEATS_FILL = ["red", "blue", "yellow", "green", "white", "black"];

export class Draft {
  players = 2;
  ruleset = standardRules();
  /** @type {number | undefined} The index of the seat that starts. Otherwise a coin or die decides. */
  first;
  /** @type {number | undefined} */
  moveSeconds;
  hints = false;
  /** @type {DraftSeat[]} All six, so that a smaller table forgets nothing. */
  #seats;

  /** @param {SeatKind} others Who fills the seats after the first. */
  constructor(others) {
    this.#seats = COLOURS_AS_SEATS_FILL.map((colour, index) =>
      index === 0
        ? { kind: "human", name: preferences().name, level: 2, colour }
        : { kind: others, name: "", level: 2, colour },
    );
  }

  get seats() {
    return this.#seats.slice(0, this.players);
  }

  get corners() {
    return TABLES[this.players];
  }

  get allowsFifteenPegs() {
    return this.players <= 2;
  }

  /** @param {number} players */
  setPlayers(players) {
    this.players = players;
    if (this.first !== undefined && this.first >= players) this.first = undefined;
    if (!this.allowsFifteenPegs) this.ruleset.pegs = "10";
  }

  /**
   * Whoever had the colour gets this seat's old one.
   * @param {DraftSeat} seat
   * @param {Colour} colour
   */
  setColour(seat, colour) {
    for (const other of this.#seats) if (other.colour === colour && other !== seat) other.colour = seat.colour;
    seat.colour = colour;
  }

  /** @returns {NewGame} */
  toRequest() {
    return {
      seats: this.seats.map(({ kind, level }) => (kind === "computer" ? `computer:${level}` : kind)),
      names: this.seats.map(givenName),
      colours: this.seats.map(({ colour }) => COLOURS.indexOf(colour) + 1),
      rules: rulesText(this.ruleset),
      first: this.first === undefined ? undefined : this.corners[this.first],
      move_seconds: this.moveSeconds,
      hints: this.hints,
    };
  }
}

/** @param {DraftSeat} seat */
const givenName = ({ kind, name }) => (kind === "human" && name.trim()) || null;

/** @param {DraftSeat} seat */
export const draftName = (seat) => givenName(seat) ?? t(`colour.${seat.colour}`);
