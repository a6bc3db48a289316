// The static site on a phone, in Chromium.
import { after, before, test } from "node:test";
import { PHONE, launch, openDevice } from "./browser.js";
import { callGame } from "./local.js";
import { FileHost } from "./site.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** A device whose own page says how its games stand. */
export async function openApp(context, origin, options = PHONE) {
  const state = () => device.page.evaluate(`(${callGame})("state")`);
  const device = await openDevice(context, browser, { origin, state }, options);
  return device;
}

/** A test with a host of files, and a way to open devices on its first screen. */
export function onSite(name, run) {
  test(name, { timeout: 600_000 }, async (context) => {
    const host = await FileHost.for(context);
    async function open({ prepare, ...options } = {}) {
      const device = await openApp(context, host.origin, { ...PHONE, serviceWorkers: "block", ...options });
      if (prepare) await device.page.addInitScript(prepare);
      await device.page.goto(host.address);
      return device;
    }
    await run({ host, open, context });
  });
}

/** Calls a function of one of the page's modules, or with `callGame` a route of its game. */
export const inPage = ({ page }, script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`);
