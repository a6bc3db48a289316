// How this browser comes by its seats. It makes each token itself and saves it before asking, so that the seat is its
// own even if no reply comes.
import { Refused, gameRoutes } from "./network.js";
import { AS_PLAYER, forgetToken, playerTokens, rememberGame, savedGame } from "./storage.js";

/** @import { Holdings } from "../protocol.js" */

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The seats that are this browser's, also while a computer plays them.
 * @param {Holdings} holdings
 */
export const heldCorners = ({ corners, lost = [] }) => [
  ...corners,
  ...lost.filter(({ cause }) => cause !== "replaced").map(({ corner }) => corner),
];

/**
 * Whether this browser had a seat, and has passed it on.
 * @param {string} id
 * @param {Holdings} holdings
 */
export const hasMoved = (id, { corners, lost = [] }) =>
  Boolean(savedGame(id).seated) && corners.length + lost.length === 0;

/**
 * @param {string} id
 * @param {{corner: number, name?: string, isOwn: boolean}} seat A named player's own seat is held by their token.
 * @param {() => void} onSaved
 */
export async function joinSeat(id, { isOwn, ...seat }, onSaved) {
  const shown = isOwn ? playerTokens() : [];
  const token = shown.length > 0 ? AS_PLAYER : newToken();
  rememberGame(id, { tokens: [token] });
  onSaved();
  const ask = () =>
    gameRoutes(id)
      .join(token === AS_PLAYER ? seat : { ...seat, token }, shown)
      .catch((error) => error);
  const first = await ask();
  const reply = first.status === 0 ? await ask() : first;
  if (!(reply instanceof Error)) return;
  // After an unanswered try, only the table's own refusal shows that no seat was taken.
  const isFromTable = reply instanceof Refused && [409, 422].includes(reply.status);
  if (reply === first || isFromTable) forgetToken(id, token);
  throw reply;
}

/**
 * Spends a seat's link. Until the server has answered, every try sends the same token, even after a reload.
 * @param {string} id
 * @param {string} link The link's token, which is never saved.
 * @returns {Promise<Refused | undefined>} Why the link gives no seat. It rejects if another try might do.
 */
export async function claimSeat(id, link) {
  const token = savedGame(id).claiming ?? newToken();
  rememberGame(id, { tokens: [token], claiming: token });
  let refusal;
  try {
    await gameRoutes(id).claim(link, token);
  } catch (error) {
    if (!(error instanceof Refused && error.isFinal)) throw error;
    forgetToken(id, token);
    refusal = error;
  }
  rememberGame(id, { claiming: undefined });
  return refusal;
}

/**
 * The same tokens hold the same seats in a game's rematch.
 * @param {string} id
 * @param {string} rematch
 */
export function carryTokens(id, rematch) {
  const tokens = savedGame(id).tokens.filter((token) => !savedGame(rematch).tokens.includes(token));
  if (tokens.length > 0) rememberGame(rematch, { tokens, ladder: savedGame(id).ladder && "open" });
}
