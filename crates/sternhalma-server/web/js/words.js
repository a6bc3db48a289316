// Sentences about games, seats and refusals that more than one view needs.
import { COLOURS } from "./board/colours.js";
import { isKey, t } from "./i18n.js";
import { Refused } from "./network.js";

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
 * Whose turn it is, or how the game ended.
 * @param {Pick<Summary, "seats" | "started" | "over" | "winner" | "turn" | "halt" | "stand_in_won">} game
 * @param {number[]} mine The corners played from this browser.
 */
export function headline(game, mine) {
  if (!game.started) return t("status.waiting");
  if (game.halt) return t("status.halted");
  if (game.over && game.stand_in_won) return t("result.computerWins");
  const corner = game.over ? game.winner : game.turn;
  if (corner === null) return t("result.draw");
  const seat = seatAt(game, corner);
  const name = nameOf(seat);
  const onlyMine = mine.length === 1 && mine[0] === corner;
  if (game.over) return onlyMine ? t("result.youWin") : t("result.wins", { name });
  if (onlyMine) return t("status.yourTurn");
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
export function describeRemark({ code, message, peg, rival, count }, name) {
  const key = `remark.${code}`;
  return isKey(key) ? t(key, { peg, count, rival: rival && name(rival) }) : message;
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
  if (!(error instanceof Refused)) throw error;
  const problem = error.code === "bad_record" ? recordProblem(error) : sentenceFor(error, error.args);
  const { suggestion } = error.args;
  return suggestion ? t("refusal.suggestion", { problem, suggestion }) : problem;
}
