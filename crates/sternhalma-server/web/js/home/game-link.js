// A game on the first screen.
import { addressOf } from "../address.js";
import { marble } from "../board/colours.js";
import { HOLES, pegsOf, pointOf } from "../board/geometry.js";
import { t } from "../i18n.js";
import { savedGame } from "../storage.js";
import { sidesOf } from "../teams.js";
import { hasMoved } from "../tokens.js";
import { html, refresh, setAttributes, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { colourOf, describeLoss, headline, sideName } from "../words.js";

/** @import { Summary } from "../../protocol.js" */

/** @param {Summary} game */
export const isMyTurn = ({ started, halt, turn, you }) =>
  started && !halt && turn !== null && you.corners.includes(turn);

/** @param {Summary} game */
function remarkOn(game) {
  const [lost] = game.you.lost ?? [];
  if (game.stand_in_won) return t("result.standIn", { name: sideName(game, game.winner ?? 0) });
  if (game.over) return;
  return lost
    ? describeLoss(game, lost)
    : hasMoved(game.id, game.you) && t(game.you.host ? "lost.movedHost" : "lost.moved");
}

/** @param {Summary} game */
function thumbnail({ position, seats, you }) {
  const pegs = pegsOf(position);
  /** A line of no length, with round ends, is a dot. @param {string[]} holes */
  const dots = (holes) =>
    holes
      .map((hole) => pointOf(hole, you.corners[0] ?? seats[0].corner))
      .map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`)
      .join("");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "-7.1 -8 14.2 16", "aria-hidden": "true" },
    svg("path", { class: "wood", d: "M0-6.93 6 3.46H-6zM0 6.93-6-3.46H6z" }),
    svg("path", { class: "pits", d: dots(HOLES) }),
    ...seats.map((seat) =>
      svg("path", { "data-colour": colourOf(seat), d: dots(HOLES.filter((hole) => pegs.get(hole) === seat.corner)) }),
    ),
  );
}

/**
 * @param {HTMLElement} link It stays, and keeps the focus, while its game goes on.
 * @param {Summary} game
 * @param {boolean} isFirst The first is drawn large, with its board.
 */
export function drawGameLink(link, game, isFirst) {
  const corners = game.seats.map(({ corner }) => corner);
  const names = sidesOf(game.teams, corners).map(([corner]) => sideName(game, corner));
  const [remark, { title }] = [remarkOn(game), savedGame(game.id)];
  setAttributes(link, { href: addressOf(`/g/${game.id}`), class: isMyTurn(game) && "my-turn" });
  refresh(link, [game, isFirst], () => [
    isFirst ? thumbnail(game) : html("span", { class: "marbles" }, ...game.seats.map((it) => marble(colourOf(it)))),
    html(
      "span",
      { class: "lines" },
      html("strong", {}, headline(game, game.you.corners)),
      remark && html("span", {}, remark),
      html("span", { dir: "auto" }, title || t("home.players", { names })),
      html("span", { class: "hint" }, t("home.progress", { count: game.moves, date: new Date(game.updated) })),
    ),
    icon("forward"),
  ]);
}
