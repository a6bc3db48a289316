// What a browser remembers from earlier visits, and the files that carry it.
import { readFileSync } from "node:fs";

export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);

/** Puts these values in local storage, by their keys without the page's prefix, and leaves the page that was open. */
export async function remember(page, values) {
  await page.goto("/icon.svg");
  await page.evaluate(
    (text) => {
      for (const [key, value] of JSON.parse(text)) localStorage.setItem(`sternhalma.${key}`, JSON.stringify(value));
    },
    JSON.stringify(Object.entries(values)),
  );
}

let visits = 0;

/** A key and a value for `remember`. Each game counts as visited after the one before. */
export const entryOf = ({ id, token }, notes) => [`game.${id}`, { tokens: [token], visited: ++visits, ...notes }];

/** Corner 1 made one move against a computer, and resigned. */
export async function resignedGame(server, level = 1) {
  const game = await server.create({ seats: ["human", `computer:${level}`] });
  await server.move(game, "d1-e5");
  await server.nextChoice(game.id);
  await server.act(game, "resign");
  return game;
}

export function loadBackup({ page }, content) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[name=backup]").setInputFiles(file);
}

export async function saveBackup(device, button = "Save a backup") {
  const [download] = await Promise.all([device.page.waitForEvent("download"), device.press(button)]);
  return readFileSync(await download.path(), "utf8");
}
