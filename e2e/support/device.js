// What a person does with the page, and what they can see of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pegsOf } from "../../crates/sternhalma-server/web/js/board/geometry.js";
import { until } from "./until.js";

/** Playwright finds a string in any case, and so would take "your games" in a sentence for the heading. */
const withCase = (text) =>
  typeof text === "string" ? new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+")) : text;

export class Device {
  #server;
  #touch;

  constructor(page, server, touch) {
    this.page = page;
    this.#server = server;
    this.#touch = touch;
  }

  get gameId() {
    return /\/g\/([\w-]+)/.exec(this.page.url())?.[1];
  }

  async state() {
    return this.#server.state(await until("a game's address", () => this.gameId));
  }

  hole(name) {
    return this.page.locator(`[data-hole="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A button that moves just as it is pressed ignores that, and is pressed again, as a person would. */
  async press(name, options) {
    do await this.button(name).click(options);
    while (await this.page.evaluate(() => window.hasMissed).catch(() => false));
  }

  /** Whether there is a button of that name that can be pressed. */
  async offers(name) {
    await this.isSteady();
    return (await this.page.getByRole("button", { name, exact: true, disabled: false }).count()) > 0;
  }

  /** Waits until no control is disabled for having just taken another's place. */
  isSteady() {
    const check = () => new Promise(requestAnimationFrame).then(() => !document.querySelector("[data-guarded]"));
    return until("the controls to be enabled", () => this.page.evaluate(check));
  }

  async openRecord(content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open a record");
    await (await chooser).setFiles({ name: "game.halma", mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Saves the game's record, and returns its text. */
  async saveRecord() {
    await this.openTab("More");
    const save = this.page.getByRole("tabpanel").getByRole("button", { name: "Save record" });
    const [download] = await Promise.all([this.page.waitForEvent("download"), save.click()]);
    assert.match(download.suggestedFilename(), /\.halma$/);
    return readFileSync(await download.path(), "utf8");
  }

  openTab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Waits until the words are on the screen. What is only announced does not count. */
  sees(text) {
    return this.page.locator("main").getByText(withCase(text)).filter({ visible: true }).first().waitFor();
  }

  /** Waits until the words have been above the board, however briefly, since this was last asked. */
  isTold(text) {
    const take = (text) => {
      const index = window.statusLines.findIndex((line) => line.includes(text));
      return window.statusLines.splice(0, index + 1).length;
    };
    return until(`"${text}" above the board`, () => this.page.evaluate(take, text));
  }

  hears(text) {
    return this.page.locator("#announcements").getByText(text).first().waitFor({ state: "attached" });
  }

  async visit(path) {
    await this.page.goto(path);
    await this.seesBoard();
  }

  seesBoard() {
    return this.hole("i5").waitFor();
  }

  /** Opens a game that a script created, as if this browser had created it. */
  async host({ id, token }) {
    const remember = ([key, saved]) => localStorage.getItem(key) ?? localStorage.setItem(key, JSON.stringify(saved));
    await this.page.addInitScript(remember, [`sternhalma.game.${id}`, { tokens: [token], visited: 1 }]);
    await this.visit(`/g/${id}`);
  }

  async join(link, name) {
    await this.visit(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.page.getByRole("button", { name: /^Join as/ }).click();
    await this.page.locator(".players li", { hasText: name }).getByText("You", { exact: true }).waitFor();
  }

  async start() {
    await this.press("Start the game");
    await this.seesBoard();
  }

  /** Where on the screen a hole is, and how far apart holes are. */
  centre(name) {
    return this.page.evaluate((name) => {
      const hole = document.querySelector(`[data-hole="${name}"]`);
      hole.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = hole.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, unit: width };
    }, name);
  }

  /** Taps the screen, so that anything lying over the board would get the tap instead. Misses are in holes' widths. */
  async tap(name, { right = 0, down = 0 } = {}) {
    const { x, y, unit } = await this.centre(name);
    const point = [x + right * unit, y + down * unit];
    await (this.#touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** Returns a way to send the screen raw touches: an event's type, and every finger that it concerns. */
  async fingers() {
    const screen = await this.page.context().newCDPSession(this.page);
    return (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y, id }) => ({ x, y, id })) });
  }

  /** Waits until the server has just these moves. */
  hasPlayed(moves) {
    return until(`${moves} to be played`, async () => String((await this.state()).played) === moves);
  }

  /** Waits until this device may move in the server's present position, and returns that state. */
  async myTurn() {
    return until("this device's turn", async () => {
      const state = await this.state();
      try {
        return (await this.mayMove()) && (await this.shows(state.position)) && state;
      } catch (error) {
        // A page loads itself again if a restart of the server has cut off one of its parts.
        if (error.message.includes("context was destroyed")) return false;
        throw error;
      }
    });
  }

  mayMove() {
    return this.page.evaluate(() => document.querySelector("[data-mine]") !== null);
  }

  /** Makes a move by two taps, and waits until the server has it. */
  async move(text) {
    const { played } = await this.myTurn();
    const [from, to] = text.split(/[-=]/);
    await this.tap(from);
    await this.tap(to);
    await until(`${text} to be played`, async () => (await this.state()).played[played.length] === text);
  }

  holesWith(attribute) {
    const read = (attribute) =>
      [...document.querySelectorAll(`[data-hole][${attribute}]`)].map((hole) => [
        hole.dataset.hole,
        hole.getAttribute(attribute),
      ]);
    return this.page.evaluate(read, attribute);
  }

  async targets() {
    return (await this.holesWith("data-target")).map(([hole]) => hole);
  }

  async shows(position) {
    return String(await this.holesWith("data-peg")) === String([...pegsOf(position)]);
  }

  /** Waits until the board shows the server's position. */
  catchesUp() {
    return until("the board to catch up", async () => this.shows((await this.state()).position));
  }
}
