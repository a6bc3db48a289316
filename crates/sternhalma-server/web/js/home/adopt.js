// What a backup says of people and of games, added to what this device knows. What is here already wins.
import { COLOURS } from "../board/colours.js";
import { hasServer } from "../build.js";
import { TITLE_LENGTH } from "../library/entry.js";
import { distinct } from "../people.js";
import { household, noteGame, saveHousehold, savedGame } from "../storage.js";
import { NAME_LENGTH } from "../ui/controls.js";

/** @param {unknown} list @param {(item: any) => boolean} isSound */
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
