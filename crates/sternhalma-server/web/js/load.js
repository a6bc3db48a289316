// Fetches the parts of the page that are not needed at first, and recovers when one does not arrive.
import { NO_ANSWER, fileAddress } from "./build.js";
import { keep } from "./keep.js";
import { isAllSaved } from "./storage.js";
import { html } from "./ui/dom.js";

/** Its message is the code of the refusal that says why. */
export class NotLoaded extends Error {}

const PATIENCE_MS = 5000;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadStyles(name) {
  const fetchSheet = () =>
    new Promise((resolve, reject) => {
      const link = html("link", { rel: "stylesheet", href: fileAddress(name), onload: resolve });
      link.onerror = () => {
        sheets.delete(name);
        reject(link.remove());
      };
      document.head.append(link);
    });
  if (!sheets.has(name)) sheets.set(name, fetchSheet());
  return sheets.get(name);
}

const isHostUp = () =>
  fetch(location.pathname, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** The page reloads itself only once, unless the player asks for another try. */
const reloads = () => keep("reloads", { isSpent: false });

export const allowReload = () => (reloads().isSpent = false);

/**
 * Some browsers never ask again for a module that has failed, and after an upgrade the old one is gone. So if the host
 * answers, the page loads itself again, which loses nothing that was entered. It rejects with `NotLoaded`.
 * @template Module
 * @param {() => Promise<Module>} importer
 * @param {...string} styles The files of the style sheets that go with it.
 * @returns {Promise<Module>}
 */
export async function load(importer, ...styles) {
  const kept = reloads();
  try {
    return (await Promise.all([importer(), ...styles.map(loadStyles)]))[0];
  } catch (error) {
    console.error(error);
    if (!(await isHostUp())) throw new NotLoaded(NO_ANSWER);
    if (kept === reloads() && !kept.isSpent && isAllSaved()) {
      kept.isSpent = true;
      location.reload();
      // The player may yet refuse to leave.
      await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    }
    throw new NotLoaded("not_loaded");
  }
}
