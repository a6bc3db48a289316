// What a person does in the library, and a backup with a great many games.
import { readFileSync } from "node:fs";
import { until } from "./until.js";

const SAMPLE = JSON.parse(readFileSync(new URL("../samples/backup-1.json", import.meta.url), "utf8"));

export const isRead = ({ page }) => page.locator(".count[aria-busy=false]").waitFor({ state: "attached" });

export async function openLibrary(device) {
  await device.page.getByRole("link", { name: "Library" }).click();
  await isRead(device);
}

export const seesGames = ({ page }, titles) =>
  until(
    `the games ${titles}`,
    async () => String(await page.locator(".shelf strong").allInnerTexts()) === String(titles),
  );

export const unfold = (device, title) => device.press(`Name or delete: ${title}`);

/** Copies of one finished game, an hour apart, each with a name and an accuracy. */
export function backupOf(count) {
  const game = SAMPLE.games[1];
  const setup = JSON.parse(game.table.setup);
  setup.seats[1] = {
    ...setup.seats[1],
    holder: null,
    computer: JSON.parse(SAMPLE.games[0].table.setup).seats[2].computer,
  };
  const ids = Array.from({ length: count }, (_, n) =>
    String(n).padStart(12, "0").replaceAll("0", "a").replaceAll("1", "b"),
  );
  const table = (id, n) => ({ ...game.table, id, setup: JSON.stringify(setup), updated: 1e12 + n * 3_600_000 });
  const notes = (n) => ({ title: `Game ${n}.`, reviewed: { moves: 2, accuracy: { 1: 50 + (40 * n) / count } } });
  return JSON.stringify({
    ...SAMPLE,
    games: ids.map((id, n) => ({ ...game, table: table(id, n) })),
    notes: Object.fromEntries(ids.map((id, n) => [id, notes(n)])),
  });
}
