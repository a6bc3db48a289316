// The club's requests, which only a server answers.
import { askAsPlayer as ask } from "../network.js";

/** @import * as Wire from "../../protocol.js" */

const DELETE = { method: "DELETE" };

/** @type {(name: string) => Promise<Wire.SignedUp>} */
export const signUp = (name) => ask("/api/players", { body: { name } });
/** @type {(name: string, recovery: string) => Promise<Wire.SignedIn>} */
export const recover = (name, recovery) => ask("/api/players/recover", { body: { name, recovery } });
/** @type {() => Promise<Wire.Account>} */
export const fetchAccount = () => ask("/api/me");
/** @type {() => Promise<Wire.RecoveryCode>} */
export const renewCode = () => ask("/api/me/recovery", { body: {} });
/** @type {(device: string) => Promise<Wire.Account>} */
export const signOut = (device) => ask(`/api/me/devices/${device}`, DELETE);
/** @type {() => Promise<Wire.Deletion>} */
export const deleteMe = () => ask("/api/me", DELETE);
/** @type {(after: string | null) => Promise<Wire.Export>} */
export const fetchExport = (after) => patiently(() => ask(`/api/me/export${after ? `?after=${after}` : ""}`));
/** @type {(from: number) => Promise<Wire.MyGames>} */
export const fetchMyGames = (from) => patiently(() => ask(`/api/me/games?from=${from}`));

/** @param {string} name */
const playerPath = (name) => `/api/players/${encodeURIComponent(name)}`;
/** @type {(name: string, isBlocked: boolean) => Promise<Wire.Account>} */
export const setBlocked = (name, isBlocked) => ask(`${playerPath(name)}/block`, isBlocked ? { body: {} } : DELETE);
/** @type {(name: string, report: Wire.NewReport) => Promise<Wire.OwnReport>} */
export const sendReport = (name, report) => ask(`${playerPath(name)}/report`, { body: report });
/** @type {(game: string, phrase: Wire.Phrase) => Promise<Wire.ChatEntry>} */
export const sayPhrase = (game, phrase) => ask(`/api/games/${game}/chat/phrases`, { body: { phrase } });
/** @type {(game: string, on: boolean) => Promise<Wire.GameState>} */
export const setFreeChat = (game, on) => ask(`/api/games/${game}/chat/free`, { body: { on } });

/** @type {() => Promise<Wire.PushState>} */
export const fetchPush = () => ask("/api/me/push");
/** @type {(subscription: object) => Promise<Wire.PushState>} */
export const startPush = (subscription) => ask("/api/me/push", { body: subscription });
/** @type {() => Promise<Wire.PushState>} */
export const stopPush = () => ask("/api/me/push", DELETE);

/** @type {(terms: Wire.NewSeek) => Promise<Wire.SeekState>} */
export const makeSeek = (terms) => ask("/api/seeks", { body: terms });
/** @type {(id: string) => Promise<Wire.SeekState>} */
export const acceptSeek = (id) => ask(`/api/seeks/${id}/accept`, { body: {} });
/** @type {(id: string) => Promise<Wire.SeekState>} */
export const askAfterSeek = (id) => ask(`/api/seeks/${id}`);
/** @type {(id: string) => Promise<Wire.SeekState>} */
export const withdrawSeek = (id) => ask(`/api/seeks/${id}`, DELETE);
/** @type {(whose: "seeks" | "me/seeks") => Promise<Wire.OpenSeeks>} */
export const fetchSeeks = (whose) => ask(`/api/${whose}`);

/** @type {(name: string) => Promise<Wire.Profile>} */
export const fetchProfile = (name) => ask(playerPath(name));
/** @type {() => Promise<Wire.Leaderboard>} */
export const fetchLeaderboard = () => ask("/api/leaderboard");
/** @type {(id: string) => Promise<Wire.GameRatings>} */
export const fetchGameRatings = (id) => ask(`/api/games/${id}/ratings`);

/**
 * Many pages in a row can reach a server's limit on requests, which passes.
 * @template Reply
 * @param {() => Promise<Reply>} request
 * @returns {Promise<Reply>}
 */
function patiently(request) {
  return request().catch(async (error) => {
    if (error.status !== 429) throw error;
    await new Promise((wake) => setTimeout(wake, 2000));
    return patiently(request);
  });
}
