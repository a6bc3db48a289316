// The place for a rated game's ratings, whose code is fetched only for such a game.
import { load } from "../load.js";
import { html } from "../ui/dom.js";

/**
 * @param {import("./game.js").Game} game
 * @returns {import("../ui/dom.js").Panel}
 */
export function ratingsPanel({ session }) {
  const element = html("div", { hidden: !session.state.rated });
  /** @type {boolean | undefined} Whether the game was over when they were last asked for. */
  let asked;
  function update() {
    if (element.hidden || asked === session.state.over) return;
    asked = session.state.over;
    load(() => import("../club/game-ratings.js"), "css/seek.css")
      .then(({ showRatings }) => showRatings(element, session))
      .catch(() => (asked = undefined));
  }
  return { element, update };
}
