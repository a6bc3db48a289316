// Chromium and Firefox, each with a new profile on disk that is deleted when it closes.
import puppeteer from "puppeteer-core";
import { PATIENCE_MS } from "../until.js";
import { findChromium, findProgram } from "./find.js";

async function start(options, size, onFault) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: size, timeout: PATIENCE_MS });
  async function newTab() {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => onFault(error.stack ?? String(error)));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && onFault(message.text()));
    // A tab in the background draws nothing.
    const inFront =
      (act) =>
      async (...args) => {
        await page.bringToFront();
        return act(...args);
      };
    return {
      page,
      open: inFront((url) => page.goto(url)),
      reload: inFront(() => page.reload()),
      evaluate: (script, args) => page.evaluate(script, ...args),
      clickAt: inFront((x, y) => page.mouse.click(x, y)),
      screenshot: inFront(() => page.screenshot()),
    };
  }
  return { newTab, close: () => browser.close() };
}

export function chromium(size, onFault) {
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--accept-lang=en-GB"];
  // Chromium refuses to run as root inside its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return start({ executablePath: findChromium(), args }, size, onFault);
}

export function firefox(size, onFault) {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const extraPrefsFirefox = { "intl.accept_languages": "en-GB", "network.proxy.type": 0 };
  return start({ browser: "firefox", executablePath, extraPrefsFirefox }, size, onFault);
}
