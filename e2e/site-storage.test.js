// The games that a browser keeps: when a move is stored, storage that fails, and backups.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inPage, onSite } from "./support/app.js";
import { audit } from "./support/audit.js";
import { callGame, callPage } from "./support/local.js";
import { loadBackup, saveBackup } from "./support/memory.js";
import { until } from "./support/until.js";

const SAMPLE = readFileSync(new URL("samples/backup-1.json", import.meta.url), "utf8");

async function startTwo(device) {
  const game = { seats: ["human", "human"], first: 1 };
  const id = await inPage(device, callPage, "network.js", "createGame", game);
  await inPage(device, callPage, "router.js", "navigate", `/g/${id}`);
  return id;
}

const goHome = (device) => device.page.locator(".brand").click();

const movesIn = (backup) =>
  JSON.parse(backup)
    .games.map(({ table }) => table.moves)
    .sort();

onSite("a move is not shown until it is stored", async ({ open }) => {
  const phone = await open();
  await startTwo(phone);
  const { position } = await phone.myTurn();
  await phone.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // A transaction stays open for as long as it is asked for more.
    IDBObjectStore.prototype.put = function (entry) {
      const hold = () => (this.count().onsuccess = () => window.isReleased || hold());
      window.isHeld = Boolean(hold());
      return put.call(this, entry);
    };
  });
  await phone.tap("d1");
  await phone.tap("e5");
  await phone.page.waitForFunction(() => window.isHeld);
  await phone.page.waitForTimeout(300);
  assert.ok(await phone.shows(position));
  await phone.page.evaluate(() => (window.isReleased = true));
  await phone.page.locator('[data-hole="e5"][data-peg]').waitFor();
});

function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry) {
    if (window.hasRoom) return put.call(this, entry);
    throw new DOMException("no room", "QuotaExceededError");
  };
}

onSite("with full storage play goes on, and is stored once there is room", async ({ open }) => {
  const phone = await open();
  await startTwo(phone);
  await phone.move("d1-e5");
  await phone.page.evaluate(fillStorage);
  await phone.move("n1-m5");
  await phone.sees("This device’s storage is full");
  await audit(phone, "a game that is not stored");
  await phone.move("d2-e6");
  assert.match(await phone.saveRecord(), /d1-e5 n1-m5\s+2\. d2-e6/);
  await goHome(phone);
  await phone.sees("Some games could not be stored");
  await phone.page.locator(".games a").click();
  await phone.sees("This device’s storage is full");

  await phone.page.evaluate(() => (window.hasRoom = true));
  await phone.page.locator("[data-prompt=unsaved]").waitFor({ state: "hidden" });
  await phone.page.reload();
  assert.equal((await phone.myTurn()).played.length, 3);
});

onSite("moves that could not be stored are kept beside another tab's", async ({ open }) => {
  const phone = await open();
  const id = await startTwo(phone);
  await phone.page.evaluate(fillStorage);
  await phone.move("d1-e5");
  const other = { page: await phone.page.context().newPage() };
  await other.page.goto(phone.page.url());
  await inPage(other, callGame, "move", { move: "d2-e6", ply: 0 });
  await other.page.close();

  await phone.page.evaluate(() => (window.hasRoom = true));
  await phone.sees("Another tab played this game differently.");
  assert.notEqual(phone.gameId, id);
  await phone.move("n1-m5");
  await goHome(phone);
  assert.deepEqual(movesIn(await saveBackup(phone)), ["d1-e5 n1-m5", "d2-e6"]);
});

onSite("storage that cannot be read does not pass for empty", async ({ open }) => {
  const phone = await open();
  const id = await startTwo(phone);
  await startTwo(phone);
  await phone.myTurn();
  await phone.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await inPage(phone, callPage, "router.js", "navigate", `/g/${id}`);
  await phone.sees("storage cannot be read just now");
  await goHome(phone);
  await saveBackup(phone);
  await phone.sees("any games in it are missing from the file");
});

onSite("with storage blocked, a game is played against the computer and saved as a record", async ({ open }) => {
  function prepare() {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, name, { get: refuse });
    }
  }
  const phone = await open({ prepare });
  await phone.press("Play");
  await phone.sees("This browser does not let the page store games.");
  await phone.move("d1-e5");
  await phone.myTurn();
  const save = phone.page.locator("[data-prompt=unsaved] button").click();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), save]);
  assert.match(readFileSync(await download.path(), "utf8"), /d1-e5/);
  await goHome(phone);
  await phone.page.locator(".games a").click();
  await phone.myTurn();
});

onSite("a backup carries games and progress to another device, and never loses a move", async ({ open }) => {
  const [phone, tablet] = [await open(), await open()];
  await inPage(phone, callPage, "storage.js", "recordProgress", { puzzles: [3, 4], solitaire: 40 });
  await inPage(tablet, callPage, "storage.js", "recordProgress", { puzzles: [9], solitaire: 35 });
  await startTwo(phone);
  await phone.move("d1-e5");
  await goHome(phone);
  const first = await saveBackup(phone);

  await loadBackup(tablet, first);
  await tablet.sees("Games added or brought up to date: 1.");
  const { puzzles, solitaire } = await inPage(tablet, callPage, "storage.js", "progress");
  assert.deepEqual([puzzles.sort(), solitaire], [[3, 4, 9], 35]);
  await tablet.page.locator(".games a").click();
  await tablet.move("n1-m5");
  await goHome(tablet);
  await loadBackup(tablet, first);
  await tablet.sees("brought up to date: 0.");

  await phone.page.locator(".games a").click();
  await phone.move("n2-m6");
  await goHome(phone);
  const [diverged, ahead] = [await saveBackup(phone), await saveBackup(tablet)];
  for (const words of ["kept both ways: 1.", "brought up to date: 0."]) {
    await loadBackup(tablet, diverged);
    await tablet.sees(words);
    assert.deepEqual(movesIn(await saveBackup(tablet)), ["d1-e5 n1-m5", "d1-e5 n2-m6"]);
  }

  const laptop = await open();
  for (const backup of [first, ahead]) {
    await loadBackup(laptop, backup);
    await until(
      "the backup to load",
      async () => String(movesIn(await saveBackup(laptop))) === String(movesIn(backup)),
    );
  }
});

onSite("a backup of version 1 opens, and a faulty file is refused with its cause", async ({ open }) => {
  const phone = await open();
  const sample = JSON.parse(SAMPLE);
  const refusals = [
    ["1. d1-e5 n1-m5", "not a backup"],
    [JSON.stringify({ ...sample, version: 2 }), "newer version"],
    [SAMPLE.slice(0, 500), "cut short"],
    [JSON.stringify({ ...sample, version: 2 }), "newer version"],
    [JSON.stringify({ ...sample, games: null }), "not a backup"],
  ];
  for (const [content, cause] of refusals) {
    await loadBackup(phone, content);
    await phone.sees(cause);
  }
  assert.equal(await phone.page.locator(".games a").count(), 0);

  const [game] = sample.games;
  const games = [null, { table: 7 }, { ...game, table: { ...game.table, moves: "a1-q1" } }];
  await loadBackup(phone, JSON.stringify({ ...sample, games, progress: { puzzles: "all", days: {} } }));
  await phone.sees("were left out: 3.");

  // As Windows' editors save it.
  await loadBackup(phone, `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`);
  await phone.sees(`brought up to date: ${sample.games.length}.`);
  assert.deepEqual(movesIn(await saveBackup(phone)), movesIn(SAMPLE));
  assert.deepEqual(await inPage(phone, callPage, "storage.js", "progress"), sample.progress);
  await phone.page.locator(".games a", { hasText: "Mei" }).click();
  await phone.myTurn();
});

onSite("what version 1 stored in the browser opens", async ({ host, open }) => {
  const phone = await open();
  const { games } = JSON.parse(SAMPLE);
  await phone.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await phone.page.goto(`${host.address}blank`);
  await phone.page.evaluate(async (games) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    await done(indexedDB.deleteDatabase("sternhalma"));
    const opening = indexedDB.open("sternhalma", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("games", { keyPath: "game.table.id" });
      store.createIndex("updated", "game.table.updated");
      for (const game of games) store.put({ game, revision: 3 });
      opening.result.createObjectStore("reviews");
    };
    await done(opening);
    opening.result.close();
  }, games);
  await phone.page.goto(host.address);
  await phone.page.locator(".games a", { hasText: "Mei" }).click();
  await phone.move((await phone.myTurn()).legal[0]);
});
