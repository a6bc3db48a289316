// What an event is to this browser: a form with which to join, or where its player stands and what comes next.
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { prefer, preferences } from "../storage.js";
import { NAME_LENGTH, button, lineForm } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { explain } from "../words.js";
import { attempts, describeStanding, openDialog } from "./parts.js";
import { savedEvent } from "./saved.js";

/** @import { EventState, OwnEntry } from "../../protocol.js" */
/** @import { LiveEvent } from "./live.js" */

/**
 * @param {EventState} state
 * @param {OwnEntry} entrant
 * @returns {import("../i18n.js").Key}
 */
function whatNext({ over, round, playing }, { number, status, game }) {
  if (status === "removed") return "event.youAreRemoved";
  if (over) return "event.thanks";
  if (status === "left") return "event.youLeft";
  if (game) return "event.youPlay";
  const isSeated = round?.games.some(({ seats }) => seats.some(({ entrant }) => entrant === number));
  return playing && !isSeated ? "event.noGame" : "event.wait";
}

/**
 * @param {LiveEvent} live
 * @param {import("../keep.js").Keep} keep
 */
export function entryPanel(live, keep) {
  const { problem, attempt } = attempts();
  const body = html("div", { class: "stack" });
  const element = html("section", { class: "card entry stack" }, body, problem);

  /** @param {() => Promise<void>} enter */
  const entering = (enter) => attempt(() => enter().finally(() => live.hello()));
  const joinForm = lineForm(
    {
      label: t("lobby.name"),
      submit: t("event.join"),
      maxlength: NAME_LENGTH,
      kept: keep("name", { text: preferences().name }),
    },
    (name) => entering(() => live.routes.join(name).then(() => prefer({ name }))),
  );
  joinForm.querySelector("button")?.classList.add("primary");
  const codeForm = lineForm(
    { label: t("event.code"), submit: t("event.useCode"), maxlength: 16, kept: keep("code", { text: "" }) },
    (code) => entering(() => live.routes.claim(code)),
  );
  const withCode = html("details", {}, html("summary", {}, t("event.haveCode")), codeForm);

  const askToLeave = () =>
    openDialog(element, t("event.leave"), (choice) => [
      html("p", {}, t("event.leaveAsk")),
      choice(t("event.leave"), live.routes.leave, "primary"),
    ]);

  /** @param {EventState} state @param {OwnEntry} entrant */
  function own(state, entrant) {
    const standing = state.rounds.length > 0 && live.standing;
    const next = whatNext(state, entrant);
    const status = state.over ? undefined : entrant.status;
    refresh(body, [entrant, standing, next, status], () => [
      html("h2", { dir: "auto" }, entrant.name),
      standing && html("p", { class: "own-standing" }, describeStanding(standing)),
      html("p", {}, t(next)),
      entrant.game &&
        html("a", { class: "button primary large", href: addressOf(`/g/${entrant.game}`) }, t("event.toTable")),
      status === "left" && button(t("event.return"), () => attempt(live.routes.comeBack), { class: "primary" }),
      status === "playing" && button(t("event.leave"), askToLeave, { class: "quiet" }),
    ]);
  }

  /** @param {EventState} state */
  function stranger({ cannot_join: code, over }) {
    const hasMoved = Boolean(savedEvent(live.id).wasIn);
    refresh(body, [code, hasMoved], () => [
      hasMoved && html("p", { class: "warning" }, t("event.moved")),
      code ? !over && html("p", {}, explain(new Refused(409, { code }))) : joinForm,
      withCode,
    ]);
  }

  return {
    element,
    update() {
      const { state, you } = live;
      if (state && you?.entrant) own(state, you.entrant);
      else if (state && you) stranger(state);
    },
  };
}
