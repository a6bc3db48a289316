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

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

export const findChromium = () => findProgram("CHROMIUM", CHROMIUMS);

/** The whole browser draws its own toolbars for each window, unseen, which takes as long as most tests do. */
export const findHeadlessShell = () => findProgram("CHROMIUM", ["chromium-headless-shell", ...CHROMIUMS]);
