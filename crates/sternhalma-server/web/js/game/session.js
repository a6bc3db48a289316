// What this browser knows of one game, kept in step with the server. It draws nothing.
import { pegsOf } from "../board/geometry.js";
import { LiveGame, Refused, gameRoutes } from "../network.js";
import { forgetToken, rememberGame, savedGame } from "../storage.js";
import { seatAt } from "../words.js";
import { endsOf, pegsAfter } from "./moves.js";

/** @import { ChatEntry, GameState, Holdings, ServerMessage } from "../../protocol.js" */
/** @import { Pegs } from "../board/geometry.js" */
/** @typedef {{corner: number, route: string, pegs: Pegs}} Turn A move, and the pegs after it. */

const CHAT_KEPT = 200;
const RECENT_MS = 10_000;

/**
 * How many moves two lines share from their start.
 * @param {Turn[]} turns
 * @param {string[]} moves
 */
export function sharedLength(turns, moves) {
  const differs = turns.findIndex(({ route }, ply) => ply >= moves.length || endsOf(route) !== endsOf(moves[ply]));
  return differs < 0 ? turns.length : differs;
}

/** @param {{corner: number, route: string, position: string}} move */
const turnOf = ({ corner, route, position }) => ({ corner, route, pegs: pegsOf(position) });

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class Session {
  /** @type {Turn[]} Always the moves of `state`. */
  turns = [];
  /** @type {Turn | undefined} A move that is shown but not yet acknowledged. */
  pending;
  /** @type {{corners: number[], watchers: number} | undefined} */
  presence;
  /** @type {ChatEntry[]} */
  chat = [];
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  connection = "connecting";
  onChange = () => {};
  #clockOffset = 0;
  /** @type {LiveGame | undefined} */
  #live;
  #arrivals = Promise.resolve();

  /** @param {string} id */
  static async load(id) {
    const routes = gameRoutes(id);
    const [state, holdings] = await Promise.all([routes.state(), routes.holdings()]);
    const history = await routes.history(0);
    const turns = history.moves.slice(0, state.played.length).map(turnOf);
    const takenBackMeanwhile = sharedLength(turns, state.played) < state.played.length;
    if (takenBackMeanwhile) throw new Refused(0, { code: "stale_version" });
    return Object.assign(new Session(state, holdings, pegsOf(history.start)), { turns });
  }

  /**
   * @param {GameState} state
   * @param {Holdings} holdings
   * @param {Pegs} start
   */
  constructor(state, holdings, start) {
    this.routes = gameRoutes(state.id);
    this.state = state;
    this.holdings = holdings;
    this.start = start;
  }

  /** The corners that are played from this browser. */
  get mine() {
    return this.holdings.corners.filter((corner) => this.seat(corner).kind === "human");
  }

  /** Whether this browser has, or had, a part in the game. Someone who resigned may still chat, or want a rematch. */
  get isInvolved() {
    return savedGame(this.state.id).tokens.length > 0;
  }

  get isMyTurn() {
    const { started, turn } = this.state;
    return started && turn !== null && this.mine.includes(turn);
  }

  /** Whether anyone plays, or is invited to play, from another browser. */
  get isRoom() {
    return this.state.seats.some(({ kind, corner }) => kind !== "computer" && !this.mine.includes(corner));
  }

  get line() {
    return this.pending ? [...this.turns, this.pending] : this.turns;
  }

  get secondsLeft() {
    const { deadline } = this.state;
    if (deadline === null || this.connection !== "live" || !this.presence) return undefined;
    return Math.max(0, Math.ceil((deadline - Date.now() - this.#clockOffset) / 1000));
  }

  /** @param {number} corner */
  seat(corner) {
    return seatAt(this.state, corner);
  }

  /** @param {number} corner */
  isAway(corner) {
    const known = this.connection === "live" && this.presence;
    return Boolean(
      known && this.seat(corner).kind === "human" && !this.mine.includes(corner) && !known.corners.includes(corner),
    );
  }

  /** Whether something was said just now, rather than found in the room's history. @param {ChatEntry} entry */
  isRecent({ at }) {
    return Date.now() + this.#clockOffset - at < RECENT_MS;
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    this.#live = new LiveGame(
      this.state.id,
      { onMessage: (message) => this.#hear(message), onLost: () => this.#lose() },
      signal,
    );
  }

  /** Shows a move at once and sends it. If it is refused it is withdrawn. @param {string} route */
  async play(route) {
    const corner = /** @type {number} */ (this.state.turn);
    const pending = { corner, route, pegs: pegsAfter(this.turns.at(-1)?.pegs ?? this.start, route) };
    this.pending = pending;
    this.onChange();
    try {
      await this.send(route);
    } finally {
      if (this.pending === pending) this.pending = undefined;
      this.onChange();
    }
  }

  /** Sends a move that may be illegal, for the server to play or explain. @param {string} move */
  async send(move) {
    const { played, version } = this.state;
    const ply = played.length;
    try {
      await this.receive(await this.routes.move({ move, ply, version }));
    } catch (error) {
      if (!(error instanceof Refused) || error.status !== 409) throw error;
      // A new name or an offer also raises the version, and is no reason to lose the move.
      const state = await this.routes.state();
      await this.receive(state);
      if (String(state.played) !== String(played)) throw error;
      await this.receive(await this.routes.move({ move, ply, version: state.version }));
    }
  }

  /**
   * The seat's token is made and saved here first, so that the seat is this browser's even if no reply comes.
   * @param {number} corner
   * @param {string} name
   */
  async join(corner, name) {
    const token = newToken();
    rememberGame(this.state.id, { tokens: [token] });
    this.#live?.hello();
    const ask = () => this.routes.join({ corner, name: name || undefined, token }).catch((error) => error);
    const first = await ask();
    const reply = first.status === 0 ? await ask() : first;
    if (reply instanceof Error) {
      // After an unanswered try, only the table's own refusal shows that no seat was taken.
      const isFromTable = reply instanceof Refused && [409, 422].includes(reply.status);
      if (reply === first || isFromTable) forgetToken(this.state.id, token);
      throw reply;
    }
    this.holdings = await this.routes.holdings();
    await this.receive(await this.routes.state());
  }

  /**
   * Takes in a state, after fetching any moves that were missed. States are taken strictly in turn.
   * @param {GameState} state
   * @param {boolean} [evenIfOlder] A server that was restored from a backup goes back in time.
   */
  receive(state, evenIfOlder = false) {
    const arrival = this.#arrivals.then(async () => {
      if (state.version < this.state.version && !evenIfOlder) return;
      const turns = await this.#turnsOf(state);
      if (sharedLength(turns, state.played) < state.played.length) return;
      if (turns.length !== this.turns.length) this.pending = undefined;
      this.turns = turns;
      this.state = state;
      this.onChange();
    });
    this.#arrivals = arrival.catch(() => {});
    return arrival;
  }

  /** @param {GameState} state */
  async #turnsOf({ played, recent, position }) {
    const known = this.turns.slice(0, sharedLength(this.turns, played));
    const missing = played.length - known.length;
    if (missing === 0) return known;
    if (missing === 1) return [...known, turnOf({ ...recent[recent.length - 1], position })];
    const { moves } = await this.routes.history(known.length);
    return [...known, ...moves.slice(0, missing).map(turnOf)];
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === "state") return this.#catchUp(message.state);
    if (message.type === "you") this.holdings = message;
    else if (message.type === "presence") {
      this.presence = message;
      this.#clockOffset = message.now - Date.now();
    } else if (message.type === "chat") {
      const older = this.chat.filter(({ n }) => n < (message.entries[0]?.n ?? Infinity));
      this.chat = [...older, ...message.entries].slice(-CHAT_KEPT);
    } else return;
    this.onChange();
  }

  /** @param {GameState} state */
  #catchUp(state) {
    const returning = this.connection === "lost";
    this.receive(state, returning).then(
      () => this.#setConnection("live"),
      () => this.#live?.restart(),
    );
  }

  /** Asking over HTTP tells a deleted game from a broken network, and carries play where sockets are blocked. */
  #lose() {
    if (this.connection !== "gone") this.#setConnection("lost");
    this.routes
      .state()
      .then((state) => this.receive(state))
      .catch((error) => error instanceof Refused && error.status === 404 && this.#setConnection("gone"));
  }

  /** @param {Session["connection"]} connection */
  #setConnection(connection) {
    if (connection === this.connection) return;
    this.connection = connection;
    this.onChange();
  }
}
