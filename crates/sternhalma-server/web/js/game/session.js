// What this browser knows of one game, kept in step with its host. It draws nothing.
import { pegsOf } from "../board/geometry.js";
import { load } from "../load.js";
import { Refused, gameRoutes } from "../network.js";
import { LiveGame } from "../socket.js";
import { onSavedElsewhere, rememberGame, savedGame } from "../storage.js";
import { sideOf } from "../teams.js";
import { heldCorners, joinSeat } from "../tokens.js";
import { isLocalGame } from "../transport.js";
import { seatAt } from "../words.js";
import { withPlayed } from "./brief.js";
import { isMessage, mergeChat } from "./chat-log.js";
import { PASS, endsOf, pegsAfter } from "./moves.js";
import { may } from "./permissions.js";

/** @import { BriefGameState, ChatEntry, GameState, Holdings, OfferKind, Presence } from "../../protocol.js" */
/** @import { Pegs } from "../board/geometry.js" */
/** @import { LocalGame, Message } from "../local/live.js" */
/** @import { Trouble } from "../local/store.js" */
/** @typedef {{corner: number, route: string, pegs: Pegs}} Turn A move, and the pegs after it. */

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

export class Session {
  /** @type {Turn[]} Always the moves of `state`. */
  turns = [];
  /** @type {Turn | undefined} A move that is shown but not yet acknowledged. */
  pending;
  /** @type {Presence | undefined} Known only while the socket is open. */
  presence;
  /** @type {ChatEntry[]} */
  chat = [];
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  connection = "connecting";
  /** @type {typeof LocalGame | undefined} What follows the game, if it is kept in this browser. */
  localGame;
  /** @type {Trouble | undefined} Why its latest moves are not stored there. */
  trouble;
  /** @type {string | undefined} The game under which those moves have been stored, if not this one. */
  fork;
  onChange = () => {};
  #isStoring = false;
  /** @type {number | undefined} */
  #clockOffset;
  #timer = 0;
  /** @type {LiveGame | LocalGame | undefined} */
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
    const localGame = (await isLocalGame(id)) ? (await load(() => import("../local/live.js"))).LocalGame : undefined;
    return Object.assign(new Session(state, holdings, pegsOf(history.start)), { turns, localGame });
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
    this.#hold(holdings);
  }

  /** The corners that are played from this browser. */
  get mine() {
    return this.holdings.corners.filter((corner) => this.seat(corner).kind === "human");
  }

  /** Those, and the corners at which a computer stands in for it. */
  get held() {
    return heldCorners(this.holdings);
  }

  /** Whether this browser holds a seat or is the host. Anyone else only watches. */
  get isMember() {
    return this.holdings.host || this.held.length > 0;
  }

  get isLocal() {
    return Boolean(this.localGame);
  }

  get isMyTurn() {
    return may(this, "move") && !this.isHome(this.state.turn ?? 0, this.turns.at(-1)?.pegs ?? this.start);
  }

  /**
   * A team's corner that has all its pegs in. The table passes for it, which is no event.
   * @param {number} corner
   * @param {Pegs} pegs
   */
  isHome(corner, pegs) {
    return this.seat(corner).goal.every((hole) => pegs.get(hole) === corner);
  }

  /** @param {Turn} turn */
  isSkipped({ corner, route, pegs }) {
    return route === PASS && this.isHome(corner, pegs);
  }

  /**
   * The seats of this seat's player, who may have several colours.
   * @param {number} corner
   */
  seatsWith(corner) {
    return (this.state.whole_teams ? sideOf(this.state.teams, corner) : [corner]).map((each) => this.seat(each));
  }

  /**
   * One corner for each player that these corners have.
   * @param {number[]} corners
   */
  players(corners) {
    return [...new Set(corners.map((corner) => this.seatsWith(corner)[0].corner))];
  }

  /** The server's clock. */
  get now() {
    return Date.now() + (this.#clockOffset ?? 0);
  }

  /** Whether anyone plays, or is invited to play, from another browser. */
  get isRoom() {
    return this.state.seats.some(({ kind, corner }) => kind !== "computer" && !this.mine.includes(corner));
  }

  get line() {
    return this.pending ? [...this.turns, this.pending] : this.turns;
  }

  /** The mover's milliseconds, if time is running and the server's clock is known. */
  get timeLeft() {
    const { deadline } = this.state;
    if (deadline === null || this.#clockOffset === undefined) return undefined;
    return Math.max(0, deadline - this.now);
  }

  /** For when this device's clock has jumped. A new connection begins with the server's. */
  askTheTime() {
    if (!this.isLocal && this.state.deadline !== null) this.#live?.restart();
  }

  /** @param {number} corner */
  seat(corner) {
    return seatAt(this.state, corner);
  }

  /** @param {number} corner */
  isAway(corner) {
    const isUnattended = this.presence?.unattended.includes(corner) && !this.held.includes(corner);
    return Boolean(isUnattended) && this.seat(corner).kind === "human";
  }

  /**
   * The seat's link that can still be used, if there is one.
   * @param {number} corner
   */
  linkTo(corner) {
    return this.presence?.links.find((link) => link.corner === corner && link.expires > this.now);
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    onSavedElsewhere(this.state.id, () => this.#live?.hello(), signal);
    this.#live = new (this.localGame ?? LiveGame)(
      this.state.id,
      { onMessage: (message) => this.#hear(message), onLost: () => this.#lose() },
      signal,
    );
  }

  /** Shows a move at once and sends it. If it is refused it is withdrawn. @param {string} route */
  async play(route) {
    if (this.isLocal) return this.#storeAndShow(route);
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

  /** Storing takes only a moment, so here a move is never shown that a crash could lose. @param {string} route */
  async #storeAndShow(route) {
    if (this.#isStoring) return;
    this.#isStoring = true;
    await this.send(route).finally(() => (this.#isStoring = false));
  }

  /** Sends a move that may be illegal, for the server to play or explain. @param {string} move */
  send(move) {
    const { played } = this.state;
    return this.#act(
      (version) => this.routes.move({ move, ply: played.length, version }),
      (state) => String(state.played) === String(played),
      (state) => state.played[played.length] === endsOf(move),
    );
  }

  /**
   * @param {OfferKind} kind
   * @param {number} [corner] The seat that hints are for.
   */
  offer(kind, corner) {
    const { played, over } = this.state;
    /** @type {Record<OfferKind, (state: GameState) => unknown>} */
    const effects = {
      takeback: (state) => state.played.length < played.length || (over && !state.over),
      draw: (state) => state.over,
      rematch: (state) => state.rematch,
      hints: (state) => seatAt(state, corner ?? 0).hints,
      play_on: (state) => !state.over,
    };
    return this.#act(
      (version) => this.routes.offer({ kind, corner, version }),
      this.#onlyOthersHaveActed(),
      (state) => state.offer?.kind === kind || Boolean(effects[kind](state)),
    );
  }

  /**
   * @param {number} corner
   * @param {boolean} team Whether this browser's other seats in the team agree.
   */
  resign(corner, team) {
    return this.#act(
      (version) => this.routes.resign({ corner, team, version }),
      this.#onlyOthersHaveActed(),
      (state) => state.over || seatAt(state, corner).stand_in,
    );
  }

  /**
   * Sends a request for the state that the player saw. A new name or an offer also raises the version, and is no
   * reason to lose the request, so it is sent once more if it still means the same.
   * @param {(version: number) => Promise<BriefGameState>} request
   * @param {(state: GameState) => boolean} meansTheSame
   * @param {(state: GameState) => boolean} isDone Whether it went through, should its reply be lost.
   */
  async #act(request, meansTheSame, isDone) {
    const { version } = this.state;
    try {
      await this.receive(await request(version));
    } catch (error) {
      if (error instanceof Refused && error.isInDoubt) {
        if (isDone(this.state)) return;
        // With the same version it counts once at most. No failure now may say that nothing has changed.
        const reply = await request(version).catch(() => undefined);
        await this.receive(reply ?? (await this.routes.state().catch(() => this.state)));
        if (reply || isDone(this.state)) return;
        throw error;
      }
      if (!(error instanceof Refused) || !["wrong_ply", "stale_version"].includes(error.code)) throw error;
      const state = await this.routes.state();
      await this.receive(state);
      if (!meansTheSame(state)) throw error;
      await this.receive(await request(state.version));
    }
  }

  /** @returns {(state: GameState) => boolean} Whether, since now, nothing has been undone and this browser has not moved. */
  #onlyOthersHaveActed() {
    const { turns, mine, state: seen } = this;
    return ({ played, over }) =>
      sharedLength(turns, played) === turns.length &&
      (over || !seen.over) &&
      String(this.mine) === String(mine) &&
      !this.turns.slice(turns.length).some(({ corner, route }) => mine.includes(corner) && route !== PASS);
  }

  /**
   * @param {number} corner
   * @param {string} name
   */
  async join(corner, name) {
    await joinSeat(this.state.id, { corner, name: name || undefined, isOwn: !this.isMember }, () =>
      this.#live?.hello(),
    );
    this.#hold(await this.routes.holdings());
    await this.receive(await this.routes.state());
  }

  /**
   * Takes in a state, after fetching any moves that were missed. States are taken strictly in turn.
   * @param {BriefGameState} sent
   * @param {boolean} [evenIfOlder] A server that was restored from a backup goes back in time.
   */
  receive(sent, evenIfOlder = false) {
    const arrival = this.#arrivals.then(async () => {
      if (sent.version < this.state.version && !evenIfOlder) return;
      const state = withPlayed(sent, this.state) ?? (await this.routes.state());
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
  async #turnsOf({ played, recent, position, rules }) {
    // Playing on changes the rules, and takes the winner's pegs off the board.
    const known = this.turns.slice(0, rules === this.state.rules ? sharedLength(this.turns, played) : 0);
    if (played.length === 0) this.start = pegsOf(position);
    const missing = played.length - known.length;
    if (missing === 0) return known;
    if (missing === 1) return [...known, turnOf({ ...recent[recent.length - 1], position })];
    const { moves } = await this.routes.history(known.length);
    return [...known, ...moves.slice(0, missing).map(turnOf)];
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "state") return this.#catchUp(message.state);
    if (message.type === "you") this.#hold(message);
    else if (message.type === "storage") [this.trouble, this.fork] = [message.trouble, message.fork];
    else if (message.type === "presence") {
      this.presence = message;
      this.#clockOffset = message.now - Date.now();
      this.#awaitNextTime();
    } else if (message.type === "chat") this.chat = mergeChat(this.chat, message.entries);
    else return;
    this.onChange();
  }

  /** @param {Holdings} holdings */
  #hold(holdings) {
    this.holdings = holdings;
    if (!this.isMember) this.chat = this.chat.filter((entry) => !isMessage(entry));
    if (this.held.length > 0 && !savedGame(this.state.id).seated) rememberGame(this.state.id, { seated: true });
  }

  /** No message comes when a link lapses, or when the host has been away for long enough. */
  #awaitNextTime() {
    clearTimeout(this.#timer);
    const { host_away_from, links = [] } = this.presence ?? {};
    const times = [host_away_from ?? 0, ...links.map(({ expires }) => expires)].filter((time) => time > this.now);
    if (times.length === 0) return;
    const arrive = () => {
      this.#awaitNextTime();
      this.onChange();
    };
    this.#timer = setTimeout(arrive, Math.min(...times) - this.now);
  }

  /** @param {BriefGameState} state */
  #catchUp(state) {
    const returning = this.connection === "lost";
    this.receive(state, returning).then(
      () => this.#setConnection("live"),
      () => this.#live?.restart(),
    );
  }

  /** Asking over HTTP tells a deleted game from a broken network, and carries play where sockets are blocked. */
  #lose() {
    this.presence = undefined;
    if (this.connection !== "gone") this.#setConnection("lost");
    Promise.all([this.routes.state(), this.routes.holdings()])
      .then(([state, holdings]) => {
        if (!this.presence) this.#hold(holdings);
        return this.receive(state);
      })
      .catch((error) => error instanceof Refused && error.status === 404 && this.#setConnection("gone"));
  }

  /** @param {Session["connection"]} connection */
  #setConnection(connection) {
    if (connection === this.connection) return;
    this.connection = connection;
    this.onChange();
  }
}
