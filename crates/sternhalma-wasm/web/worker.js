// Runs a module off the page's thread, for the page's js/local/runner.js.
import { MissingNetwork, networks } from "./supplies.js";

/** @typedef {{name: string, module: WebAssembly.Module, fetched: Map<string, Uint8Array>}} Start */

/** @type {(call: string, body: Uint8Array) => string | undefined} */
let answer;

/** @param {MessageEvent<{start?: Start, call: string, body: Uint8Array}>} message `start` comes with the first. */
onmessage = async ({ data: { start, call, body } }) => {
  try {
    if (start) {
      const glue = await import(`./${start.name}.js`).catch(() => undefined);
      if (!glue) return postMessage({ lacksScript: true });
      for (const [file, bytes] of start.fetched) networks.set(file, bytes);
      glue.initSync({ module: start.module });
      answer = glue.answer;
    }
    postMessage({ answer: JSON.parse(answer(call, body) ?? "null") });
  } catch (error) {
    postMessage(error instanceof MissingNetwork ? { missing: error.message } : { fault: String(error) });
  }
};
