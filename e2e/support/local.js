// Playing in a tab whose games are its own, so that only the page itself can say how they stand.
import { pegsOf } from "../../crates/sternhalma-server/web/js/board/geometry.js";
import { greedyMove } from "./strategy.js";
import { until } from "./until.js";

/** Runs in the page: calls a function of one of its modules. */
export async function callPage(module, name, ...args) {
  return (await import(new URL(module, document.querySelector("script[type=module]").src).href))[name](...args);
}

/** Runs in the page: calls one of the routes of the game that it shows. */
export async function callGame(name, ...args) {
  const { gameRoutes } = await import(new URL("network.js", document.querySelector("script[type=module]").src).href);
  const refusal = ({ code }) => ({ refused: code });
  const routes = gameRoutes(/\/g\/(\w+)/.exec(location.href)[1]);
  return routes[name](...args).catch(refusal);
}

export const stateOf = (tab) => tab.until("a game", callGame, "state");

/** Opens a new game, in which the computers do not pause. */
export async function startGame(tab, game) {
  await tab.sees(".masthead");
  const id = await tab.evaluate(callPage, "network.js", "createGame", { first: 1, pace_ms: 0, ...game });
  await tab.evaluate(callPage, "router.js", "navigate", `/g/${id}`);
  await tab.sees(".status");
  return id;
}

const pegsShown = () =>
  String([...document.querySelectorAll("[data-hole][data-peg]")].map(({ dataset }) => [dataset.hole, dataset.peg]));

export const shows = async (tab, { position }) => (await tab.evaluate(pegsShown)) === String([...pegsOf(position)]);

/** Waits until the board has caught up, and either takes a move or shows the end. */
export function settled(tab) {
  return until("a person's turn or the end", async () => {
    const isReady = await tab.evaluate(() => Boolean(document.querySelector("[data-mine], [data-ended]")));
    const state = isReady && (await stateOf(tab));
    return state && (await shows(tab, state)) && state;
  });
}

export async function tapMove(tab, move) {
  const holes = move.split(/[-=]/);
  await tab.click(`[data-hole="${holes[0]}"][data-movable]`);
  await tab.click(`[data-hole="${holes.at(-1)}"][data-target]`);
}

/** Makes a move by two taps, and returns the state once it is a person's turn again. */
export async function playMove(tab) {
  const before = await settled(tab);
  await tapMove(tab, greedyMove(before));
  await until("the move", async () => (await stateOf(tab)).played.length > before.played.length);
  return settled(tab);
}

export const becomesOffline = (tab) =>
  tab.until("the service worker", () => Boolean(navigator.serviceWorker.controller));

/** Runs in the page: the last line of `sternhalma bench`, from a worker of its own. */
export async function benchInPage() {
  const { Runner } = await import(new URL("local/runner.js", document.querySelector("script[type=module]").src).href);
  window.bencher ??= new Runner();
  return JSON.parse((await window.bencher.call({ action: "bench" })).body);
}
