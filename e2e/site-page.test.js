// What the static site downloads, shows and computes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { parse } from "espree";
import { LANGUAGES } from "../crates/sternhalma-server/web/js/i18n.js";
import { inPage, onSite } from "./support/app.js";
import { audit } from "./support/audit.js";
import { clockOf } from "./support/clocks.js";
import { benchInPage, callPage } from "./support/local.js";
import { BINARY } from "./support/server.js";
import { readSite, versionOf } from "./support/site.js";

const follow = (device, name) => device.page.getByRole("link", { name, exact: true }).click();

onSite("under 400 KB comes before both players have moved, in any language", async ({ host, open, context }) => {
  const phone = await open();
  await phone.press("Play");
  await phone.move("d1-e5");
  await phone.myTurn();
  const total = [...host.sent.values()].reduce((sum, size) => sum + size);
  const sizeOf = (tag) => gzipSync(host.files.get(`${versionOf(host.files)}/js/lang/${tag}.js`)).length;
  const most = total - sizeOf("en") + Math.max(...Object.keys(LANGUAGES).map(sizeOf));
  context.diagnostic(`the static site's first load: ${total} bytes in English, and at most ${most}`);
  assert.ok(total > 100_000 && most < 400_000, `${most} bytes`);
});

onSite("the search gives the native fingerprint", async ({ open }) => {
  const timeless = (line) => line.trim().replace(/\d+ nps /, "");
  const native = execFileSync(BINARY, ["bench"], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  assert.match(native, /fingerprint \w{8}/);
  assert.equal(timeless(await inPage(await open(), benchInPage)), timeless(native));
});

onSite("it says that other devices need a server, and offers nothing that needs one", async ({ open }) => {
  const phone = await open();
  await phone.sees("Inviting other devices needs a server");
  await audit(phone, "the static site's first screen");
  await follow(phone, "Play together");
  await phone.sees("Inviting other devices needs a server");
  assert.equal(await phone.page.locator("option[value=open]").count(), 0);
  await phone.start();
  await phone.move((await phone.myTurn()).legal[0]);
  await phone.openTab("Seats");
  await phone.page.locator(".seat summary").first().click();
  await phone.sees("Inviting other devices needs a server");
  assert.deepEqual(await phone.page.getByRole("tabpanel").getByRole("button").allInnerTexts(), [
    "Rename",
    "Give the seat to a computer",
  ]);
  await audit(phone, "the static site's seats");
});

onSite("undo, hints, a rematch, records, analysis and the lesson need no server", async ({ host, open }) => {
  const phone = await open();
  await phone.openRecord('[Seat4 "computer:7"]\n1. d1-e5 {My first} n1-m5');
  await phone.move("d2-e6");
  await phone.myTurn();
  await phone.press("Undo");
  await phone.page.locator('[data-hole="d2"][data-peg]').waitFor();
  await phone.press("Hint");
  await phone.page.locator(".status [data-tone=answer]").waitFor();
  assert.match(await phone.saveRecord(), /d1-e5 \{My first\}/);

  const game = phone.page.url();
  await follow(phone, "Analyse");
  await phone.page.locator(".best-moves button").first().click();
  await phone.page.waitForURL(/#\/analysis\?.*moves=/);
  await phone.page.reload();
  await phone.page.getByText("Share", { exact: false }).first().click();
  assert.equal(await phone.page.getByLabel("Link").inputValue(), phone.page.url());

  await phone.page.goto(game);
  await phone.press("Resign");
  await phone.page.locator("[data-prompt=question] .primary").click();
  await phone.press("Rematch");
  await phone.page.waitForURL((url) => url.href !== game);
  await phone.myTurn();

  await phone.page.goto(`${host.address}#/learn`);
  await phone.sees("Take a step");
  await phone.page.goto(`${host.address}#/g/abcdefghjkmn`);
  await phone.sees("That game is not on this device.");
});

onSite("a timed game does not play itself while it is closed", async ({ open }) => {
  const phone = await open();
  const game = { seats: ["human", "human"], move_seconds: 2 };
  const id = await inPage(phone, callPage, "network.js", "createGame", game);
  await phone.page.waitForTimeout(4500);
  await phone.page.reload();
  await phone.sees("0 moves");
  await inPage(phone, callPage, "router.js", "navigate", `/g/${id}`);
  await phone.isTold("ran out");
});

onSite("a move's time goes on from where it was after a reload, and after a pause", async ({ open }) => {
  const phone = await open();
  const id = await inPage(phone, callPage, "network.js", "createGame", {
    seats: ["human", "human"],
    move_seconds: 3600,
  });
  await inPage(phone, callPage, "router.js", "navigate", `/g/${id}`);
  const timer = phone.page.getByRole("timer");
  await timer.getByText(/^5[0-8]:|^59:([0-4]|5[0-6])/).waitFor();
  const left = async () => (await phone.state()).deadline - Date.now();
  await phone.page.reload();
  await timer.waitFor();
  assert.ok((await left()) <= 3_596_000);
  await phone.press("Pause");
  await phone.sees("Paused.");
  await phone.page.reload();
  await phone.press("Resume");
  await timer.waitFor();
  assert.ok((await left()) <= 3_596_000);
});

onSite("a clock runs with no server, keeps its time over a reload, and ends the game", async ({ open }) => {
  const phone = await open();
  const game = { seats: ["human", "computer:1"], first: 1, clock: { seconds: 15 } };
  const id = await inPage(phone, callPage, "network.js", "createGame", game);
  await inPage(phone, callPage, "router.js", "navigate", `/g/${id}`);
  await phone.move("d1-e5");
  await clockOf(phone, 1, "[data-low]").waitFor();
  await phone.page.reload();
  await clockOf(phone, 1, "[data-low]").waitFor();
  await phone.sees("Red ran out of time.");
});

test("the site has a manifest with its icons, and its scripts mean what their sources do", () => {
  const files = readSite();
  const { icons } = JSON.parse(files.get("manifest.webmanifest"));
  const measured = ({ src }) => `${files.get(src).readUInt32BE(16)}x${files.get(src).readUInt32BE(20)}`;
  assert.deepEqual(icons.map(measured), ["192x192", "512x512", "512x512"]);

  const withoutPlaces = (key, value) => (["start", "end", "range"].includes(key) ? undefined : value);
  const statements = (code) => parse(String(code), { ecmaVersion: "latest", sourceType: "module" }).body;
  const meaning = (tree) => JSON.stringify(tree, withoutPlaces);
  const scripts = [...files].filter(([name]) => name.includes("/js/"));
  const whole = meaning(scripts.map(([, code]) => statements(code)));
  assert.ok(scripts.length > 50);
  for (const [name] of scripts) {
    const source = new URL(`../crates/sternhalma-server/web/${name.replace(/^[^/]+\//, "")}`, import.meta.url);
    for (const statement of statements(readFileSync(source))) {
      const wanted = meaning(statement.declaration ?? statement);
      // Bundling rewrites imports.
      if (/"Import(Declaration|Expression)"/.test(wanted)) continue;
      assert.ok(whole.includes(wanted), `${name} is not its source: write the site again`);
    }
  }
});
