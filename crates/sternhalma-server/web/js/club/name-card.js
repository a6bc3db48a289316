// Taking a name, coming back to one, and the recovery code that makes that possible.
import { t } from "../i18n.js";
import { keepText } from "../keep.js";
import { prefer, preferences, savePlayer } from "../storage.js";
import { NAME_LENGTH, button, errorLine, form } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { explain } from "../words.js";
import { recover, signUp } from "./api.js";

/** @import { SignedIn } from "../../protocol.js" */

/** @param {string} label @param {HTMLElement} input */
const field = (label, input) => html("label", { class: "field" }, label, input);

/** @param {() => unknown} onNamed @param {import("../router.js").Keep} keep */
export function nameCard(onNamed, keep) {
  const mode = keep("naming", { isReturning: false });
  const text = { required: true, spellcheck: "false" };
  const name = html("input", { ...text, maxlength: NAME_LENGTH, autocomplete: "username", dir: "auto" });
  // The code is a secret, so unlike the name it is not kept through a reload.
  const code = html("input", { ...text, autocomplete: "off", autocapitalize: "characters" });
  keepText(name, keep("name", { text: preferences().name }));
  const problem = errorLine();
  const element = form("card stack", submit);

  async function submit() {
    fill(problem);
    try {
      /** @type {SignedIn} */
      const signedIn = await (mode.isReturning ? recover(name.value, code.value) : signUp(name.value));
      savePlayer(signedIn);
      prefer({ name: signedIn.name });
    } catch (error) {
      return fill(problem, explain(error));
    }
    onNamed();
  }

  function swap() {
    mode.isReturning = !mode.isReturning;
    draw();
    name.focus();
  }

  function draw() {
    const { isReturning } = mode;
    const title = t(isReturning ? "account.signIn" : "account.takeName");
    fill(
      element,
      html("h2", {}, title),
      !isReturning && html("p", { class: "hint" }, t("account.why")),
      field(t("lobby.name"), name),
      isReturning && field(t("account.code"), code),
      fill(problem),
      html("button", { class: "primary" }, title),
      button(t(isReturning ? "account.takeName" : "account.haveName"), swap, { class: "quiet" }),
    );
  }
  draw();
  return element;
}

/**
 * The code stays in this browser, and is shown again, until the player says that they have it.
 * @param {{name: string, recovery?: string}} player
 * @param {() => unknown} onSaved
 */
export function codeCard({ name, recovery }, onSaved) {
  const text = `${location.origin}/club\n${t("lobby.name")}: ${name}\n${t("account.code")}: ${recovery}\n`;
  function confirm() {
    savePlayer({ recovery: undefined });
    return onSaved();
  }
  return html(
    "div",
    { class: "card stack" },
    html("h2", { tabindex: -1 }, t("account.code")),
    html("p", { class: "recovery-code", translate: "no" }, recovery),
    html("p", {}, t("account.codeHint")),
    html(
      "div",
      { class: "actions" },
      button(t("account.saveCode"), () => download("sternhalma-code.txt", text, "text/plain"), { icon: "save" }),
      button(t("account.codeSaved"), confirm, { class: "primary" }),
    ),
  );
}
