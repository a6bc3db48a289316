// What the module asks of its worker.

/** @type {Map<string, Uint8Array>} The networks that the page had fetched when this worker began. */
export const networks = new Map();

export class MissingNetwork extends Error {}

export const microseconds = () => performance.now() * 1000;

/**
 * The module cannot wait for a download, so the call ends here. The page fetches the file, and asks a new worker.
 * @param {string} name
 */
export function weights(name) {
  const bytes = networks.get(name);
  if (!bytes) throw new MissingNetwork(name);
  return bytes;
}
