// A game on screen: joins the session to the board, and is what the panels around the board act on.
import { Board } from "../board/board.js";
import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { rememberGame, savedGame } from "../storage.js";
import { sideOf } from "../teams.js";
import { announce } from "../ui/announce.js";
import { revealStatus } from "../ui/layout.js";
import { colourName, colourOf, describeLoss, explain, nameOf } from "../words.js";
import { PASS, describeMove, endsOf, readMove, writeMove } from "./moves.js";
import { may, refusalOf } from "./permissions.js";
import { Playback } from "./playback.js";
import { sceneOf } from "./scene.js";
import { describeToss } from "./toss.js";

/** @import { Action, GameState, Remark } from "../../protocol.js" */
/** @import { Keep } from "../router.js" */
/** @import { Session } from "./session.js" */
/** @typedef {{position: string, route: string, remark: Remark}} Hint */
/** @typedef {{about: "resign"} | {about: "draw"} | {about: "losing", route: string, position: string} | {about: "hints", corner: number} | {about: "computer", corner: number, level: number}} Question It awaits a second press. */
/** @typedef {"answer" | "problem" | "news"} Tone News is from the room, and the others reply to the player. */

const FORCED_PASS_MS = 1600;
const REPLY_MS = 200;
const REMARK_MS = 6000;

export class Game {
  /** @type {{text: string, tone: Tone} | undefined} A passing line above the board. */
  remark;
  /** @type {Question | undefined} */
  question;
  /** @type {string | undefined} What the player must not miss. It stays until they put it away or move. */
  notice;
  onDraw = () => {};
  /** Touching a peg changes only the line above the board, and must be answered quickly. */
  onSelect = () => {};
  /** @type {{hint?: Hint}} */
  #kept;
  #remarkTimer = 0;
  #passTimer = 0;
  #panelsTimer = 0;
  #awaitsPicture = false;
  /** The corner nearest the player, and whether it has been turned to their own. */
  #side;
  #tossSeen;
  #signal;

  /**
   * @param {Session} session
   * @param {{invitedTo: number | undefined, signal: AbortSignal, keep: Keep}} visit
   */
  constructor(session, { invitedTo, signal, keep }) {
    this.session = session;
    this.invitedTo = invitedTo;
    this.#signal = signal;
    this.#side = keep("side", { bottom: session.seat(invitedTo ?? 1).corner, isOwn: false }, "path");
    this.#kept = keep("hint", {}, "path");
    this.#tossSeen = Boolean(savedGame(session.state.id).tossSeen);
    this.board = new Board({
      onMove: (move) => this.isQuestioned(writeMove(move)) || this.play(writeMove(move)),
      onMiss: (hole, selected) => this.#explainMiss(hole, selected),
      onSelect: () => this.#noteSelection(),
      onStuck: () => this.say(t("miss.stuck"), "problem"),
    });
    this.playback = new Playback(session, this.board, keep("moment", {}), {
      onChange: () => this.draw(),
      onTurn: ({ corner, route }) => {
        if (this.remark?.tone !== "news") this.remark = undefined;
        announce(describeMove(nameOf(session.seat(corner)), route));
      },
    });
    this.board.element.addEventListener("pointerdown", () => this.playback.hurry());
  }

  start() {
    this.session.onChange = () => {
      this.#showTossOnce();
      this.playback.follow();
    };
    this.session.onChange();
    this.session.connect(this.#signal);
  }

  get mustPass() {
    return this.session.isMyTurn && this.playback.isCurrent && this.session.state.legal[0] === PASS;
  }

  get mayMove() {
    return this.session.isMyTurn && this.playback.isCurrent && !this.mustPass;
  }

  get maySwap() {
    return this.mayMove && this.session.state.legal.some((move) => readMove(move).swap);
  }

  /** Whether the end has been reached on the board, as well as on the server. */
  get hasEnded() {
    return this.session.state.over && this.playback.isSettled;
  }

  /** A hint lasts for as long as its position is there to be played. */
  get hint() {
    const { hint } = this.#kept;
    return this.mayMove && hint?.position === this.session.state.position ? hint : undefined;
  }

  /** @param {Hint} hint */
  showHint(hint) {
    this.#kept.hint = hint;
    this.remark = undefined;
    this.draw();
  }

  /** Puts the next player's corner at the bottom. */
  turnBoard() {
    const corners = this.session.state.seats.map(({ corner }) => corner);
    this.#side.bottom = corners[(corners.indexOf(this.#side.bottom) + 1) % corners.length];
    this.draw();
  }

  /**
   * @param {string} text
   * @param {Tone} tone
   */
  say(text, tone) {
    this.remark = { text, tone };
    announce(text);
    clearTimeout(this.#remarkTimer);
    this.#remarkTimer = setTimeout(() => this.#forgetRemark(), REMARK_MS);
    this.draw();
  }

  /**
   * Waits for a request, takes in the state that it returns, and explains a refusal.
   * @param {Promise<GameState | void>} request
   * @returns {Promise<boolean>} Whether it was granted.
   */
  async attempt(request) {
    try {
      const state = await request;
      if (state) await this.session.receive(state);
      return true;
    } catch (error) {
      if (this.#signal.aborted) return false;
      this.say(explain(error), "problem");
      revealStatus();
      return false;
    }
  }

  /**
   * Whether something can be done now. What acts on the latest position waits until the board shows it.
   * @param {Action} action
   */
  may(action) {
    const isHeldBack = action === "hint" ? !this.mayMove : action === "takeback" && this.playback.isLookingBack;
    return may(this.session, action) && !isHeldBack;
  }

  /**
   * Why something cannot be done now.
   * @param {Action} action
   */
  whyNot(action) {
    const { state, holdings, mine } = this.session;
    if (may(this.session, action)) return this.#whyWait();
    const [lost] = holdings.lost ?? [];
    if (state.halt && ["move", "hint"].includes(action)) return t(`halt.${state.halt}`);
    if (state.started && !state.over && mine.length === 0) return lost ? describeLoss(state, lost) : t("miss.watching");
    const hasFinished = !state.over && mine.length > 0 && mine.every((corner) => state.places.includes(corner));
    if (hasFinished && action !== "draw") return t("miss.finished");
    const code = refusalOf(this.session, action) ?? (state.over ? "game_over" : "not_started");
    return explain(new Refused(0, { code }));
  }

  /** Why nothing can be moved on the board now. */
  whyNotNow() {
    return this.playback.isLookingBack ? this.#whyWait() : this.whyNot("move");
  }

  #whyWait() {
    return t(this.playback.isLookingBack ? "miss.lookingBack" : "miss.moment");
  }

  /** @param {Question} [question] Without one, the question that was open is closed. */
  ask(question) {
    this.question = question;
    this.draw();
  }

  /** @param {string} [text] Without one, the notice is put away. */
  notify(text) {
    this.notice = text;
    this.draw();
  }

  draw() {
    if (this.#signal.aborted) return;
    const { state, held } = this.session;
    if (!this.#side.isOwn && held.length > 0) Object.assign(this.#side, { bottom: held[0], isOwn: true });
    const colours = new Map(state.seats.map((seat) => [seat.corner, colourOf(seat)]));
    this.board.setTable({
      colours,
      bottom: this.#side.bottom,
      pegsEach: Number(state.ruleset.pegs),
      teams: state.teams,
    });
    this.board.show(sceneOf(this));
    this.#passIfForced();
    clearTimeout(this.#panelsTimer);
    // The board answers a move's tap by itself. The panels wait for that picture and for the reply, unless they are slow.
    const mustWait = this.session.pending || this.#awaitsPicture;
    if (mustWait) this.#panelsTimer = setTimeout(() => this.#signal.aborted || this.onDraw(), REPLY_MS);
    else this.onDraw();
  }

  /**
   * Who would win at once after this move, if a rival would.
   * @param {string} route
   */
  winnerAfter(route) {
    return this.session.state.losing?.find(({ move }) => move === endsOf(route))?.winner;
  }

  /**
   * Asks before a move that hands a rival the game, and says whether it did.
   * @param {string} route
   */
  isQuestioned(route) {
    if (!this.winnerAfter(route)) return false;
    this.ask({ about: "losing", route, position: this.session.state.position });
    return true;
  }

  /** @param {string} route */
  play(route) {
    this.question = this.notice = undefined;
    this.playback.hurry();
    const playing = this.session.play(route);
    if (this.session.pending) void this.#awaitPicture();
    return this.attempt(playing);
  }

  async #awaitPicture() {
    this.#awaitsPicture = true;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.#awaitsPicture = false;
    if (!this.session.pending) this.draw();
  }

  #passIfForced() {
    if (!this.mustPass || this.#passTimer) return;
    this.#passTimer = setTimeout(async () => {
      if (this.mustPass && !this.#signal.aborted) await this.attempt(this.session.send(PASS));
      this.#passTimer = 0;
      this.draw();
    }, FORCED_PASS_MS);
  }

  #showTossOnce() {
    const { id, started, toss, played, seats } = this.session.state;
    if (this.#tossSeen || !started) return;
    this.#tossSeen = true;
    if (!toss || played.length >= seats.length) return;
    rememberGame(id, { tossSeen: true });
    announce(describeToss(this.session.state));
    this.playback.holdForToss();
  }

  /**
   * @param {string} hole
   * @param {string | undefined} selected
   */
  #explainMiss(hole, selected) {
    if (!this.mayMove) return this.say(this.whyNotNow(), "answer");
    if (selected) return void this.attempt(this.session.send(`${selected}-${hole}`));
    const colour = colourName(this.session.seat(this.playback.turn ?? 0));
    const isPartners = sideOf(this.session.state.teams, this.playback.turn ?? 0).includes(
      this.playback.pegs.get(hole) ?? 0,
    );
    const miss = isPartners ? "partners" : this.playback.pegs.has(hole) ? "notYours" : "pickFirst";
    this.say(t(`miss.${miss}`, { colour }), "problem");
  }

  #noteSelection() {
    this.remark = undefined;
    // Picking a peg up again is an answer.
    if (this.question?.about === "losing") this.ask();
    else this.onSelect();
  }

  #forgetRemark() {
    if (!this.remark) return;
    this.remark = undefined;
    this.draw();
  }
}
