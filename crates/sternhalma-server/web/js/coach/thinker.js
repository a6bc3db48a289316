// The engine's view of the position on the analysis board: a quick answer, and then deeper ones.
import { NO_ANSWER } from "../build.js";
import { t } from "../i18n.js";
import { analyse } from "../network.js";
import { announce } from "../ui/announce.js";
import { explain } from "../words.js";

/** @import * as Wire from "../../protocol.js" */

const EFFORTS = [1, 2, 3];
/** A search has no time limit of its own, but a host that has gone must not be waited for without end. */
const PATIENCE_MS = 60_000;

export class Thinker {
  /** @type {Wire.Analysis | undefined} Its latest word. */
  findings;
  /** @type {string | undefined} Why it has none, and will have none until it is asked again. */
  failure;
  isThinking = false;
  #thought = new AbortController();
  #onChange;

  /** @param {() => void} onChange @param {AbortSignal} signal */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    signal.addEventListener("abort", () => this.#thought.abort());
  }

  /** @param {Wire.LineState} here */
  async consider({ start, rules, played, over }) {
    this.#thought.abort();
    const thought = (this.#thought = new AbortController());
    Object.assign(this, { findings: undefined, failure: undefined, isThinking: !over });
    this.#onChange();
    for (const effort of over ? [] : EFFORTS) {
      const timer = setTimeout(() => this.#fail(thought, t(`refusal.${NO_ANSWER}`)), PATIENCE_MS);
      const line = { position: start, rules, moves: played };
      const found = await analyse({ line, effort }, thought.signal).catch(explain);
      clearTimeout(timer);
      if (typeof found === "string") return this.#fail(thought, found);
      if (thought.signal.aborted) return;
      Object.assign(this, { findings: found, isThinking: effort !== EFFORTS.at(-1) });
      this.#onChange();
    }
  }

  /** @param {AbortController} thought @param {string} why */
  #fail(thought, why) {
    if (thought.signal.aborted) return;
    thought.abort();
    this.isThinking = false;
    if (!this.findings) announce((this.failure = why));
    this.#onChange();
  }
}
