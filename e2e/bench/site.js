// How fast the static site searches, whether it holds up the page, and how much memory it takes: npm run bench.
// It needs Linux, a release build, and the site in target/site. It exits with status 1 if a figure misses its limit.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHONE, launch } from "../support/browser.js";
import { findChromium } from "../support/drivers/find.js";
import { benchInPage, callGame, callPage } from "../support/local.js";
import { FileHost } from "../support/site.js";
import { until } from "../support/until.js";
import { report } from "./report.js";

const BINARY = process.env.STERNHALMA ?? fileURLToPath(new URL("../../target/release/sternhalma", import.meta.url));
const ROUNDS = 9;
const SLOWING = 4;
const MOVES = 12;

const host = await FileHost.for({ after() {} });
const browser = await launch(findChromium());
const call = (page, script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`);

async function visit() {
  const page = await (await browser.newContext({ ...PHONE, locale: "en-GB" })).newPage();
  await page.goto(host.address);
  await page.getByText("Ready to play with no network.").waitFor();
  return page;
}

async function speed() {
  const page = await visit();
  const read = (line) => ({ speed: Number(/(\d+) nps/.exec(line)[1]), fingerprint: line.trim().split(" ").at(-1) });
  const rounds = [];
  // By turns, so that the machine's noise falls on both alike.
  while (rounds.length < ROUNDS) {
    const native = read(execFileSync(BINARY, ["bench"], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }));
    rounds.push({ native, module: read(await call(page, benchInPage)) });
  }
  const [{ native, module }] = rounds;
  report(`fingerprint ${module.fingerprint}, native ${native.fingerprint}`, module.fingerprint === native.fingerprint);
  const ratios = rounds.map(({ native, module }) => module.speed / native.speed).sort((a, b) => a - b);
  const [least, median, most] = [0, ROUNDS >> 1, ROUNDS - 1].map((index) => ratios[index].toFixed(2));
  report(`speed against native: median ${median} of ${ROUNDS} runs (${least} to ${most})`, median >= 0.5);
  await page.context().close();
}

/** The largest of the browser's processes for pages: all that is its own, and its share of the rest. */
async function megabytes() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const size = ({ id }) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]) / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(size));
}

async function thinking(players) {
  const page = await visit();
  const id = await call(page, callPage, "network.js", "createGame", { seats: Array(players).fill("computer:8") });
  await call(page, callPage, "router.js", "navigate", `/g/${id}`);
  await page.getByRole("tab", { name: "Moves" }).click();
  await page.locator(".move-list li").first().waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) => (window.longest = Math.max(window.longest, ...list.getEntries().map((it) => it.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  let memory = 0;
  for (let ply = 2; ply <= MOVES; ply++) {
    await page.waitForTimeout(1000);
    await until("a move", async () => (await call(page, callGame, "state")).played.length >= ply);
    memory = Math.max(memory, await megabytes());
  }
  const longest = await page.evaluate(() => window.longest);
  const task = longest > 0 ? `${longest} ms` : "under 50 ms";
  report(`${players} of level 8, slowed ${SLOWING} times: the longest task took ${task}`, longest <= 100);

  await call(page, callGame, "startReview");
  await until("the review", async () => {
    memory = Math.max(memory, await megabytes());
    return (await call(page, callGame, "review")).status !== "running";
  });
  report(`${players} of level 8, and a review beside them: the tab took ${memory.toFixed(0)} MB`, memory < 200);
  await page.context().close();
}

try {
  await speed();
  for (const players of [2, 6]) await thinking(players);
} finally {
  await browser.close();
  host.stop();
}
