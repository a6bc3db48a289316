// Who plays on this device: their names and colours, and the line-ups that the first screen offers again.
import { household, prefer, preferences, saveHousehold } from "./storage.js";

/** @import { NewGame } from "../protocol.js" */
/** @import { Person } from "./storage.js" */

const MOST_PEOPLE = 12;
const [RED, BLUE] = [1, 4];

/** @param {string} name */
export const usualColour = (name) => household().people.find((person) => person.name === name)?.colour;

/** @returns {Person[]} The device's owner, who may have no name, and then whoever played last. */
export function regulars() {
  const { name } = preferences();
  const others = household().people.filter((person) => person.name && person.name !== name);
  return [{ name, colour: usualColour(name) ?? RED }, ...others];
}

/**
 * @param {string} seat
 * @param {Partial<Person>} [rival]
 * @returns {NewGame}
 */
function ownerAgainst(seat, { name = "", colour = BLUE } = {}) {
  const [owner] = regulars();
  return {
    seats: ["human", seat],
    names: [owner.name || null, name || null],
    colours: [owner.colour, [colour, BLUE].find((it) => it !== owner.colour) ?? RED],
  };
}

/** @param {number} level @param {string} name */
export const lineUpAgainst = (level, name) => ownerAgainst(`computer:${level}`, { name });

/** The last game round this screen. If that is on offer anyway as the last of all, it is a plain game of two. */
export function lineUpTogether() {
  const { last, together } = household();
  return together && JSON.stringify(together) !== JSON.stringify(last)
    ? together
    : ownerAgainst("human", regulars()[1]);
}

/**
 * @param {NewGame} game One that was set up here.
 * @param {Person[]} players Those of its players who are at this screen.
 */
export function rememberLineUp(game, players) {
  const { people, together } = household();
  const isOwnerFirst = game.seats[0] === "human";
  if (isOwnerFirst) prefer({ name: players[0].name });
  const known = players.filter(({ name }, index) => name || (isOwnerFirst && index === 0));
  saveHousehold({
    people: distinct([...known, ...people]),
    last: game,
    together: players.length > 1 && !game.seats.includes("open") ? game : together,
  });
}

/**
 * The first of each name.
 * @param {Person[]} people
 */
export const distinct = (people) =>
  people.filter(({ name }, index) => people.findIndex((it) => it.name === name) === index).slice(0, MOST_PEOPLE);
