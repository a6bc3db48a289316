// The analysis board's tree of variations: where it opens, what can be done to it, and that none of it is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import swedish from "../crates/sternhalma-server/web/js/lang/sv.js";
import { audit } from "./support/audit.js";
import { DESKTOP } from "./support/browser.js";
import { loadBackup, saveBackup } from "./support/memory.js";
import { scenario } from "./support/suite.js";
import { until } from "./support/until.js";

const MOVES = ["d1-e5", "n1-m5", "d2-e6", "n2-m6"];

const follow = (device, name) => device.page.getByRole("link", { name, exact: true }).click();

/** The tree as text, with its variations in brackets and a star on the move that is shown. */
function readTree(list = document.querySelector(".tree > ol")) {
  const read = (item) => {
    const [button, variation] = [item.querySelector(":scope > button"), item.querySelector(":scope > ol")];
    if (variation) return `(${[...variation.children].map(read).join(" ")})`;
    if (!button) return `{${item.textContent}}`;
    return (button.hasAttribute("aria-current") ? "*" : "") + button.lastChild.textContent;
  };
  return [...(list?.children ?? [])].map(read).join(" ");
}

async function hasTree({ page }, expected) {
  const look = () => page.evaluate(readTree);
  await until("the tree", async () => (await look()) === expected).catch(() => {});
  assert.equal(await look(), expected);
}

async function play(device, move) {
  const [from, to] = move.split("-");
  await device.tap(from);
  await device.tap(to);
  await device.page.locator(".tree [aria-current]", { hasText: move }).waitFor();
}

async function save(device) {
  const [download] = await Promise.all([device.page.waitForEvent("download"), device.press("Save record")]);
  assert.match(download.suggestedFilename(), /\.halma$/);
  return readFileSync(await download.path(), "utf8");
}

async function resignedGame(server) {
  const game = await server.create({ seats: ["human", "human"], first: 1, names: ["Ada", "Mei"], colours: [6, 5] });
  for (const move of MOVES) await server.move(game, move);
  await server.act(game, "resign", { corner: 1 });
  return game;
}

scenario("Analyse opens the whole game at the move shown, and keeps what is added to it", async ({ server, open }) => {
  const desk = await open(DESKTOP);
  const game = await resignedGame(server);
  await desk.host(game);
  await desk.press("Previous move");
  await desk.openTab("More");
  await follow(desk, "Analyse");
  await hasTree(desk, "d1-e5 n1-m5 *d2-e6 n2-m6");
  await desk.sees("Yellow to move");
  assert.ok(!desk.page.url().includes(game.id), "a link to the analysis does not open the game");
  await play(desk, "n4-m9");
  await desk.page.getByLabel("Comment on move 4").fill("Try <b>this</b>");

  await follow(desk, "The game");
  await desk.page.getByRole("link", { name: "Review" }).first().click();
  await desk.page.locator(".move-list button").nth(1).click();
  await desk.sees(/^Move 2/);
  await follow(desk, "Analyse");
  await hasTree(desk, "*d1-e5 n1-m5 d2-e6 n2-m6 (n4-m9 {Try <b>this</b>})");
  await desk.press("Latest move");
  await hasTree(desk, "d1-e5 n1-m5 d2-e6 *n2-m6 (n4-m9 {Try <b>this</b>})");
  await play(desk, "d3-e7");
  const record = await save(desk);
  for (const part of ['[Name4 "Mei"]', '[Result "4"]', "n2-m6 (2... n4-m9 {Try <b>this</b>})", "(+ 3. d3-e7)"]) {
    assert.ok(record.includes(part), `${part} in ${record}`);
  }

  await desk.page.goBack();
  await desk.sees(/^Move 2/);
});

scenario("variations are nested, marked, promoted, deleted, saved and opened again", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await phone.visit(`/analysis?moves=${MOVES}&ply=1`);
  await hasTree(phone, "*d1-e5 n1-m5 d2-e6 n2-m6");
  await play(phone, "n4-m9");
  await play(phone, "d4-e8");
  await page.getByLabel("Mark the move").selectOption("!?");
  await phone.press("Previous move");
  await hasTree(phone, "d1-e5 n1-m5 (*n4-m9 d4-e8!?) d2-e6 n2-m6");
  await play(phone, "d3-e7");
  await page.getByLabel("Comment on move 3").fill("Slow");
  await hasTree(phone, "d1-e5 n1-m5 (n4-m9 d4-e8!? (*d3-e7 {Slow})) d2-e6 n2-m6");
  await audit(phone, "a tree of variations");

  await page.locator(".tree [aria-current]").press("ArrowUp");
  await hasTree(phone, "d1-e5 n1-m5 (n4-m9 *d4-e8!? (d3-e7 {Slow})) d2-e6 n2-m6");
  await phone.press("Make main line");
  const promoted = "d1-e5 n4-m9 (n1-m5 d2-e6 n2-m6) *d4-e8!? (d3-e7 {Slow})";
  await hasTree(phone, promoted);
  await phone.press("Delete from here");
  await hasTree(phone, "d1-e5 *n4-m9 (n1-m5 d2-e6 n2-m6) d3-e7 {Slow}");
  await phone.press("Restore");
  await hasTree(phone, promoted);

  const record = await save(phone);
  assert.ok(record.endsWith("1. d1-e5 n4-m9 (1... n1-m5 2. d2-e6 n2-m6)\n2. d4-e8!? (2. d3-e7 {Slow})\n"), record);
  await phone.visit("/analysis");
  await page.getByText("Earlier analyses").click();
  await page.getByRole("link", { name: /7 moves.*Slow/ }).click();
  await hasTree(phone, promoted);

  const other = await open();
  await other.visit("/analysis");
  await other.openRecord("1. d1-h5");
  await other.sees(/d1 to h5/);
  await other.openRecord(`1. d2-e6 *\n${record}`);
  await other.page.getByLabel(/This file holds 2 games/).fill("2");
  await other.press("Open");
  await hasTree(other, promoted.replace("*", ""));
  assert.equal(await save(other), record);
});

scenario("a reload, another language and Set up lose nothing of the tree or of the editor", async ({ open }) => {
  const phone = await open();
  const { page } = phone;
  await phone.visit(`/analysis?moves=${MOVES}&ply=1`);
  await play(phone, "n4-m9");
  await phone.press("Starting position");
  await page.getByLabel("Comment on the start").fill("Mine");
  await page.getByRole("button", { name: "n1-m5" }).click();
  const tree = "{Mine} d1-e5 *n1-m5 (n4-m9) d2-e6 n2-m6";
  await hasTree(phone, tree);
  await page.reload();
  await hasTree(phone, tree);
  await page.locator(".language select").selectOption("sv");
  await phone.press(swedish["editor.open"]);
  await page.locator(".language select").selectOption("en");
  await phone.press("Cancel");
  await hasTree(phone, tree);

  await phone.press("Set up");
  await page.locator("[name=players][value='3']").check();
  await phone.tap("d1");
  await page.getByLabel("Paste a position").fill("1/11");
  await page.reload();
  await phone.press("Analyse");
  await phone.sees("Red has 9.");
  assert.equal(await page.getByLabel("Paste a position").inputValue(), "1/11");
  assert.ok(await page.locator("[name=players][value='3']").isChecked());
  await phone.tap("i5");
  await phone.press("Analyse");
  await page.locator(".chances li").nth(2).waitFor();
  await page.goBack();
  await hasTree(phone, tree);
});

scenario("the editor says that the board is empty, or who has no pegs", async ({ open }) => {
  const phone = await open();
  await phone.visit("/analysis");
  await phone.press("Set up");
  await phone.page.locator("[name=players][value='3']").check();
  await phone.press("Clear");
  await phone.press("Analyse");
  await phone.sees("The board is empty.");
  await phone.tap("i5");
  await phone.page.getByRole("radio", { name: /Green/ }).check();
  await phone.tap("i6");
  await phone.press("Analyse");
  await phone.sees("Yellow has 0.");
});

scenario("an analysis that fails says so, and can be asked for again", async ({ open }) => {
  const phone = await open();
  await phone.page.route("**/api/analysis", (route) => route.abort());
  await phone.visit("/analysis");
  await phone.page.locator(".failure .error").waitFor();
  assert.equal(await phone.page.getByText("Thinking…").filter({ visible: true }).count(), 0);
  await audit(phone, "a failed analysis");
  await phone.page.unroute("**/api/analysis");
  await phone.press("Try again");
  await phone.sees("The arrow is the engine’s advice.");
  assert.equal(await phone.page.locator(".board [data-kind=advice]").count(), 1);
});

scenario("a backup carries analyses, once each, and pushes out none that are here", async ({ open }) => {
  const [phone, other] = [await open(), await open()];
  for (const [device, record] of [
    [phone, "1. d1-e5 n1-m5 (1... n4-m9 {Theirs})"],
    [other, "1. d2-e6 {Mine}"],
  ]) {
    await device.visit("/analysis");
    await device.openRecord(record);
    await device.sees(/Theirs|Mine/);
    await device.page.goto("/");
  }
  const backup = JSON.parse(await saveBackup(phone));
  const [{ tree }] = backup.analyses;
  const endless = { tree: { ...tree, moves: [{ route: "d1-e5", parent: 0 }] } };
  const many = Array.from({ length: 20 }, (_, n) => ({ tree: { ...tree, comment: `Number ${n}` } }));
  backup.analyses.push(...backup.analyses, endless, null, ...many);
  await loadBackup(other, JSON.stringify(backup));
  await other.sees("Analyses left out, for damage or lack of room: 4.");

  await other.visit("/analysis");
  await other.page.getByText("Earlier analyses").click();
  await other.sees("Mine");
  assert.equal(await other.page.locator(".earlier a").count(), 20);
  await other.page.getByRole("link", { name: /Theirs/ }).click();
  await hasTree(other, "d1-e5 n1-m5 (n4-m9 {Theirs})");
});
