// Where a request goes: to the server, or to the host in local/, which takes the same requests.
import { hasModule, hasServer } from "./build.js";
import { load } from "./load.js";

/** @typedef {{method: string, headers: Headers, body?: Blob | string, signal?: AbortSignal}} Init */
/** @typedef {(path: string, init: Init) => Promise<Response>} Transport */

const REQUEST_TIMEOUT_MS = 15_000;

const store = () => load(() => import("./local/store.js"));

/** @type {Transport} */
export const server = (path, init) =>
  fetch(path, { ...init, cache: "no-store", signal: init.signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) });

/** @type {Transport} */
export const local = (path, init) => load(() => import("./local/routes.js")).then(({ answer }) => answer(path, init));

/** Fetches the module and what a first game needs, and says whether that worked. */
export async function prepareLocal() {
  if (!hasModule) return false;
  const preparing = import("./local/routes.js").then(({ prepare }) => prepare());
  return preparing.then(
    () => true,
    () => false,
  );
}

/** @param {string} id */
export const isLocalGame = async (id) => hasModule && (!hasServer || (await store()).hasGame(id));

/** The games in this browser, the latest first. */
export const localGames = async () => (hasModule ? (await store()).listGames() : []);

/** Why some game here is not stored, if one is not. */
export const storageTrouble = async () => (hasModule ? [...(await store()).unsaved.values()][0]?.trouble : undefined);

/** @param {string} id */
export const transportOfGame = async (id) => ((await isLocalGame(id)) ? local : server);

/** For what needs no stored game, such as a puzzle. */
export const nearestTransport = async () => (!hasServer || (await prepareLocal()) ? local : server);

/** For a new game round one screen. A server is the safer place if this browser can store nothing. */
export async function transportForOneScreen() {
  const transport = await nearestTransport();
  return transport === local && hasServer && !(await (await store()).isOpen()) ? server : transport;
}
