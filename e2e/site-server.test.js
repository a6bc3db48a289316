// A server that was built with the site, and so offers both kinds of game at one address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inPage, openApp } from "./support/app.js";
import { HOME_NETWORK_HOST, PHONE } from "./support/browser.js";
import { callPage } from "./support/local.js";
import { Server } from "./support/server.js";
import { readSite, versionOf } from "./support/site.js";
import { ONE_MOVE_FROM_WINNING } from "./support/strategy.js";

const BINARY =
  process.env.STERNHALMA_WITH_SITE ?? fileURLToPath(new URL("../target/sternhalma-with-site", import.meta.url));

function withBoth(name, run, flags = []) {
  test(name, { timeout: 600_000 }, async (context) => {
    const server = await Server.for(context, flags, undefined, BINARY);
    async function open(origin = server.origin) {
      const device = await openApp(context, origin, PHONE);
      await device.page.goto("/");
      return device;
    }
    await run({ server, open });
  });
}

withBoth("a game on one screen goes on without the server, which has the others", async ({ server, open }) => {
  const [phone, guest] = [await open(), await open()];
  await phone.page.getByRole("link", { name: "Invite friends" }).click();
  await phone.start();
  await guest.join(`/g/${phone.gameId}`, "Mei");
  assert.ok((await server.state(phone.gameId)).started);

  await phone.page.goto("/");
  await phone.sees("Ready to play with no network.");
  await phone.page.locator(".games a", { hasText: "Mei" }).waitFor();
  await phone.press("Play");
  await phone.move("d1-e5");
  await assert.rejects(server.state(phone.gameId), /404/);

  await server.kill();
  await phone.page.reload();
  await phone.move("d2-e6");
  await phone.myTurn();
  await phone.page.locator(".brand").click();
  await phone.page.locator(".games a", { hasText: "Your turn" }).click();
  const { played, id } = await phone.myTurn();

  await server.start();
  await phone.openTab("Seats");
  await phone.press("Continue on the server");
  await phone.page.waitForURL((url) => !url.href.includes(id));
  assert.deepEqual((await server.state(phone.gameId)).played, played);
  await phone.move("d3-e7");
});

withBoth(
  "on a home network, which allows no service worker, an open page goes on too",
  async ({ server, open }) => {
    const phone = await open(`http://${HOME_NETWORK_HOST}:${server.port}`);
    const last = Object.keys(JSON.parse(readSite().get(`${versionOf(readSite())}/files.json`))).at(-1);
    await phone.page.waitForEvent("requestfinished", (it) => it.resourceType() === "fetch" && it.url().endsWith(last));
    await server.kill();
    const game = { seats: ["human", "computer:5", "computer:5"], first: 1 };
    await inPage(
      phone,
      callPage,
      "router.js",
      "navigate",
      `/g/${await inPage(phone, callPage, "network.js", "createGame", game)}`,
    );
    await phone.move("d1-e5");
    await phone.myTurn();
    await phone.press("Hint");
    await phone.page.locator(".status [data-tone=answer]").waitFor();
  },
  ["--lan"],
);

/** Runs in the page: each request's reply from one transport, without what differs from game to game. */
async function converse(name, requests) {
  const transport = (await import(new URL("transport.js", document.querySelector("script[type=module]").src).href))[
    name
  ];
  const replies = [];
  let game;
  for (const [method, path, content] of requests) {
    const headers = new Headers(game && { Authorization: `Bearer ${game.token}` });
    const body = typeof content === "object" ? JSON.stringify(content) : content;
    const response = await transport(`/api/${path.replace("GAME", `games/${game?.id}`)}`, { method, headers, body });
    const text = await response.text();
    if (response.status === 201) game = JSON.parse(text);
    const varying = /"(id|token|rematch)":"\w+"|"(updated|at)":\d+/g;
    replies.push([method, path, response.status, text.replace(varying, "")]);
  }
  return replies;
}

withBoth("the browser and the server give the same replies", async ({ open }) => {
  const line = { moves: ["d1-e5", "n1-m5"] };
  const requests = [
    ["POST", "games", { seats: ["human", "human", "human", "human", "human"] }],
    ["POST", "games", { seats: ["human", "human"], first: 1, names: ["Ada", "Mei"], hints: true }],
    ["POST", "GAME/moves", { move: "d1-h5", ply: 0 }],
    ["POST", "GAME/moves", { move: "d1-e5", ply: 0 }],
    ["POST", "GAME/moves", { move: "n1-m5", ply: 0 }],
    ["POST", "GAME/seats/4/name", { name: "Bo" }],
    ["POST", "GAME/seats/2/name", { name: "Bo" }],
    ["POST", "GAME/seats/1/computer", { level: 2 }],
    ["POST", "GAME/seats/1/reclaim", {}],
    ["POST", "GAME/pace", { pace_ms: 5001 }],
    ["POST", "GAME/pace", { pace_ms: 10 }],
    ["POST", "GAME/pause", { paused: true }],
    ["POST", "GAME/pause", { paused: false }],
    ["POST", "GAME/chat", { text: "Hello" }],
    ["POST", "GAME/hint", {}],
    ["GET", "GAME/you"],
    ["GET", "GAME/history?from=0"],
    ["GET", "GAME/review"],
    ["POST", "GAME/offers/answer", { offer: 1, accept: true }],
    ["POST", "GAME/offers", { kind: "takeback" }],
    ["POST", "GAME/resign", { corner: 4 }],
    ["GET", "GAME/record"],
    ["POST", "GAME/offers", { kind: "rematch" }],
    ["POST", "records", "1. d1-h5"],
    ["POST", "records?pace_ms=0", `[Position "${ONE_MOVE_FROM_WINNING}"]\n1. m5-n1 {Home}`],
    ["GET", "GAME"],
    ["GET", "GAME/history?from=0"],
    ["POST", "lines", line],
    ["POST", "judgements", line],
    ["POST", "analysis", { line, effort: 1 }],
    ["POST", "trees", "1. d1-e5 n1-m5?! {Slow} (1... n4-m9)"],
    ["POST", "trees?game=2", "1. d1-e5"],
    ["POST", "trees/record", { moves: [{ route: "d1-e5" }, { route: "d2-e6", comment: "Or this" }] }],
    ["POST", "puzzles/17/hints", { moves: ["l5-n4"] }],
    ["GET", "puzzles"],
    ["GET", "puzzles/0"],
    ["GET", "puzzles/7"],
    ["POST", "puzzles/7/attempts", { moves: [] }],
  ];
  const phone = await open();
  const served = await inPage(phone, converse, "server", requests);
  assert.ok(served.filter(([, , status]) => status < 300).length > 20);
  assert.deepEqual(await inPage(phone, converse, "local", requests), served);
});
