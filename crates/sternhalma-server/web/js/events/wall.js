// All the boards of a round, as large as the screen lets them be.
import { Board } from "../board/board.js";
import { COLOURS, marble } from "../board/colours.js";
import { FRAME, pegsOf } from "../board/geometry.js";
import { PASS, readMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { html, refresh } from "../ui/dom.js";
import { nameTag, score } from "./parts.js";

/** @import { EventBoard, EventGame } from "../../protocol.js" */

/** A tile's height for each unit of its width: the board's, and that of a line of names. */
const BOARD = FRAME.height / FRAME.width;
const LINE = 0.11;
/** The part of a tile's width that is left round it. */
const MARGIN = 0.1;

/** @param {number} number */
function tile(number) {
  const board = new Board();
  board.element.setAttribute("aria-label", t("event.table", { number }));
  const names = html("ul");
  const label = html("span", { class: "number", "aria-hidden": "true" }, String(number));
  const element = html("li", { class: "tile" }, label, board.element, names);
  let shown = Infinity;

  /** @param {EventGame} game @param {EventBoard} view @param {number} pegsEach */
  function update({ seats, places }, { position, moves, last, turn, seats: colours }, pegsEach) {
    element.toggleAttribute("data-over", Boolean(places));
    refresh(names, [seats, turn], () =>
      seats.map(({ name, points }, index) =>
        html(
          "li",
          { "aria-current": colours[index].corner === turn && "true" },
          marble(COLOURS[colours[index].colour - 1]),
          nameTag(name),
          points !== null && html("b", {}, score(points)),
        ),
      ),
    );
    if (moves === shown) return;
    const pegs = pegsOf(position);
    const move = last && last !== PASS ? readMove(last) : undefined;
    const corner = pegs.get(move?.route.at(-1) ?? "");
    board.setTable({ colours: new Map(colours.map((it) => [it.corner, COLOURS[it.colour - 1]])), bottom: 1, pegsEach });
    board.show({ pegs, trails: move && corner ? [{ route: move.route, corner }] : [] });
    if (move && corner && moves === shown + 1) void board.animate(move);
    shown = moves;
  }
  return { element, update };
}

/**
 * @param {import("./live.js").LiveEvent} live
 * @param {AbortSignal} signal
 */
export function boardWall(live, signal) {
  const element = html("ol", { class: "wall" });
  /** @type {ReturnType<typeof tile>[]} */
  let tiles = [];

  function fit() {
    const { clientWidth: width, clientHeight: height } = element;
    const tall = BOARD + LINE * Math.ceil((live.state?.players ?? 2) / 2) + MARGIN;
    const widths = tiles.map((_, it) =>
      Math.min(width / (it + 1) / (1 + MARGIN), height / Math.ceil(tiles.length / (it + 1)) / tall),
    );
    element.style.setProperty("--tile", `${Math.floor(Math.max(1, ...widths))}px`);
  }
  const sizes = new ResizeObserver(fit);
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());

  function update() {
    const games = live.state?.round?.games ?? [];
    const build = () => (tiles = games.map((_, index) => tile(index + 1))).map((it) => it.element);
    if (
      refresh(
        element,
        games.map(({ id }) => id),
        build,
      )
    )
      fit();
    games.forEach((game, index) => {
      const view = live.boards.find((it) => it.game === game.id);
      if (view) tiles[index].update(game, view, live.state?.rules.includes("pegs=15") ? 15 : 10);
    });
  }
  return { element, update };
}
