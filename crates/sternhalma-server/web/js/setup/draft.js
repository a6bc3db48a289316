// The choices of the set-up view, before they are a game.
import { COLOURS } from "../board/colours.js";
import { t } from "../i18n.js";
import { rung } from "../ladder.js";
import { regulars } from "../people.js";
import { rulesText, standardRules } from "../rules.js";

/** @import { NewGame, Ruleset, SeatKind } from "../../protocol.js" */
/** @import { Colour } from "../board/colours.js" */
/** @typedef {Pick<NewGame, "clock" | "move_days" | "move_seconds">} TimeControl */
/** @typedef {{kind: SeatKind, name: string, level: number, colour: Colour, headStart: number, hints: boolean}} DraftSeat */

/** @type {Record<number, number[]>} The corners in use, by the number of players. */
export const TABLES = { 1: [1], 2: [1, 4], 3: [1, 3, 5], 4: [1, 2, 4, 5], 6: [1, 2, 3, 4, 5, 6] };

/** The ways to play, each with the numbers of people that it is for. With several colours, each person is a team. */
const WAYS = {
  single: { players: [1, 2, 3, 4, 5, 6], colours: 1, teams: 0, pegs: 10 },
  twoColours: { players: [2, 3], colours: 2, teams: 0, pegs: 10 },
  threeColours: { players: [2], colours: 3, teams: 0, pegs: 10 },
  fifteen: { players: [1, 2, 3], colours: 1, teams: 0, pegs: 15 },
  twoAgainstTwo: { players: [4], colours: 1, teams: 2, pegs: 10 },
  threeAgainstThree: { players: [6], colours: 1, teams: 2, pegs: 10 },
  threePairs: { players: [6], colours: 1, teams: 3, pegs: 10 },
};

/** @typedef {keyof typeof WAYS} Way */

/** @type {Colour[]} */
const COLOURS_AS_SEATS_FILL = ["red", "blue", "yellow", "green", "white", "black"];

export class Draft {
  /** The people and computers, who may have several colours each. */
  players = 2;
  coloursEach = 1;
  ruleset = standardRules();
  /** @type {number | undefined} The index of the seat that starts. Otherwise a coin or die decides. */
  first;
  /** @type {TimeControl} */
  time = {};
  hints = false;
  /** @type {DraftSeat[]} All six, so that a smaller table forgets nothing. */
  allSeats;

  /** @param {SeatKind} others Who fills the seats after the first. */
  constructor(others) {
    this.allSeats = COLOURS_AS_SEATS_FILL.map((colour) => ({
      kind: others,
      name: "",
      level: rung(),
      colour,
      headStart: 0,
      hints: false,
    }));
    this.allSeats[0].kind = "human";
    // From the last, so that the earlier of two people who like one colour gets it.
    for (const [index, { name, colour }] of [...regulars().slice(0, this.allSeats.length).entries()].reverse()) {
      this.allSeats[index].name = name;
      this.setColour(this.allSeats[index], COLOURS[colour - 1]);
    }
  }

  /** The players at this screen. */
  get people() {
    const here = this.seats.filter(({ kind }) => kind === "human");
    return here.map(({ name, colour }) => ({ name: name.trim(), colour: COLOURS.indexOf(colour) + 1 }));
  }

  /** One for each player. */
  get seats() {
    return this.allSeats.slice(0, this.players);
  }

  /** One for each corner. Beyond the players' own, only their colours count. */
  get coloured() {
    return this.allSeats.slice(0, this.players * this.coloursEach);
  }

  get corners() {
    return TABLES[this.players * this.coloursEach];
  }

  /** For the preview, before the table has dealt the seats to the teams. */
  get teams() {
    const length = Number(this.ruleset.teams) || 0;
    return Array.from({ length }, (_, team) => (this.corners ?? []).filter((_, index) => index % length === team));
  }

  /** Whether people play against people, so that hints need their leave. */
  get hasRivals() {
    const sides = this.teams.length || this.players;
    return new Set(this.seats.flatMap(({ kind }, index) => (kind === "computer" ? [] : index % sides))).size > 1;
  }

  get hasOpenSeat() {
    return this.seats.some(({ kind }) => kind === "open");
  }

  /** Days for each move are for people who are apart. @returns {TimeControl} */
  get timeControl() {
    return this.time.move_days && !this.hasOpenSeat ? {} : this.time;
  }

  /** Those that fit this many players. */
  get ways() {
    return /** @type {Way[]} */ (Object.keys(WAYS)).filter((way) => WAYS[way].players.includes(this.players));
  }

  get way() {
    const now = String([this.coloursEach, this.ruleset.teams, this.ruleset.pegs]);
    return this.ways.find((way) => String(Object.values(this.#settingsOf(way))) === now) ?? "single";
  }

  /** @param {Way} way */
  #settingsOf(way) {
    const { colours, teams, pegs } = WAYS[way];
    return {
      colours,
      teams: /** @type {Ruleset["teams"]} */ (String(colours > 1 ? this.players : teams || "none")),
      pegs: /** @type {Ruleset["pegs"]} */ (String(pegs)),
    };
  }

  /** @param {Way} way */
  setWay(way) {
    const { colours, teams, pegs } = this.#settingsOf(way);
    this.coloursEach = colours;
    Object.assign(this.ruleset, { teams, pegs }, teams !== "none" && { finish: "first" });
  }

  /** @param {number} players */
  setPlayers(players) {
    const { way } = this;
    this.players = players;
    if (this.first !== undefined && this.first >= players) this.first = undefined;
    this.setWay(this.ways.includes(way) ? way : "single");
  }

  /**
   * Whoever had the colour gets this seat's old one.
   * @param {DraftSeat} seat
   * @param {Colour} colour
   */
  setColour(seat, colour) {
    for (const other of this.allSeats) if (other.colour === colour && other !== seat) other.colour = seat.colour;
    seat.colour = colour;
  }

  /** @param {DraftSeat} seat */
  mayAllowHints(seat) {
    return seat.kind !== "computer" && this.hasRivals && !this.hints;
  }

  /** @returns {NewGame} */
  toRequest() {
    const seats = this.corners.map((_, index) => this.seats[index % this.players]);
    const headStarts = seats.map(({ headStart }) => (this.players > 1 ? headStart : 0));
    return {
      seats: seats.map(({ kind, level }) => (kind === "computer" ? `computer:${level}` : kind)),
      names: seats.map(givenName),
      colours: this.coloured.map(({ colour }) => COLOURS.indexOf(colour) + 1),
      whole_teams: this.coloursEach > 1,
      head_starts: headStarts.some(Boolean) ? headStarts : undefined,
      seat_hints: seats.map((seat) => seat.hints && this.mayAllowHints(seat)),
      rules: rulesText(this.ruleset),
      first: this.first === undefined ? undefined : this.corners[this.first],
      ...this.timeControl,
      hints: this.hints,
    };
  }
}

/** @param {DraftSeat} seat */
const givenName = ({ kind, name }) => (kind === "human" && name.trim()) || null;

/** @param {DraftSeat} seat */
export const draftName = (seat) => givenName(seat) ?? t(`colour.${seat.colour}`);
