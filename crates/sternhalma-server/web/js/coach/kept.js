// The analyses that this browser keeps for another day.
import { read, write } from "../storage.js";

/** @import { Study } from "./study.js" */

const MOST_KEPT = 20;
/** In characters. The seats share this storage, and must never find it full. */
const ROOM = 500_000;

export const newId = () => Math.random().toString(36).slice(2);

/** @returns {Study[]} The latest first. */
export const studies = () => read("studies") ?? [];

/** @param {Study[]} all */
const fits = (all) => all.length <= MOST_KEPT && JSON.stringify(all).length < ROOM;

/**
 * The oldest make way for it.
 * @param {Study} study
 */
export function keepStudy(study) {
  const all = [{ ...study, changed: Date.now() }, ...studies().filter(({ id }) => id !== study.id)];
  while (all.length > 1 && !fits(all)) all.pop();
  write("studies", all);
}

/**
 * Adds those that differ from all that are here. None makes way for them.
 * @param {Pick<Study, "tree" | "game" | "changed">[]} others
 * @returns {number} How many found no room.
 */
export function addStudies(others) {
  const all = studies();
  const known = new Set(all.map(({ tree }) => JSON.stringify(tree)));
  let leftOut = 0;
  for (const other of others) {
    const [text, study] = [JSON.stringify(other.tree), { ...other, id: newId(), via: undefined, ply: 0 }];
    if (known.has(text)) continue;
    known.add(text);
    if (fits([...all, study])) all.push(study);
    else leftOut++;
  }
  all.sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0));
  write("studies", all);
  return leftOut;
}
