import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import english from "../crates/sternhalma-server/web/js/lang/en.js";

const WEB = new URL("../crates/sternhalma-server/web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, WEB), "utf8");

/** The members of one of the protocol's unions of strings. */
function members(type) {
  const [, union] = new RegExp(`export type ${type} =([^;]*);`).exec(
    read("protocol.d.ts").replace(/\/\*[^]*?\*\//g, ""),
  );
  const names = [...union.matchAll(/"([^"]+)"/g)].map(([, name]) => name);
  assert.ok(names.length > 0, `${type} has no members`);
  return names;
}

const hasWords = (key) => Object.keys(english).some((known) => known === key || known.startsWith(`${key}.`));

test("every refusal and notice that the server can send has words", () => {
  const keys = [
    ...members("ErrorCode").map((code) => `refusal.${code}`),
    ...members("ChatKind").map((kind) => `chat.${kind}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !hasWords(key)),
    [],
  );
});

test("every message is used", () => {
  const files = readdirSync(new URL("js", WEB), { recursive: true }).filter(
    (path) => path.endsWith(".js") && !path.startsWith("lang"),
  );
  const source = files.map((path) => read(`js/${path}`)).join("\n");
  const families = [...source.matchAll(/`([\w.]+\.)\$\{/g)].map(([, prefix]) => prefix);
  const unused = Object.keys(english).filter(
    (key) => !source.includes(`"${key}"`) && !families.some((prefix) => key.startsWith(prefix)),
  );
  assert.deepEqual(unused, []);
});
