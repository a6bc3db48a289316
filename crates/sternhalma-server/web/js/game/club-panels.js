// The places for what only some games on a server have, whose code is fetched only for such a game.
import { load } from "../load.js";
import { player } from "../storage.js";
import { fill, html } from "../ui/dom.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {() => boolean} isWanted
 * @param {() => Promise<Panel>} make After a failure it is tried again at the next update.
 * @returns {Panel}
 */
function lazyPanel(isWanted, make) {
  const element = html("div", { hidden: true });
  /** @type {Promise<unknown> | undefined} */
  let making;
  /** @type {Panel | undefined} */
  let panel;
  function update() {
    element.hidden = !isWanted();
    if (element.hidden) return;
    panel?.update();
    making ??= make().then(
      (made) => {
        fill(element, (panel = made).element);
        made.update();
      },
      () => (making = undefined),
    );
  }
  return { element, update };
}

/** @param {Game} game */
export const ratingsPanel = ({ session }) =>
  lazyPanel(
    () => session.state.rated,
    async () => (await load(() => import("../club/game-ratings.js"), "css/seek.css")).gameRatings(session),
  );

/** @param {Game} game */
export const phrasesPanel = (game) =>
  lazyPanel(
    () => game.session.state.strangers && game.session.isMember,
    async () => (await load(() => import("../club/strangers.js"), "css/seek.css")).strangersPanel(game),
  );

/** @param {Game} game */
export function notifyPanel(game) {
  const { session } = game;
  const isOwn = () => session.mine.some((corner) => session.seat(corner).named) && Boolean(player());
  return lazyPanel(
    () => Boolean(session.state.move_days) && !session.state.over && session.isRoom && isOwn(),
    async () => (await load(() => import("../club/push.js"))).pushPanel(game),
  );
}
