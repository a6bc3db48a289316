// The games in this browser, on their way to a backup.
import { listStored, readStored, unsaved } from "./store.js";

/** `isWhole` is false if the storage could not be read. */
export async function allGames() {
  const stored = await listStored()
    .then((ids) => Promise.all(ids.filter((id) => !unsaved.has(id)).map(readStored)))
    .catch(() => undefined);
  const games = [...unsaved.values(), ...(stored ?? [])].flatMap((entry) => entry?.game ?? []);
  return { games, isWhole: Boolean(stored) };
}
