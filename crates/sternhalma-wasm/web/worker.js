// Runs a module off the page's thread, for the page's js/local/runner.js.
import { MissingNetwork, networks } from "./supplies.js";

/** @typedef {{name: string, module: WebAssembly.Module, fetched: Map<string, Uint8Array>}} Start */

/** @type {(call: string, body: Uint8Array) => string | undefined} */
let answer;

/** @param {Start} start */
async function begin({ name, module, fetched }) {
  for (const [file, bytes] of fetched) networks.set(file, bytes);
  const glue = await import(`./${name}.js`);
  glue.initSync({ module });
  answer = glue.answer;
}

/** @param {MessageEvent<{start?: Start, call: string, body: Uint8Array}>} message `start` comes with the first. */
onmessage = async ({ data: { start, call, body } }) => {
  try {
    if (start) await begin(start);
    postMessage({ answer: JSON.parse(answer(call, body) ?? "null") });
  } catch (error) {
    postMessage(error instanceof MissingNetwork ? { missing: error.message } : { fault: String(error) });
  }
};
