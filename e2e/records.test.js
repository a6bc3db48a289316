// Opening and saving records, and what is said when that cannot be done.
import assert from "node:assert/strict";
import { audit } from "./support/audit.js";
import { deviceOf } from "./support/room.js";
import { scenario } from "./support/suite.js";

scenario("the player chooses among the games of a file", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.openRecord("1. d1-e5 n1-m5 *\n1. d2-e6 n2-m6 *\n1. d3-i5 *\n");
  const number = phone.page.getByLabel("This file holds 3 games. Which one, by its number?");
  await number.fill("3");
  await audit(phone, "the choice of a game");
  await phone.press("Open");
  await phone.sees("Line 3: d3-i5 cannot be played.");
  await number.fill("2");
  await phone.press("Open");
  assert.deepEqual((await phone.myTurn()).played, ["d2-e6", "n2-m6"]);
});

scenario("each fault of a file is named, with its advice", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  for (const [file, words] of [
    [Buffer.from('\n[Name1 "Jos\xe9"]', "latin1"), "Line 2: This is not UTF-8 text. Save the file as UTF-8"],
    ['{"moves": ["d1-e5"]}\n{"moves": []}\n', "This is not a game record."],
    ["d1-e5 (d2-e6", "A variation opens with ( and is never closed."],
    ["d1-e5 )", "This ) closes no variation."],
    [`d1-e5 ${"(d1-e5 ".repeat(101)}${")".repeat(101)}`, "Variations are nested more than 100 deep."],
    ["d1-e5 d2-e6", 'is another player’s. If this is not a game of two, add a tag such as [Players "1"]'],
    ["d1-d2", "The file may name the holes in another way"],
  ]) {
    await phone.openRecord(file);
    await phone.sees(words);
  }
});

scenario("a record keeps its notes and its settings through the page", async ({ open }) => {
  const phone = await open();
  await phone.page.goto("/");
  await phone.openRecord('[Colour1 "black"]\n1. d1-e5?! {Zoë’s idea} (1. d2-e6 n2-m6) n1-m5 *\n');
  await phone.sees("Black to move");
  assert.match(
    await phone.saveRecord(),
    /\[Colour1 "black"\][^]*d1-e5\?!\s+\{Zoë’s idea\}\s+\([^)]*d2-e6[^)]*n2-m6\s*\)/,
  );
});

scenario("a record that is too large to save is explained, and not downloaded", async ({ server, open }) => {
  const phone = await deviceOf(open, await server.create({ seats: ["human", "human"] }));
  const error = { code: "bad_record", args: { reason: "too_large" } };
  await phone.page.route("**/record", (route) => route.fulfill({ status: 422, json: { error } }));
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.openTab("More");
  await phone.press("Save record");
  await phone.isTold("This game cannot be saved: its record would be over 1 MiB");
  assert.deepEqual(downloads, []);
});
