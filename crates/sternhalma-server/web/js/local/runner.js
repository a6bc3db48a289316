// Runs calls of a WebAssembly module in a worker, one at a time.
import { fileAddress } from "../build.js";

/** @import { Answer, Call } from "./types.js" */

/** A file could not be fetched, so another try may do better. */
export class NotDownloaded extends Error {}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** @type {Map<string, Uint8Array>} */
const fetched = new Map();
/** @type {{name: string, module: WebAssembly.Module} | undefined} The small one that plays, until more is needed. */
let compiled;

/** @param {string} name */
function download(name) {
  const start = async () => {
    const response = await fetch(fileAddress(name)).catch(() => undefined);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
    if (bytes) return bytes;
    downloads.delete(name);
    throw new NotDownloaded(name);
  };
  const bytes = downloads.get(name) ?? start();
  downloads.set(name, bytes);
  return bytes;
}

/** @param {string} name */
export async function fetchNetwork(name) {
  fetched.set(name, new Uint8Array(await download(`weights/${name}`)));
}

/** @param {"play" | "whole"} name */
async function loadModule(name) {
  if (compiled?.name === name) return compiled;
  const module = await WebAssembly.compile(await download(`wasm/${name}.wasm`));
  if (compiled?.name !== "whole") compiled = { name, module };
  return compiled;
}

export class Runner {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Call} call
   * @returns {Promise<Answer>}
   */
  call(call) {
    const answer = this.#queue.then(() => this.#run(call));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Gives back the worker's memory. The next call starts another. */
  end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Call} call */
  async #run(call) {
    for (;;) {
      const code = compiled ?? (await loadModule("play"));
      call.signal?.throwIfAborted();
      const { answer, missing } = await this.#post(code, call).catch((error) => {
        this.end();
        throw error;
      });
      if (answer) return answer;
      this.end();
      await (missing ? fetchNetwork(missing) : loadModule("whole"));
    }
  }

  /**
   * @param {NonNullable<typeof compiled>} code
   * @param {Call} call
   * @returns {Promise<{answer?: Answer, missing?: string}>} With neither, the call needs the whole module.
   */
  #post(code, { action, games = [], review, upSince, body = new Uint8Array(), signal }) {
    const start = this.#worker ? undefined : { ...code, fetched };
    const worker = (this.#worker ??= new Worker(fileAddress("wasm/worker.js"), { type: "module" }));
    const [now, random] = [Date.now(), [...crypto.getRandomValues(new Uint8Array(32))]];
    const call = JSON.stringify({ action, games, review, now, up_since: upSince ?? now, random });
    const waiting = new AbortController();
    const reply = new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
      const lacksScript = () => reject(new NotDownloaded("a worker's script"));
      worker.onerror = lacksScript;
      worker.onmessage = ({ data }) => {
        if (data.lacksScript) lacksScript();
        else if (data.fault) reject(new Error(data.fault));
        else resolve(data);
      };
      worker.postMessage({ start, call, body });
    });
    return reply.finally(() => waiting.abort());
  }
}
