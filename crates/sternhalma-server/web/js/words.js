// Sentences about games, seats and refusals that more than one view needs.
import { COLOURS } from "./board/colours.js";
import { isKey, t } from "./i18n.js";
import { NotLoaded } from "./load.js";
import { Refused } from "./network.js";
import { sideOf, teamTitle } from "./teams.js";

/** @import { LostSeat, Remark, Seat, Summary } from "../protocol.js" */

/** @param {Seat} seat */
export const colourOf = (seat) => COLOURS[seat.colour - 1];

/** @param {Seat} seat */
export const colourName = (seat) => t(`colour.${colourOf(seat)}`);

/**
 * A name that could be another seat's, or another colour's, comes with its own colour.
 * @param {Seat} seat
 */
export function nameOf(seat) {
  const { name, namesake } = seat;
  if (name === null) return colourName(seat);
  const isOtherColour = COLOURS.some((colour) => colour !== colourOf(seat) && t(`colour.${colour}`) === name);
  return namesake || isOtherColour ? t("seat.namesake", { name, colour: colourName(seat) }) : name;
}

/**
 * @param {{seats: Seat[]}} game
 * @param {number} corner
 */
export const seatAt = ({ seats }, corner) => seats.find((seat) => seat.corner === corner) ?? seats[0];

/**
 * The name that all of a team's seats have, if they are one person's.
 * @param {Pick<Summary, "seats" | "teams">} game
 * @param {number} corner
 */
function sharedName(game, corner) {
  const [first, ...others] = sideOf(game.teams, corner).map((each) => seatAt(game, each));
  return others.length > 0 && others.every(({ name }) => name === first.name) ? first.name : null;
}

/**
 * Who wins or loses with this corner: its player, or its team and who is in it.
 * @param {Pick<Summary, "seats" | "teams">} game
 * @param {number} corner
 */
export function sideName(game, corner) {
  const names = sideOf(game.teams, corner).map((each) => nameOf(seatAt(game, each)));
  if (names.length === 1) return names[0];
  return sharedName(game, corner) ?? t("team.named", { team: teamTitle(game.teams, corner), names });
}

/**
 * Whose turn it is, or how the game ended.
 * @param {Pick<Summary, "seats" | "teams" | "started" | "over" | "winner" | "reason" | "turn" | "halt" | "stand_in_won">} game
 * @param {number[]} mine The corners played from this browser.
 */
export function headline(game, mine) {
  if (!game.started) return t("status.waiting");
  if (game.halt) return t("status.halted");
  if (game.over && game.stand_in_won) return t("result.computerWins");
  const corner = game.over ? game.winner : game.turn;
  if (corner === null) return t(game.reason === "aborted" ? "result.aborted" : "result.draw");
  const seat = seatAt(game, corner);
  const [side, person, colour] = [sideOf(game.teams, corner), sharedName(game, corner), colourName(seat)];
  const isMySide = mine.length > 0 && mine.every((each) => side.includes(each));
  const isOnlyMine = isMySide && mine.length === side.length && mine.every((it) => seatAt(game, it).name === seat.name);
  if (game.over && isMySide) return t(isOnlyMine ? "result.youWin" : "result.yourTeamWins");
  if (game.over)
    return t("result.wins", { name: side.length > 1 ? (person ?? teamTitle(game.teams, corner)) : nameOf(seat) });
  if (String(mine) === String(corner)) return t("status.yourTurn");
  if (isOnlyMine) return t("status.yourColour", { colour });
  const name = person ? t("seat.namesake", { name: person, colour }) : nameOf(seat);
  if (mine.includes(corner)) return t("status.sharedTurn", { name });
  return t(seat.kind === "computer" ? "status.thinking" : "status.theirTurn", { name });
}

/**
 * Why this browser no longer plays a seat.
 * @param {{seats: Seat[]}} game
 * @param {LostSeat} lost
 */
export const describeLoss = (game, { corner, cause }) => t(`lost.${cause}`, { name: nameOf(seatAt(game, corner)) });

/**
 * What the engine says of a move.
 * @param {Remark} remark
 * @param {(corner: number) => string} name
 */
export function describeRemark({ code, message, rival, count }, name) {
  const key = `remark.${code}`;
  return isKey(key) ? t(key, { count, rival: rival && name(rival) }) : message;
}

/**
 * @param {Pick<Refused, "code" | "message">} refusal
 * @param {Refused["args"]} args
 */
function sentenceFor({ code, message }, args) {
  const key = args.reason ? `refusal.${code}.${args.reason}` : `refusal.${code}`;
  const corner = typeof args.corner === "number" ? t("corner.name", { number: args.corner }) : args.corner;
  return t(isKey(key) ? key : "refusal.other", { ...args, corner, message });
}

/**
 * A record's fault may be a move, a position or a rule, which has its own reason.
 * @param {Refused} refusal
 */
function recordProblem(refusal) {
  const { args, message } = refusal;
  const code = String(args.reason);
  const cause = args.cause ? sentenceFor({ code, message }, { ...args, reason: args.cause }) : "";
  const fault = sentenceFor(refusal, { ...args, cause, count: Number(args.subject) });
  const key = `advice.${args.advice}`;
  const problem = isKey(key) ? t(key, { problem: fault }) : fault;
  return t(args.line ? "refusal.bad_record.line" : "refusal.bad_record", { line: args.line, problem });
}

/**
 * Why something was refused, from its code where the catalogue has it.
 * @param {unknown} error Anything but a refusal is a fault in the page, and is thrown on.
 */
export function explain(error) {
  if (error instanceof NotLoaded) return sentenceFor({ code: error.message, message: "" }, {});
  if (!(error instanceof Refused)) throw error;
  const problem = error.code === "bad_record" ? recordProblem(error) : sentenceFor(error, error.args);
  const { suggestion } = error.args;
  return suggestion ? t("refusal.suggestion", { problem, suggestion }) : problem;
}
