// Views that are fetched, with their styles, only when someone goes to them.
import { t } from "../i18n.js";
import { allowReload, load } from "../load.js";
import { redraw } from "../router.js";
import { button } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { noticeLayout } from "../ui/layout.js";
import { explain } from "../words.js";

/** @import { View } from "../router.js" */

function tryAgain() {
  allowReload();
  return redraw();
}

/**
 * @param {() => Promise<View>} importer
 * @param {...string} styles The files of its style sheets.
 * @returns {View}
 */
export function lazy(importer, ...styles) {
  return async (visit) => {
    const view = await load(importer, ...styles).catch(explain);
    if (visit.signal.aborted) return;
    if (typeof view !== "string") return view(visit);
    addEventListener("online", tryAgain, { signal: visit.signal });
    fill(
      visit.root,
      noticeLayout(t("missing.notLoaded"), view, button(t("app.retry"), tryAgain, { class: "primary" })),
    );
  };
}
