import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a heavily loaded machine. Nothing waits this long unless it has failed. */
export const PATIENCE_MS = 60_000;

/** Waits for `check` to return something truthy, and returns that. */
export async function until(what, check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(20);
  }
}
