// An offer that waits for its answers, and what became of it.
import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { nameOf } from "../../words.js";
import { may, maySeatComputer } from "../permissions.js";
import { PRIMARY } from "./prompt.js";

/** @import { Offer } from "../../../protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { Game } from "../game.js" */
/** @import { Prompt } from "./prompt.js" */

/** @param {Session} session @param {Offer} offer */
const isMaker = ({ held, holdings }, { by, by_host }) => (by_host ? holdings.host : held.includes(by));

/** @param {Session} session @param {Offer} offer */
export const hasAgreed = (session, offer) =>
  isMaker(session, offer) || offer.agreed.some((corner) => session.held.includes(corner));

/** @param {Session} session @param {Offer} offer */
function describeOffer(session, { kind, undoes, ply, by, by_host, corner }) {
  const name = by_host ? t("chat.host") : nameOf(session.seat(by));
  if (undoes === "resignation" || undoes === "draw") return t(`offer.lift.${undoes}`, { name });
  const isForOther = corner !== null && session.players([by, corner]).length > 1;
  if (isForOther) return t("offer.hintsFor", { name, helped: nameOf(session.seat(corner)) });
  return t(`offer.${kind}`, { name, count: session.turns.length - (ply ?? 0) });
}

/**
 * A rematch, or playing on, need not wait for someone who has left.
 * @param {Game} game
 * @param {Offer} offer
 */
function standInButtons(game, { kind, waiting }) {
  const { session } = game;
  const gone = session.players(waiting).filter((corner) => session.isAway(corner) && maySeatComputer(session, corner));
  return (kind === "rematch" || kind === "play_on" ? gone : []).map((corner) =>
    button(t("offer.seatComputer", { name: nameOf(session.seat(corner)) }), () =>
      game.attempt(session.routes.giveToComputer(corner)),
    ),
  );
}

/** @param {Game} game @returns {Prompt | undefined} */
export function offer(game) {
  const { session } = game;
  const { offer } = session.state;
  if (!offer) return;
  /** @param {boolean} accept */
  const answer = (accept) => () => game.attempt(session.routes.answer(offer.id, accept));
  const text = describeOffer(session, offer);
  const hasSay = may(session, "answer");
  const refuse = button(t(isMaker(session, offer) ? "offer.withdraw" : "offer.decline"), answer(false));
  const isAwaited = offer.waiting.some((corner) => session.mine.includes(corner));
  if (hasSay && (isAwaited || (offer.kind === "rematch" && session.held.length > 0 && !hasAgreed(session, offer)))) {
    const actions = [refuse, button(t("offer.accept"), answer(true), PRIMARY)];
    return { text, subject: offer.id, actions };
  }
  return {
    text: t("offer.waiting", {
      offer: text,
      names: session.players(offer.waiting).map((corner) => nameOf(session.seat(corner))),
    }),
    subject: offer.id,
    actions: [...standInButtons(game, offer), ...(hasSay ? [refuse] : [])],
  };
}

/** @param {Game} game @returns {Prompt | undefined} */
export function notice(game) {
  if (game.notice) return { text: game.notice, actions: [button(t("app.ok"), () => game.notify())] };
}
