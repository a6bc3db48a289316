import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment variable names, or else the first of `names` on PATH. */
export function findProgram(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH: install it, or name its binary in ${variable}`);
  return found;
}

export const findChromium = () => findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
