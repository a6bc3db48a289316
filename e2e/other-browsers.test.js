// The page from a server, in each family of browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./support/server.js";
import { greedyMove } from "./support/strategy.js";
import { BROWSERS, openTab } from "./support/tab.js";
import { until } from "./support/until.js";

const hole = (name) => `[data-hole="${name}"]`;

/** Makes a move by two presses, and returns where the peg went. */
async function move(tab, server, id) {
  const state = await server.nextChoice(id);
  const text = greedyMove(state);
  const [from, to] = text.split(/[-=]/);
  await tab.click(`${hole(from)}[data-movable]`);
  await tab.click(`${hole(to)}[data-target]`);
  await until(`${text} to be played`, async () => (await server.state(id)).played[state.played.length] === text);
  return to;
}

for (const name of BROWSERS) {
  test(`${name} plays a game through a reload and a restart of the server`, { timeout: 600_000 }, async (context) => {
    const server = await Server.for(context);
    const tab = await openTab(context, name);
    await tab.open(server.origin);
    await tab.click("button", "Play");
    const id = await tab.until("a game's address", () => /\/g\/([\w-]+)/.exec(location.href)?.[1]);
    assert.equal(await tab.evaluate(() => document.getElementById("too-old").hidden), true);

    const first = await move(tab, server, id);
    await tab.reload();
    await tab.sees(`${hole(first)}[data-peg]`);
    await move(tab, server, id);

    await server.kill();
    await tab.until("the loss to show", () => !document.querySelector("[data-connection=live]"));
    await server.start();
    await tab.sees("[data-connection=live]");
    const last = await move(tab, server, id);

    const second = await tab.another();
    await second.open(`${server.origin}/g/${id}`);
    await second.sees(`${hole(last)}[data-peg]`);
    await move(second, server, id);

    await tab.open(`${server.origin}/new`);
    await tab.sees("fieldset");
    const gaps = await tab.evaluate(() =>
      [...document.querySelectorAll("fieldset")]
        .filter((set) => set.getClientRects().length > 0)
        .map((set) => {
          const bottoms = [...set.children].map((child) => child.getBoundingClientRect().bottom);
          return set.getBoundingClientRect().bottom - Math.max(...bottoms);
        }),
    );
    assert.ok(Math.max(...gaps) < 1, `the fieldsets end in gaps of ${gaps} pixels`);
  });
}
