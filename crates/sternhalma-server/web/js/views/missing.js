import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { fill, html } from "../ui/dom.js";
import { noticeLayout } from "../ui/layout.js";

/**
 * @param {{root: HTMLElement}} visit
 * @param {string} [reason]
 */
export function missingView({ root }, reason = t("missing.page")) {
  const home = html("a", { class: "button primary", href: addressOf("/") }, t("missing.home"));
  fill(root, noticeLayout(t("missing.title"), reason, home));
}
