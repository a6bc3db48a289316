// Views that are fetched, with their styles, only when someone goes to them.
import { NO_ANSWER, fileAddress } from "../build.js";
import { t } from "../i18n.js";
import { html } from "../ui/dom.js";
import { missingView } from "./missing.js";

/** @import { View } from "../router.js" */

/** @param {string} name */
function loadStyles(name) {
  const href = fileAddress(name);
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = html("link", { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

/**
 * @param {() => Promise<View>} load
 * @param {...string} styles The files of its style sheets.
 * @returns {View}
 */
export function lazy(load, ...styles) {
  return async (visit) => {
    const [view] = await Promise.all([load(), ...styles.map(loadStyles)]).catch(() => []);
    if (visit.signal.aborted) return;
    return view ? view(visit) : missingView(visit, t(`refusal.${NO_ANSWER}`));
  };
}
