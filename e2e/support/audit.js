import assert from "node:assert/strict";
import axe from "axe-core";
import { misfits } from "./misfits.js";

/** Fails on any violation that axe finds, and on anything that does not fit. */
export async function audit({ page }, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html}`),
    [],
  );
  assert.deepEqual(await page.evaluate(misfits), [], `${view} does not fit`);
}
