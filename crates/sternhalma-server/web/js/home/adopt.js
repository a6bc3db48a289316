// What a backup says of people, progress, games and analyses, added to what this device knows. What is here already wins.
import { COLOURS } from "../board/colours.js";
import { hasServer } from "../build.js";
import { addStudies } from "../coach/kept.js";
import { TITLE_LENGTH } from "../library/entry.js";
import { distinct } from "../people.js";
import {
  household,
  noteGame,
  prefer,
  preferences,
  progress,
  recordProgress,
  saveHousehold,
  savedGame,
} from "../storage.js";
import { NAME_LENGTH } from "../ui/controls.js";

/** @param {unknown} list @param {(item: any, index: number) => boolean} isSound */
const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);
/** @param {any} colour */
const isColour = (colour) => Number.isInteger(colour) && colour >= 1 && colour <= COLOURS.length;
/** @param {unknown} name */
const isName = (name) => typeof name === "string" && name.length <= NAME_LENGTH;

/** Only what the first screen draws is checked here. The table checks the rest when it is played. @param {any} game */
const isLineUp = (game) =>
  isListOf(game?.seats, (seat) =>
    /^(human|computer:[1-8])$/.test(String(seat)) ? typeof seat === "string" : hasServer && seat === "open",
  ) &&
  isListOf(game.names, (name) => name === null || isName(name)) &&
  isListOf(game.colours, isColour) &&
  game.colours.length === game.seats.length &&
  game.seats.length <= COLOURS.length;

/**
 * Takes those of another device's preferences that have not been set here.
 * @param {any} other As a file has them, unchecked.
 */
export function adoptPreferences(other) {
  const unset = Object.entries(preferences()).filter(([key, value]) => !value && typeof other?.[key] === typeof value);
  prefer(Object.fromEntries(unset.map(([key]) => [key, other[key]])));
}

/**
 * Keeps the better of this device's progress and another's, in each part.
 * @param {any} other As a file has it, unchecked.
 */
export function adoptProgress(other) {
  const own = progress();
  /** @param {unknown} value */
  const count = (value) => (Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0);
  /** @param {unknown} value @returns {any[]} */
  const list = (value) => (Array.isArray(value) ? value : []);
  const scores = [own.solitaire, count(other?.solitaire)].filter(Boolean);
  recordProgress({
    lesson: [...new Set([...own.lesson, ...list(other?.lesson).filter((task) => typeof task === "string")])],
    puzzles: [...new Set([...own.puzzles, ...list(other?.puzzles).filter(count)])],
    latestPuzzle: own.latestPuzzle || count(other?.latestPuzzle),
    days: [...new Set([...own.days, ...list(other?.days).filter(count)])],
    mistakes: { ...(other?.mistakes?.constructor === Object && other.mistakes), ...own.mistakes },
    solitaire: scores.length > 0 ? Math.min(...scores) : 0,
    ...(count(other?.beaten) > own.beaten && { beaten: count(other.beaten), losses: count(other.losses) }),
  });
}

/** @param {any} other As a file has it, unchecked. */
export function adoptHousehold(other) {
  const own = household();
  /** @type {any[]} */
  const people = Array.isArray(other?.people) ? other.people.slice(0, 100) : [];
  const sound = people.filter((person) => isName(person?.name) && isColour(person.colour));
  saveHousehold({
    people: distinct([...own.people, ...sound.map(({ name, colour }) => ({ name, colour }))]),
    last: own.last ?? [other?.last].find(isLineUp),
    together: own.together ?? [other?.together].find(isLineUp),
  });
}

/**
 * A game that is loaded is in the player's list, even if they had deleted it.
 * @param {string} id
 * @param {any} notes As a file has them, unchecked.
 */
export function adoptNotes(id, notes) {
  const own = savedGame(id);
  const { title, reviewed, ladder } = notes ?? {};
  const isReview =
    Number.isInteger(reviewed?.moves) &&
    isListOf(
      Object.values(reviewed.accuracy ?? [null]),
      (score) => typeof score === "number" && score >= 0 && score <= 100,
    );
  noteGame(id, {
    title: own.title || (typeof title === "string" ? title.slice(0, TITLE_LENGTH) : undefined),
    reviewed:
      isReview && reviewed.moves > (own.reviewed?.moves ?? -1)
        ? { moves: reviewed.moves, accuracy: reviewed.accuracy }
        : own.reviewed,
    // A result that the other device has counted must not count again here.
    ladder:
      ["won", "lost"].includes(own.ladder ?? "") || !["open", "won", "lost"].includes(ladder) ? own.ladder : ladder,
    removed: undefined,
  });
}

/** @param {unknown} text */
const isOptionalText = (text) => typeof (text ?? "") === "string";

/** Each move comes after its parent, so no line is endless. @param {any} move @param {number} index */
const isTreeMove = (move, index) =>
  typeof move?.route === "string" &&
  [move.comment, move.preface, move.mark].every(isOptionalText) &&
  ((move.parent ?? null) === null || (Number.isInteger(move.parent) && move.parent >= 0 && move.parent < index));

/** The table checks the moves when they are played. @param {any} tree */
const isTree = (tree) =>
  [tree?.position, tree?.rules].every((text) => typeof text === "string") &&
  isOptionalText(tree.comment) &&
  isListOf(tree.colours ?? [], isColour) &&
  isListOf(tree.moves, isTreeMove);

/**
 * @param {any} others As a file has them, unchecked.
 * @returns {number} How many were damaged, or found no room.
 */
export function adoptStudies(others) {
  /** @type {any[]} */
  const all = Array.isArray(others) ? others : [];
  const sound = all
    .filter((study) => isTree(study?.tree))
    .map(({ tree, game, changed }) => ({
      tree,
      game: typeof game === "string" && savedGame(game).visited ? game : undefined,
      changed: Math.max(Math.min(Number(changed) || 0, Date.now()), 0),
    }));
  return all.length - sound.length + addStudies(sound);
}
