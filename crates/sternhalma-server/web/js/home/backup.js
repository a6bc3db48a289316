// One file with a player's games and progress. docs/offline.md describes it.
import { hasModule, hasServer } from "../build.js";
import { studies } from "../coach/kept.js";
import { t } from "../i18n.js";
import { allGames, mergeGames } from "../local/transfer.js";
import { Refused } from "../network.js";
import { household, noteGame, preferences, progress, savedGame, savedGames } from "../storage.js";
import { prepareLocal } from "../transport.js";
import { download } from "../ui/download.js";
import { adoptHousehold, adoptNotes, adoptPreferences, adoptProgress, adoptStudies } from "./adopt.js";

/** @import { SavedGame } from "../local/types.js" */
/** @typedef {Record<string, unknown> | undefined} Notes By game, as a file has them, unchecked. */

const FORMAT = "sternhalma-backup";
const VERSION = 1;
const MAX_BYTES = 64 * 1024 * 1024;

/** @param {string} code @param {Refused["args"]} [args] */
const refusal = (code, args) => new Refused(422, { code, args });

/** @param {string} id */
function notesOn(id) {
  const { title, reviewed, ladder } = savedGame(id);
  return title || reviewed || ladder ? [[id, { title, reviewed, ladder }]] : [];
}

/**
 * @param {string} name
 * @param {(id: string) => boolean} isWanted
 * @param {object} [rest] What the file holds beside games.
 * @returns {Promise<string[]>} What came of it.
 */
async function save(name, isWanted, rest) {
  // Even with no module there may be games, from a time when this address had one.
  const { games: stored, isWhole } = await allGames();
  const local = new Set(stored.map(({ table }) => table.id));
  const games = stored.filter(({ table }) => isWanted(table.id));
  const served = hasServer ? savedGames().filter(({ id }) => !local.has(id) && isWanted(id)) : [];
  const ids = [...games.map(({ table }) => table.id), ...served.map(({ id }) => id)];
  const backup = {
    format: FORMAT,
    version: VERSION,
    ...rest,
    games,
    server: location.origin,
    seats: served.map(({ id, tokens, visited }) => ({ id, tokens, visited })),
    notes: Object.fromEntries(ids.flatMap(notesOn)),
  };
  download(`${name}-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup), "application/json");
  return [
    t("backup.saved", { count: ids.length }),
    ...(served.length > 0 ? [t("backup.private")] : []),
    ...(isWhole ? [] : [t("backup.unread")]),
  ];
}

export const saveBackup = () =>
  save("sternhalma", (id) => !savedGame(id).removed, {
    preferences: preferences(),
    progress: progress(),
    household: household(),
    analyses: studies(),
  });

/** A backup of these games alone. @param {string[]} ids */
export function saveGames(ids) {
  const wanted = new Set(ids);
  return save("sternhalma-games", (id) => wanted.has(id));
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

/** @param {SavedGame[]} games @param {Notes} notes */
async function addGames(games, notes) {
  const counts = { new: 0, known: 0, forked: 0, damaged: 0 };
  if (games.length === 0) return counts;
  if (!(await prepareLocal())) throw refusal("not_downloaded");
  const results = await mergeGames(games).catch(() => Promise.reject(refusal("not_stored")));
  for (const [index, { outcome, id }] of results.entries()) {
    counts[outcome === "known" && savedGame(id).removed ? "new" : outcome]++;
    if (outcome === "damaged") continue;
    // This tells the library that what it has cached of the game is out of date.
    if (outcome !== "known") noteGame(id, { visited: Date.now() });
    adoptNotes(id, notes?.[games[index].table.id]);
  }
  return counts;
}

/** @param {{id?: unknown, tokens?: unknown}[]} seats @param {Notes} notes */
function addSeats(seats, notes) {
  /** @param {unknown} text */
  const isPlain = (text) => typeof text === "string" && /^\w{1,64}$/.test(text);
  const sound = seats.filter((seat) => isPlain(seat?.id) && Array.isArray(seat.tokens) && seat.tokens.every(isPlain));
  let added = 0;
  for (const { id, tokens, visited } of /** @type {{id: string, tokens: string[], visited?: number}[]} */ (sound)) {
    const own = savedGame(id);
    if (own.tokens.length === 0 || own.removed) added++;
    noteGame(id, { tokens, visited: Math.max(own.visited, Math.min(Number(visited) || 0, Date.now())) });
    adoptNotes(id, notes?.[id]);
  }
  return { new: added, damaged: seats.length - sound.length };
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
  const games = await addGames(hasModule ? backup.games : [], backup.notes);
  const seats = addSeats(isSameServer ? backup.seats : [], backup.notes);
  adoptPreferences(backup.preferences);
  adoptProgress(backup.progress);
  adoptHousehold(backup.household);
  const leftOut = adoptStudies(backup.analyses);
  const [damaged, elsewhere] = [games.damaged + seats.damaged, isSameServer ? 0 : backup.seats.length];
  return [
    t("backup.loaded", { count: games.new + seats.new }),
    ...(games.forked > 0 ? [t("backup.forked", { count: games.forked })] : []),
    ...(damaged > 0 ? [t("backup.damaged", { count: damaged })] : []),
    ...(leftOut > 0 ? [t("backup.analyses", { count: leftOut })] : []),
    ...(elsewhere > 0
      ? [t("backup.elsewhere", { count: elsewhere, server: String(backup.server).slice(0, 100) })]
      : []),
    ...(!hasModule && backup.games.length > 0 ? [t("backup.needsApp", { count: backup.games.length })] : []),
  ];
}
