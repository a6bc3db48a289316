// One way to drive Chromium, Firefox and WebKit, so that a test runs in all three.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { chromium, firefox } from "./drivers/puppeteer.js";
import { webkit } from "./drivers/webkit.js";
import { until } from "./until.js";

const DRIVERS = { chromium, firefox, webkit };
export const BROWSERS = Object.keys(DRIVERS);

/** WebKit's window can be no narrower than 447 pixels. */
const NARROW = { width: 450, height: 800 };

/** Runs in the page: the middle of the first match that a person could press now. */
async function pressable(selector, text) {
  // The page disables a control that has taken another's place before it next paints.
  await Promise.race([new Promise(requestAnimationFrame), new Promise((resolve) => setTimeout(resolve, 1000))]);
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(":disabled, [aria-disabled=true]") || !element.textContent.includes(text)) continue;
    if (element.getClientRects().length === 0) continue;
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (!element.contains(document.elementFromPoint(...point))) continue;
    window.hasMissed = false;
    // The board takes a press that is only near a hole.
    addEventListener("pointerup", () => (window.hasMissed = !element.dataset.hole), { once: true, capture: true });
    element.addEventListener("click", () => (window.hasMissed = false), { once: true, capture: true });
    return point;
  }
}

class Tab {
  #browser;
  #driver;

  constructor(browser, driver) {
    this.#browser = browser;
    this.#driver = driver;
    /** Puppeteer's page, for what only Chromium or Firefox can do. */
    this.page = driver.page;
  }

  async open(url) {
    await this.#driver.open(url);
  }

  async reload() {
    await this.#driver.reload();
  }

  /** Runs a function in the page, and awaits it. Its arguments and its result must be JSON. */
  async evaluate(script, ...args) {
    return (await this.#driver.evaluate(script, args)) ?? undefined;
  }

  /** Waits for a function in the page to return something truthy. It may throw meanwhile, as when a page is loading. */
  async until(what, script, ...args) {
    let failure;
    const check = () => this.evaluate(script, ...args).catch((error) => void (failure = error));
    return until(what, check).catch(async (error) => {
      const words = await this.evaluate(() => document.body.innerText).catch(String);
      throw new Error(`${error.message}, and the page says:\n${words}`, { cause: failure });
    });
  }

  /** Waits for an element that is laid out and holds `text`. */
  async sees(selector, text = "") {
    const isShown = (selector, text) =>
      [...document.querySelectorAll(selector)].some(
        (element) => element.getClientRects().length > 0 && (element.innerText ?? element.textContent).includes(text),
      );
    await this.until(`${selector} ${text}`, isShown, selector, text);
  }

  /**
   * Waits for an element that holds `text`, is enabled and is not covered, and presses it with the mouse. One that
   * moves just then is pressed again.
   */
  async click(selector, text = "") {
    do await this.#driver.clickAt(...(await this.until(`${selector} ${text} to press`, pressable, selector, text)));
    while (await this.evaluate(() => window.hasMissed).catch(() => false));
  }

  /** Writes a PNG file. */
  async screenshot(path) {
    writeFileSync(path, await this.#driver.screenshot());
  }

  /** Another tab, with the same storage and service workers. */
  async another() {
    return new Tab(this.#browser, await this.#browser.newTab());
  }

  /** Closes the whole browser. The end of the test does that too. */
  close() {
    return (this.#browser.closed ??= this.#browser.close());
  }
}

/** Starts one of `BROWSERS` with a new profile. An uncaught error or a breach of the page's policy fails the test. */
export async function openTab(test, name, size = NARROW) {
  const faults = [];
  const browser = await DRIVERS[name](size, (fault) => faults.push(fault));
  test.after(async () => {
    await (browser.closed ??= browser.close());
    // Thrown here, a fault would skip the hooks that stop everything else.
    test.after(() => assert.deepEqual(faults, []));
  });
  return new Tab(browser, await browser.newTab());
}
