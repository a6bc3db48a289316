// The library of the games that a browser keeps.
import assert from "node:assert/strict";
import { inPage, onSite } from "./support/app.js";
import { backupOf, isRead, openLibrary, seesGames, unfold } from "./support/library.js";
import { callPage } from "./support/local.js";
import { loadBackup, saveBackup } from "./support/memory.js";
import { until } from "./support/until.js";

onSite("a game is deleted with an undo, is erased on leaving, and is imported once", async ({ open }) => {
  const phone = await open();
  const all = ["Game 2.", "Game 1.", "Game 0."];
  const twice = JSON.parse(backupOf(3));
  twice.games.push(...twice.games);
  await openLibrary(phone);
  await loadBackup(phone, JSON.stringify(twice));
  await phone.sees("brought up to date: 3.");
  await seesGames(phone, all);
  const file = await saveBackup(phone, "Export these games");

  for (const title of ["Game 1.", "Game 2."]) {
    await unfold(phone, title);
    await phone.press("Delete");
  }
  await seesGames(phone, ["Game 0."]);
  await phone.press("Undo");
  await seesGames(phone, ["Game 2.", "Game 0."]);
  await phone.page.locator(".brand").click();
  await until("the game to go", async () => (await inPage(phone, callPage, "transport.js", "localGames")).length === 2);

  await openLibrary(phone);
  await loadBackup(phone, file);
  await phone.sees("brought up to date: 1.");
  await seesGames(phone, all);
  await phone.sees("50% at first, and 77% lately.");
});

function countWork() {
  window.work = { reads: 0, calls: 0 };
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    window.work.reads++;
    return get.call(this, key);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    window.work.calls++;
    return postMessage.call(this, message);
  };
}

onSite("with 5,000 games, a visit reads and draws only a few", async ({ open }) => {
  const phone = await open({ prepare: countWork });
  const { page } = phone;
  const work = () => page.evaluate(() => ({ ...window.work, elements: document.querySelectorAll("*").length }));
  await loadBackup(phone, backupOf(5000));
  await page.getByText("brought up to date: 5,000.").waitFor({ timeout: 300_000 });
  await page.getByRole("link", { name: "Library" }).click();
  await page.locator(".count[aria-busy=false]").waitFor({ timeout: 300_000 });

  await page.reload();
  await isRead(phone);
  await phone.sees("5,000 games");
  await phone.sees("50% at first, and 90% lately.");
  assert.equal((await page.locator(".trend-chart .dots").getAttribute("d")).match(/M/g).length, 60);
  await phone.press("Older games");
  await phone.sees("Game 4979.");
  const { reads, calls, elements } = await work();
  assert.equal(reads, 0);
  assert.ok(calls <= 1, "one call starts the worker, and the library makes none");
  assert.ok(elements < 600, `${elements} elements`);
  await page.getByLabel("Search by name").fill("game 17.");
  await seesGames(phone, ["Game 17."]);

  await page.locator(".brand").click();
  await phone.sees("Game 4999.");
  assert.ok((await work()).reads < 100);
});
