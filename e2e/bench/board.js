// How quickly the board answers a tap, and how smoothly it animates a chain, on a slow phone: npm run bench:board.
// It needs a build of the program. It exits with status 1 if a figure misses its limit.
import { TALL_PHONE, launch, openDevice } from "../support/browser.js";
import { findChromium } from "../support/drivers/find.js";
import { Server } from "../support/server.js";
import { greedyMove } from "../support/strategy.js";
import { report } from "./report.js";

const SLOWING = 4;
const ROUNDS_BEFORE = 12;
const MOVES = 20;
/** The browser reports no event that is answered sooner than this. */
const SHORTEST_MS = 16;

const lifetime = { after() {} };
const server = await Server.for(lifetime);
const browser = await launch(findChromium());

/** Runs in the page. An event's duration is from the touch to the next picture on the screen. */
function record(durationThreshold) {
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries().filter((entry) => entry.interactionId)) {
      window.taps.set(interactionId, Math.max(duration, window.taps.get(interactionId) ?? 0));
    }
  }).observe({ type: "event", durationThreshold });

  const flying = document.getElementsByClassName("flying");
  window.watchFlight = () => {
    const times = [];
    window.flight = new Promise((resolve) => {
      requestAnimationFrame(function note(time) {
        if (flying.length > 0 || times.length > 0) times.push(time);
        if (flying.length === 0 && times.length > 0) resolve(times);
        else requestAnimationFrame(note);
      });
    });
  };
}

async function measure(players) {
  const game = await server.create({ seats: Array(players).fill("human") });
  for (let ply = 0; ply < ROUNDS_BEFORE * players; ply++)
    await server.move(game, greedyMove(await server.state(game.id)));
  const screen = { ...TALL_PHONE, deviceScaleFactor: 2, reducedMotion: "no-preference" };
  const phone = await openDevice(lifetime, browser, server, screen);
  const { page } = phone;
  await phone.host(game);
  await phone.press("Mute sounds");
  await page.waitForTimeout(1000);
  await page.evaluate(record, SHORTEST_MS);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWING });

  const chains = [];
  for (let move = 0; move < MOVES; move++) {
    const state = await phone.myTurn();
    const route = state.routes[state.legal.indexOf(greedyMove(state))].split("-");
    await phone.tap(route[0]);
    await page.waitForTimeout(400);
    await page.evaluate(() => window.watchFlight());
    await phone.tap(route.at(-1));
    const times = await page.evaluate(() => window.flight);
    if (route.length > 2) chains.push({ frames: times.length - 1, seconds: (times.at(-1) - times[0]) / 1000 });
    await page.waitForTimeout(600);
  }

  const noted = await page.evaluate(() => [...window.taps.values()]);
  const taps = [...Array(Math.max(2 * MOVES - noted.length, 0)).fill(SHORTEST_MS), ...noted].sort((a, b) => a - b);
  const [median, most, slowest] = [0.5, 0.95, 1].map((share) => taps[Math.ceil(share * taps.length) - 1]);
  const title = `${players} players, slowed ${SLOWING} times:`;
  report(`${title} ${taps.length} taps, median ${median} ms, 95% within ${most}, slowest ${slowest}`, most <= 100);
  const total = (part) => chains.reduce((sum, chain) => sum + chain[part], 0);
  const rate = total("frames") / total("seconds");
  report(`${title} ${chains.length} chains at ${rate.toFixed(1)} frames a second`, rate >= 50);
  await page.context().close();
}

try {
  for (const players of [2, 6]) await measure(players);
} finally {
  await browser.close();
  await server.remove();
}
