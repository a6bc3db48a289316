// An event as the server last told of it.
import { LiveSocket } from "../socket.js";
import { eventRoutes, tokensOf } from "./routes.js";

/** @import * as Wire from "../../protocol.js" */
/** @import { Refused } from "../network.js" */

export class LiveEvent {
  /** @type {Wire.EventState | undefined} */
  state;
  /** @type {Wire.EventHoldings | undefined} */
  you;
  /** @type {Wire.EventBoard[]} */
  boards = [];
  isLost = false;
  /** @type {Refused | undefined} Why it cannot be followed. */
  refusal;
  #changes = new EventTarget();
  #open = new AbortController();
  #socket;

  /**
   * @param {string} id
   * @param {{boards: boolean}} options
   */
  constructor(id, { boards }) {
    this.id = id;
    this.hasBoards = boards;
    this.routes = eventRoutes(id);
    const listener = { onMessage: this.#hear.bind(this), onLost: () => void this.#lose() };
    const path = `/api/events/${id}/live?boards=${Number(boards)}`;
    this.#socket = new LiveSocket({ path, tokens: () => tokensOf(id) }, listener, this.#open.signal);
  }

  /**
   * Calls `listener` now, and after each change.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    this.#changes.addEventListener("change", listener, { signal });
    listener();
  }

  /** Shows the server this browser's tokens again, since they have changed. */
  hello() {
    this.#socket.hello();
  }

  close() {
    this.#open.abort();
  }

  /** This browser's line in the standings. */
  get standing() {
    return this.state?.standings.find(({ entrant }) => entrant === this.you?.entrant?.number);
  }

  /** @param {Wire.EventMessage | {type: "pong"}} message */
  #hear(message) {
    if (message.type === "event") this.state = message.event;
    else if (message.type === "boards") this.boards = message.boards;
    else if (message.type === "entry") this.you = message;
    this.isLost = false;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** A socket does not say why it was refused. */
  async #lose() {
    this.isLost = true;
    this.#changes.dispatchEvent(new Event("change"));
    const refusal = await this.routes.state().then(
      () => undefined,
      (/** @type {Refused} */ error) => error,
    );
    if (!refusal?.isFinal) return;
    this.refusal = refusal;
    this.close();
    this.#changes.dispatchEvent(new Event("change"));
  }
}
