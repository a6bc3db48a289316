import { html } from "./dom.js";

/** Long enough for a player to choose a folder. */
const LINK_LIFE_MS = 600_000;

/**
 * Hands the player a file.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
