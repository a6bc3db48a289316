import { after, before, test } from "node:test";
import { launch, openDevice } from "./browser.js";
import { Server } from "./server.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** A test with a server of its own, and a way to open devices on it. */
export function scenario(name, run, { flags, database } = {}) {
  test(name, { timeout: 600_000 }, async (context) => {
    const server = await Server.for(context, flags, database);
    await run({ server, open: (options) => openDevice(context, browser, server, options), context });
  });
}
