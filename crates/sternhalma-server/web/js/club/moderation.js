// Blocking another player, and reporting them to the site's operator.
import { t } from "../i18n.js";
import { keep, keepText } from "../keep.js";
import { button, errorLine, form, select } from "../ui/controls.js";
import { fill, html, setText } from "../ui/dom.js";
import { explain } from "../words.js";
import { fetchAccount, sendReport, setBlocked } from "./api.js";

/** @import { Account, ReportReason } from "../../protocol.js" */

/** @type {ReportReason[]} */
const REASONS = ["abuse", "cheating", "name", "other"];
const NOTE_LENGTH = 500;

/**
 * @param {string} name The other player's.
 * @param {string} [game] The one in which they met.
 */
export function moderationFold(name, game) {
  const [status, problem] = [html("p", { role: "status" }), errorLine()];
  const kept = keep(`report on ${name}`, { text: "", reason: REASONS[0] });
  let isBlocked = false;

  /** @param {() => Promise<string>} work It gives what there is to say. */
  async function attempt(work) {
    for (const line of [status, problem]) fill(line);
    await work().then(
      (text) => fill(status, text),
      (error) => fill(problem, explain(error)),
    );
  }

  /** @param {Account} account */
  function show({ blocked }) {
    isBlocked = blocked.includes(name);
    setText(/** @type {Element} */ (block.firstChild), t(isBlocked ? "safety.unblock" : "safety.block"));
    return isBlocked ? t("safety.blocked") : "";
  }

  async function report() {
    await sendReport(name, { reason: kept.reason, note: note.value, game });
    note.value = kept.text = "";
    return t("safety.reported");
  }

  const block = button(t("safety.block"), () => attempt(() => setBlocked(name, !isBlocked).then(show)), { once: true });
  const reason = select(
    t("safety.reason"),
    REASONS.map((it) => [it, t(`safety.reason.${it}`)]),
    kept.reason,
    (value) => (kept.reason = /** @type {ReportReason} */ (value)),
  );
  const label = t("safety.note");
  const note = html("input", { "aria-label": label, placeholder: label, maxlength: NOTE_LENGTH, dir: "auto" });
  keepText(note, kept);
  const buttons = html("div", { class: "actions" }, html("button", {}, t("safety.report")), block);
  const fold = html(
    "details",
    { class: "moderation" },
    html("summary", {}, t("safety.title", { name })),
    form("stack", () => attempt(report), reason, note, buttons, status, problem),
  );
  fold.addEventListener("toggle", () => {
    if (!fold.open) return;
    fold.scrollIntoView({ block: "nearest" });
    void attempt(() => fetchAccount().then(show));
  });
  return fold;
}
