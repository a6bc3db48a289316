// The entries of a game's chat: gathering them, and putting each into words.
import { isKey, t } from "../i18n.js";
import { nameOf, seatAt } from "../words.js";
import { shortMove } from "./moves.js";

/** @import { ChatEntry, GameState } from "../../protocol.js" */

/** Of messages, and of notices beside them. */
const KEPT = 100;

/** @param {ChatEntry} entry */
export const isMessage = ({ kind }) => kind === "said" || kind === "phrase";

/**
 * The server sends an entry again after a reconnection or a new seat, and a watcher's entries have gaps.
 * @param {ChatEntry[]} known
 * @param {ChatEntry[]} arrived
 */
export function mergeChat(known, arrived) {
  const last = arrived.at(-1);
  // A server that was restored from a backup numbers its entries again.
  const standing = known.filter(({ n, at }) => !last || n < last.n || at >= last.at);
  const all = [...new Map([...standing, ...arrived].map((entry) => [entry.n, entry])).values()];
  all.sort((a, b) => a.n - b.n);
  const kept = new Set([...all.filter(isMessage).slice(-KEPT), ...all.filter((it) => !isMessage(it)).slice(-KEPT)]);
  return all.filter((entry) => kept.has(entry));
}

/**
 * Whom an entry is from or about, by the name that they had then.
 * @param {GameState} state
 * @param {Pick<ChatEntry, "corner" | "name">} entry
 */
export function authorOf(state, { corner, name }) {
  if (corner === null) return t("chat.host");
  const seat = seatAt(state, corner);
  const namesake = seat.name === name ? seat.namesake : state.seats.some((other) => other.name === name);
  return nameOf({ ...seat, name, namesake });
}

/** A set phrase is in the reader's language. @param {ChatEntry} entry */
export function wordsOf({ kind, text }) {
  const key = `phrase.${text}`;
  return kind === "phrase" && isKey(key) ? t(key) : text;
}

/**
 * @param {GameState} state
 * @param {ChatEntry} entry
 */
export function describeEntry(state, entry) {
  const { kind, corner, text } = entry;
  const name = authorOf(state, entry);
  if (isMessage(entry)) return t("chat.said", { name, text: wordsOf(entry) });
  if (kind === "renamed") return t("chat.renamed", { name, text: authorOf(state, { corner, name: text }) });
  // The first release noted neither the move nor whose it was.
  if (kind === "taken_back") return text ? t("chat.taken_back", { name, move: shortMove(text) }) : t("chat.undone");
  const key = [`chat.${kind}`, `chat.${kind}.${text}`].find(isKey);
  return key ? t(key, { name, text }) : "";
}
