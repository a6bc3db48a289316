// When the end of a game is celebrated, and when its card lies over the board. Both are fetched only then.
import { here } from "../../address.js";
import { load } from "../../load.js";
import { sounds } from "../../sound.js";
import { html } from "../../ui/dom.js";
import { isCelebrated, winnerOf } from "../outcome.js";

/** @import { Keep } from "../../router.js" */
/** @import { Game } from "../game.js" */
/** @typedef {ReturnType<typeof resultPanel>} ResultPanel */

const fetchParts = () => load(() => Promise.all([import("./card.js"), import("./celebration.js")]), "css/result.css");

/**
 * @param {Game} game
 * @param {Keep} keep
 */
export function resultPanel(game, keep) {
  const { session, playback } = game;
  const element = html("div", { class: "finale" });
  // A record is opened to be studied.
  const kept = keep("result", { isClosed: here().searchParams.has("opened") }, "path");
  /** @type {Awaited<ReturnType<typeof fetchParts>> | undefined} */
  let parts;
  /** @type {(() => void) | undefined} Set while the card is shown. */
  let updateCard;
  let isBusy = false;
  let hadWinner = winnerOf(session.state) !== undefined;

  /** @param {(fetched: NonNullable<typeof parts>) => unknown} [spectacle] */
  async function prepare(spectacle) {
    isBusy = true;
    parts = await fetchParts().catch(() => undefined);
    if (parts) await spectacle?.(parts);
    else kept.isClosed = true;
    isBusy = false;
    game.draw();
  }

  function greetWinner() {
    const [hasWinner, isNew] = [winnerOf(session.state) !== undefined, !hadWinner];
    hadWinner = hasWinner;
    if (!hasWinner || !isNew) return;
    if (!isCelebrated(session)) return sounds.end();
    sounds.win();
    void prepare(([, { celebrate }]) => celebrate(element, session));
  }

  /** @param {boolean} isClosed */
  function setClosed(isClosed) {
    kept.isClosed = isClosed;
    game.draw();
  }

  function update() {
    if (playback.isSettled) greetWinner();
    if (!session.state.over) kept.isClosed = false;
    else if (updateCard && playback.isLookingBack) kept.isClosed = true;
    const isWanted = game.hasEnded && !kept.isClosed;
    if (isBusy) return;
    if (isWanted && !parts) return void prepare();
    if (isWanted) return (updateCard ??= parts?.[0].showCard(element, game, () => setClosed(true)))?.();
    if (element.contains(document.activeElement)) game.board.focus();
    element.querySelector(".result")?.remove();
    updateCard = undefined;
  }

  return {
    element,
    update,
    /** Whether the card is there, or on its way. */
    get isOpen() {
      return game.hasEnded && !kept.isClosed;
    },
    open() {
      kept.isClosed = false;
      playback.stepTo(Infinity);
      element.scrollIntoView({ block: "nearest" });
    },
  };
}
