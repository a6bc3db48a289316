import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, bestLanguage } from "../crates/sternhalma-server/web/js/i18n.js";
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
    ...members("ChatKind").map((kind) => (kind === "phrase" ? kind : `chat.${kind}`)),
    ...members("Phrase").map((phrase) => `phrase.${phrase}`),
    ...members("Absence").map((cause) => `lost.${cause}`),
    ...members("Halt").map((halt) => `halt.${halt}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !hasWords(key)),
    [],
  );
});

const formsOf = (message) => (typeof message === "string" ? { other: message } : message);
const argumentsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** A form for one thing may spell out the number, as the English may. */
const required = (form, text) => argumentsOf(text).filter((name) => form === "other" || name !== "{count}");

test("each file in lang/ is a language that the page offers", () => {
  const files = Object.keys(LANGUAGES).map((tag) => `${tag}.js`);
  assert.deepEqual(readdirSync(new URL("js/lang", WEB)).sort(), files.sort());
});

for (const tag of Object.keys(LANGUAGES).filter((tag) => tag !== "en")) {
  test(`${tag} has every key, argument and plural form`, async () => {
    const { default: catalogue } = await import(new URL(`js/lang/${tag}.js`, WEB));
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(catalogue)) {
      const [forms, original] = [formsOf(message), formsOf(english[key])];
      assert.ok(forms.other, `${key} has no words`);
      if (original.one && pluralCategories.includes("one"))
        assert.notEqual(typeof message, "string", `${key} needs forms`);
      for (const [form, text] of Object.entries(forms)) {
        assert.ok(pluralCategories.includes(form), `${key}: ${tag} has no form "${form}"`);
        assert.deepEqual(required(form, text), required(form, original.other), `the arguments of ${key}`);
      }
    }
  });
}

test("the language is the first of the browser's that the page has, in any variant", () => {
  for (const [wanted, language] of [
    [["de-AT", "en"], "de"],
    [["nl", "FR-be", "en"], "fr"],
    [["zh-CN"], "zh-Hans"],
    [["pt"], "pt-BR"],
    [["ko", "constructor", ""], "en"],
    [[], "en"],
  ]) {
    assert.equal(bestLanguage(wanted), language);
  }
});

test("every reason for a refusal that the manual lists has words", () => {
  const [, refusals] = readFileSync(new URL("../docs/http.md", import.meta.url), "utf8").split(/An `illegal_move` has/);
  const reasons = [...refusals.matchAll(/`([a-z]+(?:_[a-z]+)+)`/g)].map(([, reason]) => reason);
  const isWorded = (reason) =>
    Object.keys(english).some((key) => /^(refusal|advice)\./.test(key) && key.endsWith(`.${reason}`));
  assert.ok(reasons.length > 20);
  assert.deepEqual(
    reasons.filter((reason) => !isWorded(reason)),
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
