// Draws the installed app's icons from the page's own: node e2e/artwork/icons.js
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch } from "../support/browser.js";

const CRATES = new URL("../../crates/", import.meta.url);
const icon = readFileSync(new URL("sternhalma-server/web/icon.svg", CRATES), "utf8");

const browser = await launch();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A phone may cut the icon to a circle four fifths as wide.
  await page.setContent(`<body style="margin: 11%; background: #f6f0e6; line-height: 0">${icon}`);
  await page.screenshot({ path: fileURLToPath(new URL(`sternhalma-site/root/icon-${size}.png`, CRATES)) });
}
await browser.close();
