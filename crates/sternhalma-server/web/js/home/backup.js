// One file with all of a player's games and progress. docs/offline.md describes it.
import { hasModule, hasServer } from "../build.js";
import { t } from "../i18n.js";
import { allGames } from "../local/backup.js";
import { Refused } from "../network.js";
import { adoptPreferences, mergeProgress, preferences, progress, rememberGame, savedGames } from "../storage.js";
import { prepareLocal } from "../transport.js";
import { download } from "../ui/download.js";

/** @import { SavedGame } from "../local/types.js" */

const FORMAT = "sternhalma-backup";
const VERSION = 1;
const MAX_BYTES = 64 * 1024 * 1024;

/** @param {string} code @param {Refused["args"]} [args] */
const refusal = (code, args) => new Refused(422, { code, args });

/** @returns {Promise<string[]>} What came of it. */
export async function saveBackup() {
  // Even with no module there may be games, from a time when this address had one.
  const { games, isWhole } = await allGames();
  const local = new Set(games.map(({ table }) => table.id));
  const served = hasServer ? savedGames().filter(({ id }) => !local.has(id)) : [];
  const backup = {
    format: FORMAT,
    version: VERSION,
    preferences: preferences(),
    progress: progress(),
    games,
    server: location.origin,
    seats: served.map(({ id, tokens }) => ({ id, tokens })),
  };
  download(`sternhalma-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup), "application/json");
  return [t("backup.saved", { count: games.length + served.length }), ...(isWhole ? [] : [t("backup.unread")])];
}

/** @param {File} file */
async function read(file) {
  if (file.size > MAX_BYTES) throw refusal("too_large", { limit: MAX_BYTES });
  const backup = await new Response(file).json().catch(() => undefined);
  if (backup?.format !== FORMAT) throw refusal("not_a_backup");
  if (backup.version > VERSION) throw refusal("newer_backup");
  if (![backup.games, backup.seats].every(Array.isArray)) throw refusal("not_a_backup");
  return backup;
}

/** @param {SavedGame[]} games */
async function addGames(games) {
  const counts = { new: 0, known: 0, forked: 0, damaged: 0 };
  if (games.length === 0) return counts;
  if (!(await prepareLocal())) throw refusal("not_downloaded");
  const { mergeGame } = await import("../local/tables.js");
  /** @param {unknown} error */
  const sort = (error) => (error instanceof DOMException ? Promise.reject(refusal("not_stored")) : "damaged");
  for (const game of games) counts[await mergeGame(game).then(({ outcome }) => outcome, sort)]++;
  return counts;
}

/** @param {{id?: unknown, tokens?: unknown}[]} seats */
function addSeats(seats) {
  const known = new Set(savedGames().map(({ id }) => id));
  /** @param {unknown} text */
  const isPlain = (text) => typeof text === "string" && /^\w{1,64}$/.test(text);
  const sound = seats.filter((seat) => isPlain(seat?.id) && Array.isArray(seat.tokens) && seat.tokens.every(isPlain));
  const games = /** @type {{id: string, tokens: string[]}[]} */ (sound);
  for (const { id, tokens } of [...games].reverse()) rememberGame(id, { tokens });
  return { new: games.filter(({ id }) => !known.has(id)).length, damaged: seats.length - games.length };
}

/**
 * Adds a backup to what is here, and takes nothing away.
 * @param {File} file
 * @returns {Promise<string[]>} What came of it.
 */
export async function loadBackup(file) {
  const backup = await read(file);
  // Another server must never be shown this one's tokens.
  const isSameServer = hasServer && backup.server === location.origin;
  const games = await addGames(hasModule ? backup.games : []);
  const seats = addSeats(isSameServer ? backup.seats : []);
  adoptPreferences(backup.preferences);
  mergeProgress(backup.progress);
  const [damaged, elsewhere] = [games.damaged + seats.damaged, isSameServer ? 0 : backup.seats.length];
  return [
    t("backup.loaded", { count: games.new + seats.new }),
    ...(games.forked > 0 ? [t("backup.forked", { count: games.forked })] : []),
    ...(damaged > 0 ? [t("backup.damaged", { count: damaged })] : []),
    ...(elsewhere > 0
      ? [t("backup.elsewhere", { count: elsewhere, server: String(backup.server).slice(0, 100) })]
      : []),
    ...(!hasModule && backup.games.length > 0 ? [t("backup.needsApp", { count: backup.games.length })] : []),
  ];
}
