// The host's controls for the room, and for each entrant.
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { fill, html, refresh, setAttributes, setText } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { attempts, openDialog } from "./parts.js";
import { savedEvent } from "./saved.js";

/** @import { EventStanding } from "../../protocol.js" */
/** @import { LiveEvent } from "./live.js" */

/**
 * An entrant's name, which opens what the host can do about them.
 * @param {LiveEvent} live
 * @param {HTMLElement} owner
 * @param {EventStanding} standing
 */
export function entrantButton({ routes }, owner, { entrant, name }) {
  const open = () =>
    openDialog(owner, name, (choice, body) => {
      const { problem, attempt } = attempts();
      async function showCode() {
        const { code, path } = await routes.code(entrant);
        const letters = html("p", { class: "entrant-code", tabindex: -1 }, `${code.slice(0, 4)} ${code.slice(4)}`);
        fill(body, html("p", {}, t("event.codeHint")), letters, shareBox(path));
        letters.focus();
      }
      function askToRemove() {
        const question = html("p", { tabindex: -1 }, t("event.removeAsk"));
        fill(
          body,
          question,
          choice(t("event.remove"), () => routes.remove(entrant), "primary"),
        );
        question.focus();
      }
      return [button(t("event.newDevice"), () => attempt(showCode)), button(t("event.remove"), askToRemove), problem];
    });
  return setAttributes(button(name, open, { class: "quiet name" }), { dir: "auto" });
}

/** @param {LiveEvent} live */
export function deskPanel(live) {
  const { id, routes } = live;
  const { problem, attempt } = attempts();
  const isPaused = () => Boolean(live.state?.paused);
  const start = button("", () => attempt(routes.startRound), { class: "primary large", once: true });
  const pause = button("", () => attempt(() => routes.adjust({ paused: !isPaused() })), { once: true });
  const why = html("p", { class: "hint" });
  const screen = html(
    "a",
    { class: "button", href: addressOf(`/e/${id}/screen`), target: "_blank" },
    t("event.screen"),
  );

  /** @param {"chat" | "open"} setting */
  function toggle(setting) {
    const input = html("input", { type: "checkbox", name: setting });
    input.addEventListener("change", async () => {
      if (!(await attempt(() => routes.adjust({ [setting]: input.checked })))) input.checked = !input.checked;
    });
    const element = html("label", { class: "switch" }, input, t(`event.allow.${setting}`));
    /** @type {boolean | undefined} */
    let shown;
    /** @param {boolean} isOn Only news of it is shown, so that a tick does not jump back while it is being sent. */
    const show = (isOn) => isOn !== shown && (input.checked = shown = isOn);
    return { element, show };
  }
  const [chat, open] = [toggle("chat"), toggle("open")];

  const end = button(t("event.end"), () =>
    openDialog(element, t("event.end"), (choice) => [
      html("p", {}, t("event.endAsk")),
      choice(t("event.end"), routes.end, "primary"),
    ]),
  );
  const handOver = button(t("event.hostLink"), () =>
    openDialog(element, t("event.hostLink"), () => [
      html("p", { class: "warning" }, t("event.hostLinkHint")),
      shareBox(`/e/${id}#host=${savedEvent(id).host}`),
    ]),
  );
  const more = html("details", {}, html("summary", {}, t("tab.more")), html("div", { class: "stack" }, handOver, end));
  const invitation = html("div", { class: "stack invitation" });
  const element = html(
    "section",
    { class: "card desk stack" },
    start,
    why,
    html("div", { class: "actions" }, pause, screen),
    problem,
    html("div", {}, chat.element, open.element, more),
    invitation,
  );

  function update() {
    const { state } = live;
    if (!state) return;
    const { over, playing, cannot_start: refusal, rounds, length } = state;
    setText(start, t("event.start", { number: rounds.length + 1 }));
    setAttributes(start, { "aria-disabled": Boolean(refusal) && "true", hidden: over || rounds.length === length });
    // The line keeps its height, so that a game's end moves no button.
    setText(
      why,
      refusal === "too_few_entrants" || refusal === "round_in_progress" ? t(`refusal.${refusal}`) : "\u00a0",
    );
    setText(pause, t(isPaused() ? "event.resume" : "event.pause"));
    setAttributes(pause, { "aria-disabled": !playing && "true" });
    why.hidden = pause.hidden = end.hidden = over;
    chat.show(state.chat);
    open.show(state.open);
    open.element.hidden = over || (state.system === "round_robin" && rounds.length > 0);
    const canJoin = !state.cannot_join;
    refresh(invitation, canJoin, () => (canJoin ? [html("h2", {}, t("event.scan")), shareBox(`/e/${id}`)] : []));
  }

  return { element, update };
}
