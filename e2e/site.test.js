// The static site in each browser: playing, with its host and without, and a new version.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  becomesOffline,
  callGame,
  callPage,
  playMove,
  settled,
  shows,
  startGame,
  stateOf,
  tapMove,
} from "./support/local.js";
import { FileHost, nextVersion, versionOf } from "./support/site.js";
import { BROWSERS, openTab } from "./support/tab.js";
import { until } from "./support/until.js";

function visit(name, browsers, run) {
  for (const browser of browsers) {
    test(`${name}, in ${browser}`, { timeout: 900_000 }, async (context) => {
      const host = await FileHost.for(context);
      const tab = await openTab(context, browser);
      await tab.open(host.address);
      await run(tab, host);
    });
  }
}

visit("a game is played and reloaded under a path of a host of files", BROWSERS, async (tab, host) => {
  await tab.click("button", "Play");
  await playMove(tab);
  const before = await playMove(tab);
  assert.ok(before.played.length >= 4);
  assert.equal(await tab.evaluate(() => location.href), `${host.address}#/g/${before.id}`);

  await tab.reload();
  assert.deepEqual((await settled(tab)).played, before.played);
  await playMove(tab);
  await tab.click(".brand");
  await tab.sees(".games", "Your turn");
});

describe("with a service worker", () => {
  const browsers = ["chromium", "firefox"];

  visit("with the host gone, six play to a winner, review it and solve a puzzle", browsers, async (tab, host) => {
    await tab.sees(".keeping", "Ready to play with no network.");
    await becomesOffline(tab);
    host.stop();
    await tab.evaluate(() => void (window.isOld = true));
    await tab.reload();
    await tab.until("the page to load again", () => !window.isOld);

    await startGame(tab, { seats: ["human", ...Array(5).fill("computer:4")] });
    let state = await playMove(tab);
    for (let moves = 1; moves < 4; moves++) state = await playMove(tab);
    await tab.evaluate(callGame, "giveToComputer", 1, 4);
    for (let ply = 0; !state.over; ply = state.played.length) {
      await until("another move", async () => (state = await stateOf(tab)).played.length > ply || state.over);
    }
    assert.ok(state.winner);

    await tab.click("a", "Review");
    await tab.until("the review to open", () => location.href.includes("/review"));
    for (let judged = 0; judged < state.played.length;) {
      const report = () => tab.evaluate(callGame, "review").then(({ moves }) => moves.length > judged && moves.length);
      judged = await until("the review to go on", report);
    }
    await tab.sees("table", "%");

    const { solution } = await tab.evaluate(callPage, "network.js", "fetchPuzzle", 1);
    await tab.click(".brand");
    await tab.click("a", "Puzzles");
    await tab.click('a[href="#/puzzles/1"]');
    for (const route of solution) await tapMove(tab, route);
    await tab.sees("main", "Solved!");
  });

  visit("a new version waits for the first screen, and nothing is lost or mixed", browsers, async (tab, host) => {
    const versions = () => tab.evaluate(() => [...new Set(document.head.innerHTML.match(/app-\w+/g))]);
    const update = () => tab.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    const isWaiting = () => tab.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    const old = versionOf(host.files);
    await becomesOffline(tab);
    await tab.evaluate(async () => void (await caches.open("another site's")));
    const id = await startGame(tab, { seats: ["human", "computer:2"] });
    await playMove(tab);

    const next = nextVersion(host.files, "Your turn", "Over to you");
    // In the middle of an upload, some hosts answer for a missing file with the first page.
    host.files = new Map(next).set(`${versionOf(next)}/wasm/play.wasm`, next.get("index.html"));
    await update();
    await until("the update to begin", () => host.sent.has(`${versionOf(next)}/wasm/play.wasm`));
    await tab.until("the update to end", async () => !(await navigator.serviceWorker.ready).installing);
    assert.equal(await isWaiting(), false);

    host.files = next;
    await update();
    await until("the update", isWaiting);
    await tab.evaluate(() => void (window.isOld = true));
    await playMove(tab);
    // The host no longer has the files that these load for the first time.
    await tab.click("button", "Hint");
    await tab.sees(".status [data-tone=answer]");
    await tab.evaluate(callPage, "router.js", "navigate", `/g/${id}/review`);
    await tab.click("a", "The game");
    const before = await playMove(tab);
    await tab.sees(".status", "Your turn");
    assert.deepEqual([await tab.evaluate(() => window.isOld), await versions()], [true, [old]]);

    await tab.click(".brand");
    await tab.sees(".games", "Over to you");
    await tab.click(".games a");
    assert.deepEqual((await settled(tab)).played, before.played);
    await playMove(tab);
    assert.deepEqual(await versions(), [versionOf(host.files)]);
    const isTidy = async (old) => !String(await caches.keys()).includes(old) && caches.has("another site's");
    await tab.until("only the old version's cache to go", isTidy, old);
  });

  visit("two tabs on one game neither lose nor double a move", browsers, async (tab) => {
    await startGame(tab, { seats: ["human", "computer:2"] });
    const other = await tab.another();
    await other.open(await tab.evaluate(() => location.href));
    await other.sees(".status");
    for (let round = 0; round < 6; round++) {
      const { legal, played, version } = await settled(other);
      const moves = [legal[0], legal.at(-1)].map((move) => ({ move, ply: played.length, version }));
      const replies = await Promise.all([tab, other].map((it, index) => it.evaluate(callGame, "move", moves[index])));
      const made = moves.filter((_, index) => !replies[index].refused);
      assert.equal(made.length, 1, JSON.stringify(replies.map(({ refused }) => refused)));
      await until("the computer's reply", async () => (await stateOf(other)).played.length > played.length + 1);
      const after = await settled(other);
      assert.deepEqual(after.played.slice(0, -1), [...played, made[0].move]);
      await until("the first tab to follow", () => shows(tab, after));
    }
  });
});
