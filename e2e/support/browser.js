// Opens Chromium as a person's device, and fails the test on any fault that the page reports.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { Device } from "./device.js";
import { findHeadlessShell } from "./drivers/find.js";
import { PATIENCE_MS } from "./until.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** The desktop at 200%. */
export const ZOOMED = { viewport: { width: 640, height: 400 } };

/** A name for the test's own server that the browser does not trust, as on a home network. */
export const HOME_NETWORK_HOST = "laptop.lan";

export function launch(executablePath = findHeadlessShell()) {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

/** Computers pause so that people can follow them. Tests need not wait for that. */
function skipCourtesyPauses() {
  const send = window.fetch;
  window.fetch = (path, options) => {
    const body = path === "/api/games" ? JSON.stringify({ ...JSON.parse(options.body), pace_ms: 0 }) : options?.body;
    return send(path, { ...options, body });
  };
}

/** Sound costs a thread, and only one test listens. */
function mute() {
  if (location.protocol === "http:") localStorage["sternhalma.preferences"] ??= JSON.stringify({ muted: true });
}

/** The line above the board changes by itself, sooner than a busy machine may look. */
function keepStatusLines() {
  window.statusLines = [];
  new MutationObserver(() => {
    const line = document.querySelector(".status .detail")?.textContent;
    if (line && line !== window.statusLines.at(-1)) window.statusLines.push(line);
  }).observe(document, { childList: true, subtree: true });
}

/** The page's guard stops a click before it reaches the document. */
function noteMisses() {
  addEventListener("pointerdown", () => (window.hasMissed = true), true);
  document.addEventListener(
    "click",
    ({ target }) => (window.hasMissed &&= !target.closest("button, [role=button]")),
    true,
  );
}

/** Each device has its own storage and its own connections, like a separate browser. */
export async function openDevice(test, browser, server, { origin = server.origin, ...options } = PHONE) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", baseURL: origin, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(skipCourtesyPauses);
  await context.addInitScript(mute);
  await context.addInitScript(keepStatusLines);
  await context.addInitScript(noteMisses);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(`a request to ${request.url()}`));
  test.after(async () => {
    await context.close();
    // Thrown here, a fault would skip the hooks that stop the server and the other devices.
    test.after(() => assert.deepEqual(faults, []));
  });
  return new Device(page, server, Boolean(options.hasTouch));
}
