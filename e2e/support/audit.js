import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails on any violation that axe finds, and on anything that runs off the side of the screen. */
export async function audit({ page }, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].html}`),
    [],
  );
  const overflow = await page.evaluate(() =>
    [...document.querySelectorAll("main :not(.board *, svg *)")]
      .filter((element) => element.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
      .map((element) => element.outerHTML),
  );
  assert.deepEqual(overflow, [], `${view} runs off the side`);
}
