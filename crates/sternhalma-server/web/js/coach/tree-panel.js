// The moves on the analysis board, with each variation and comment set under the move that it belongs to.
import { namedMarble } from "../board/colours.js";
import { pegsOf } from "../board/geometry.js";
import { pegsAfter, readMove, shortMove } from "../game/moves.js";
import { t } from "../i18n.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { childrenIn } from "./tree.js";

/** @import { TreeMove } from "../../protocol.js" */
/** @import { Pegs } from "../board/geometry.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Analysis } from "./analysis.js" */
/** @typedef {{pegs: Pegs, ply: number}} Moment */

/** Variations that lie deeper are indented no further, so that they still fit a phone. */
const DEEPEST_INDENT = 6;

/** @param {string | null | undefined} text */
const remark = (text) => Boolean(text?.trim()) && html("li", { class: "note", dir: "auto" }, text);

/**
 * It is one tab stop. Left and right step along the line, and up and down go to the other moves from the same position.
 * @param {Analysis} analysis
 * @returns {Panel}
 */
export function treePanel(analysis) {
  const list = html("ol", { class: "move-list", "aria-label": t("tab.moves"), onkeydown });
  const element = html("div", { class: "tree scroller" }, list);
  /** @type {WeakMap<TreeMove, HTMLButtonElement>} A move keeps its button, and with it the focus. */
  const buttons = new WeakMap();
  /** @type {HTMLElement | undefined} */
  let centred;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { node, moves } = analysis;
    if (!step || node === undefined) return;
    event.preventDefault();
    const siblings = childrenIn(moves)(moves[node].parent ?? undefined);
    const other = siblings[siblings.indexOf(node) + step];
    if (other !== undefined) void analysis.goTo(other);
  }

  /** @param {TreeMove} move @param {Moment} before */
  function item(move, { pegs, ply }) {
    const onclick = () => analysis.goTo(analysis.moves.indexOf(move));
    const button = buttons.get(move) ?? html("button", { type: "button", tabindex: -1, onclick });
    const corner = pegs.get(readMove(move.route).route[0]);
    buttons.set(move, button);
    refresh(button, move.mark ?? null, () => [
      html("span", { class: "number" }, String(ply + 1)),
      ...(corner ? namedMarble(analysis.colour(corner)) : []),
      shortMove(move.route) + (move.mark ?? ""),
    ]);
    return html("li", {}, button);
  }

  function drawTree() {
    const { tree } = analysis.study;
    const { moves } = tree;
    const childrenOf = childrenIn(moves);

    /**
     * @param {number[]} options The moves from one position, of which the first may be the line's own.
     * @param {Moment} moment
     * @param {number} depth
     * @param {number} [first] The move with which a variation begins.
     */
    function drawLine(options, moment, depth, first) {
      /** @type {(HTMLElement | false)[]} */
      const items = [];
      for (let own = first; ; own = undefined) {
        own ??= options.find((node) => !moves[node].branches);
        const move = own === undefined ? undefined : moves[own];
        if (move) items.push(remark(move.preface), item(move, moment), remark(move.comment));
        for (const other of options.filter((node) => node !== own)) {
          const inner = html("ol", { "aria-label": t("tree.variation") }, ...drawLine([], moment, depth + 1, other));
          items.push(html("li", { class: depth < DEEPEST_INDENT ? "aside" : "aside flush" }, inner));
        }
        if (!move) return items;
        [options, moment] = [childrenOf(own), { pegs: pegsAfter(moment.pegs, move.route), ply: moment.ply + 1 }];
      }
    }
    const all = drawLine(childrenOf(undefined), { pegs: pegsOf(tree.position), ply: 0 }, 0);
    return [remark(tree.comment), ...all, moves.length === 0 && html("li", { class: "note" }, t("analysis.help"))];
  }

  function update() {
    const hadFocus = list.contains(document.activeElement);
    const isRedrawn = refresh(list, analysis.revision, drawTree);
    const stop = buttons.get(analysis.moves[analysis.node ?? analysis.line[0] ?? 0]);
    for (const each of list.querySelectorAll('[tabindex="0"]')) {
      if (each !== stop) setAttributes(each, { tabindex: -1, "aria-current": false });
    }
    setAttributes(element, { tabindex: !stop && 0 });
    if (!stop) return;
    setAttributes(stop, { tabindex: 0, "aria-current": analysis.node !== undefined && "step" });
    if (hadFocus) stop.focus({ preventScroll: true });
    // Only the list scrolls. If the page did, it would take a phone's board away.
    if (isRedrawn || stop !== centred)
      element.scrollTop = stop.offsetTop - (element.clientHeight - stop.offsetHeight) / 2;
    centred = stop;
  }
  return { element, update };
}
