// The samples are what the first release left in a browser and on its server, after one person had hosted a game, joined
// a second, taken a seat in a third by its link, done a task of the lesson, solved a puzzle and changed the settings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import swedish from "../crates/sternhalma-server/web/js/lang/sv.js";
import { openSeat, seesNotice } from "./support/room.js";
import { scenario } from "./support/suite.js";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const STORED = JSON.parse(sample("local-storage-1.json"));
const [HOSTED, JOINED, CLAIMED] = ["q4ze76na4h7e", "rqy3avdpw42g", "mmqjbmxu393n"];

scenario(
  "a browser's storage from the first release opens whole",
  async ({ open }) => {
    const phone = await open();
    const { page } = phone;
    await page.goto("/icon.svg");
    await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, STORED);

    await page.goto("/");
    await phone.sees(swedish["home.games"]);
    const waiting = await page.locator(".games .my-turn").evaluateAll((links) => links.map((link) => link.pathname));
    assert.deepEqual(
      waiting,
      [CLAIMED, JOINED, HOSTED].map((id) => `/g/${id}`),
    );
    await page.locator(".language select").selectOption("en");

    await page.goto("/new");
    assert.equal(await page.getByLabel("Name for seat 1").inputValue(), "Ada");
    await page.goto("/learn");
    await phone.button("6: Beat a blocker, done").waitFor();
    await page.goto("/puzzles");
    await page.getByLabel(/^1: .*, solved$/).waitFor({ state: "attached" });

    for (const [id, move] of [
      [CLAIMED, "n1-m5"],
      [JOINED, "n1-m5"],
      [HOSTED, "d2-e6"],
    ]) {
      await phone.visit(`/g/${id}`);
      await phone.move(move);
    }
    assert.equal(await phone.button("Mute sounds").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator(".board.named").count(), 1);
    await seesNotice(phone, "Mei Good luck!");
    await phone.sees("There was a take-back.");
    await (await openSeat(phone, "Mei")).getByRole("button", { name: "Make a new link for this seat" }).waitFor();
  },
  { database: gunzipSync(sample("games-2.db.gz")) },
);
