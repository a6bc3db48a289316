// The ways from a game to its hints, review and analysis. Their views are loaded only when used.
import { shortMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../words.js";
import { describeRemark } from "./words.js";

/** @import { GameState } from "../../protocol.js" */
/** @import { Game } from "../game/game.js" */

/**
 * The server decides; this only spares the player a button that would be refused.
 * @param {GameState} state
 */
export const allowsHelp = ({ over, hints, seats }) =>
  over || hints || seats.filter(({ kind }) => kind !== "computer").length <= 1;

/** @param {GameState} state */
export const reviewLink = ({ id }) =>
  html("a", { class: "button", href: `/g/${id}/review` }, icon("chart"), t("review.open"));

/**
 * The address of the analysis board. Slashes and commas stay as they are, which keeps its QR code small.
 * @param {{position: string, rules: string, moves?: string[], colours?: number[], bottom?: number}} line
 */
export function analysisPath({ position, rules, moves = [], colours = [], bottom }) {
  const fields = { position, rules, moves: moves.join(), colours: colours.join(""), bottom: String(bottom ?? "") };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return `/analysis?${String(query).replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/**
 * The analysis board at a position of this game, in the game's colours.
 * @param {GameState} state
 * @param {string} position
 * @param {number} [bottom]
 */
export function analysisPathFor({ rules, seats }, position, bottom) {
  const colours = [1, 2, 3, 4, 5, 6].map((corner) => seats.find((seat) => seat.corner === corner)?.colour ?? 0);
  return analysisPath({ position, rules, colours, bottom });
}

/** @param {Game} game */
export async function askForHint(game) {
  const { session } = game;
  if (!allowsHelp(session.state)) return game.say(t("refusal.help_not_allowed"), "answer");
  if (!game.mayMove) return game.say(game.whyNotNow(), "answer");
  game.say(t("hint.thinking"), "answer");
  await game.attempt(
    session.routes.hint().then(({ position, advice: { route, remark } }) => {
      const text = t("hint.text", {
        move: shortMove(route),
        reason: describeRemark(remark, (corner) => nameOf(session.seat(corner))),
      });
      game.showHint({ position, route, text, peg: remark.peg });
    }),
  );
}
