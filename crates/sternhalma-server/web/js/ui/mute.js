import { t } from "../i18n.js";
import { prefer, preferences } from "../storage.js";
import { button } from "./controls.js";
import { fill } from "./dom.js";
import { icon } from "./icons.js";

export function muteButton() {
  const element = button(t("tool.mute"), toggle, { iconOnly: true, class: "quiet" });
  function draw() {
    const { muted } = preferences();
    fill(element, icon(muted ? "muted" : "sound")).setAttribute("aria-pressed", String(muted));
  }
  function toggle() {
    prefer({ muted: !preferences().muted });
    draw();
  }
  draw();
  return element;
}
