import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { tokenize } from "espree";
import { Server } from "./support/server.js";

const SCRIPTS = new URL("../crates/sternhalma-server/web/js/", import.meta.url);

const tokensOf = (text) =>
  tokenize(text, { ecmaVersion: "latest", sourceType: "module", loc: true }).map(
    ({ value, loc }) => `${loc.start.line} ${value}`,
  );

test("a script that is served without its comments has the same code on the same lines", async (context) => {
  const server = await Server.for(context);
  const names = readdirSync(SCRIPTS, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(names.length > 100);
  for (const name of names) {
    const served = await (await fetch(`${server.origin}/js/${name}`)).text();
    assert.doesNotMatch(served, /^\s*\/\*\*/m, name);
    assert.deepEqual(tokensOf(served), tokensOf(readFileSync(new URL(name, SCRIPTS), "utf8")), name);
  }
});

// Chromium restyles whatever any such rule could match whenever a child comes or goes, which would be the whole board.
test("a selector that goes on after :has() does not end in anything that a peg or a hole is", () => {
  const folder = new URL("../css/", SCRIPTS);
  const sheets = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const rules = sheets.join("").match(/^.*:has\(.*\) [^{].* \{$/gm);
  assert.ok(rules.length > 0);
  assert.deepEqual(
    rules.filter((rule) => / (\*|div|span|button|svg|path|:[\w-]+) \{$/.test(rule)),
    [],
  );
});

test("the page's copies of limits equal the server's", () => {
  const valueIn = (file, name) =>
    new RegExp(`const ${name}\\b[^=]*= \\D*(\\d+)`).exec(readFileSync(new URL(file, SCRIPTS), "utf8"))[1];
  for (const [script, copy, source, original] of [
    ["ui/controls.js", "NAME_LENGTH", "table/src/limits.rs", "NAME_CHARS"],
    ["game/chat.js", "MESSAGE_LENGTH", "table/src/limits.rs", "CHAT_CHARS"],
    ["game/seats.js", "STAND_IN_LEVEL", "table/src/seat.rs", "STAND_IN_LEVEL"],
    ["views/new-event.js", "MOST_ROUNDS", "server/src/limits.rs", "EVENT_ROUNDS"],
  ]) {
    assert.equal(valueIn(script, copy), valueIn(`../../../sternhalma-${source}`, original), copy);
  }
});
