// The foot of the first screen: whether the page works offline, installing it, and backups.
import { hasModule, hasServer } from "../build.js";
import { t } from "../i18n.js";
import { installOffer, isInstalled, offlineReady } from "../install.js";
import { load } from "../load.js";
import { storageTrouble } from "../transport.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { NoticeBar } from "./notice.js" */

const backups = () => load(() => import("./backup.js"));

/** Safari on a phone or a tablet, outside the Home Screen. */
const mayForget = () => hasModule && "standalone" in navigator && navigator.maxTouchPoints > 0 && !isInstalled();

/** @param {AbortSignal} signal */
function installLine(signal) {
  const ready = html("p", { class: "ready", hidden: true }, icon("tick"), t("keeping.ready"));
  const element = html("div", { class: "contents" }, ready);
  void offlineReady.then(() => (ready.hidden = false));
  void installOffer.then((offer) => {
    if (signal.aborted || isInstalled()) return;
    // The browser lets each offer be used once.
    const install = button(t("keeping.install"), () =>
      Promise.allSettled([offer.prompt()]).then(() => install.remove()),
    );
    element.append(install);
  });
  return element;
}

/**
 * @param {NoticeBar} notice
 * @param {() => void} onLoaded
 * @param {(file: File) => Promise<void>} [onRecord] Takes a file that is named as a record.
 */
export function backupPicker(notice, onLoaded, onRecord) {
  const picker = html("input", { type: "file", name: "backup", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file && onRecord && /\.halma(\.txt)?$/i.test(file.name)) await onRecord(file);
    else if (file) await notice.attempt(async () => (await backups()).loadBackup(file).finally(onLoaded));
    picker.value = "";
  });
  return picker;
}

/**
 * @param {NoticeBar} notice
 * @param {() => void} onLoaded
 * @param {AbortSignal} signal
 */
export function keepingPanel(notice, onLoaded, signal) {
  const picker = backupPicker(notice, onLoaded);
  const warning = html("p", { class: "warning", hidden: true }, t("unsaved.some"));
  void storageTrouble().then((trouble) => (warning.hidden = !trouble));

  return html(
    "section",
    { class: "keeping stack" },
    html("h2", {}, t("keeping.title")),
    warning,
    installLine(signal),
    !hasServer && html("p", { class: "hint" }, t("local.noServer")),
    mayForget() && html("p", { class: "hint" }, t("keeping.safari")),
    html(
      "div",
      { class: "actions" },
      button(t("backup.save"), () => notice.attempt(async () => (await backups()).saveBackup()), { icon: "save" }),
      button(t("backup.load"), () => picker.click(), { icon: "open" }),
    ),
    html("p", { class: "hint" }, t(hasServer ? "backup.hintSeats" : "backup.hint")),
    picker,
  );
}
