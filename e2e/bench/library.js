// How long the library and the first screen take with 5,000 games in the browser.
import { PHONE, launch } from "../support/browser.js";
import { findChromium } from "../support/drivers/find.js";
import { backupOf } from "../support/library.js";
import { loadBackup } from "../support/memory.js";
import { FileHost } from "../support/site.js";

const GAMES = 5000;
const RUNS = 5;

/** Runs in the page: the time from a press until a frame has shown its result. */
async function timePress([target, ready, text]) {
  const start = performance.now();
  const element = document.querySelector(target);
  if (text) Object.assign(element, { value: text }).dispatchEvent(new Event("input"));
  else element.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(ready));
  return Math.round(performance.now() - start);
}

const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];

const host = await FileHost.for({ after() {} });
const browser = await launch(findChromium());
const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
page.setDefaultTimeout(600_000);
await page.goto(host.address);
const [backup, start] = [backupOf(GAMES), Date.now()];
await loadBackup({ page }, backup);
await page.getByText("The backup is loaded.").waitFor();
console.log(`importing ${GAMES} games: ${Date.now() - start} ms`);

const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
const threadTime = async () =>
  (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;

/** The time on the clock, and the processor's time on the page's thread, which a busy machine changes less. */
async function measure(step) {
  const before = await threadTime();
  return [await page.evaluate(timePress, step), Math.round((await threadTime()) - before)];
}

function report(name, runs) {
  const [clock, thread] = [0, 1].map((column) => median(runs.map((run) => run[column])));
  console.log(`${name}: ${clock} ms, with ${thread} ms on the page's thread`);
}

const OPEN = ["a[href$=library]", ".count[aria-busy=false]"];
const HOME = [".brand", ".games a"];
report("opening the library for the first time", [await measure(OPEN)]);
const steps = {
  "the first screen": HOME,
  "opening the library": OPEN,
  "the next page": [".pager button:last-child", ".shelf li"],
  "a search": ["[type=search]", ".shelf li", "game 17"],
};
const times = Object.fromEntries(Object.keys(steps).map((name) => [name, []]));
for (let run = 0; run < RUNS; run++) {
  for (const [name, step] of Object.entries(steps)) times[name].push(await measure(step));
}
for (const [name, each] of Object.entries(times)) report(name, each);
await browser.close();
host.stop();
