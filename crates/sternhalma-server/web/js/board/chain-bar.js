// The two buttons of a chain that is played hop by hop. They lie in corners that the wood leaves empty.
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { html, setAttributes } from "../ui/dom.js";
import { PAUSE_MS } from "./hand.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Hand } from "./hand.js" */

/**
 * @param {Hand} hand
 * @param {() => void} focusBoard
 * @returns {Panel}
 */
export function chainBar(hand, focusBoard) {
  const back = button(t("chain.back"), () => hand.takeBack(), { icon: "undo" });
  const done = button(t("chain.done"), () => hand.finish(), { icon: "tick", class: "primary" });
  const element = html("div", { class: "chain-bar", hidden: true }, back, done);
  element.style.setProperty("--pause", `${PAUSE_MS}ms`);

  function update() {
    const { selection } = hand;
    if (!selection.hasHopped && element.contains(document.activeElement)) focusBoard();
    setAttributes(element, { hidden: !selection.hasHopped, "data-pausing": hand.isPausing });
    setAttributes(done, { hidden: !selection.mayStopAt(selection.at) });
  }
  return { element, update };
}
