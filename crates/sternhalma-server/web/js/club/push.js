// The switch with which a player asks this device to tell them of their turns in daily games.
import { t } from "../i18n.js";
import { Refused } from "../network.js";
import { player, savePlayer } from "../storage.js";
import { errorLine } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { explain } from "../words.js";
import { fetchPush, startPush, stopPush } from "./api.js";

/** No view lies here, so the worker that keeps the page offline has them all to itself. */
const SCOPE = "/notifications/";

/** Plain HTTP has none of these, and an iPhone has them only in an app on its Home Screen. */
const isPossible = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const registered = () =>
  navigator.serviceWorker.getRegistration(SCOPE).then((it) => (it?.scope.endsWith(SCOPE) ? it : undefined));

async function register() {
  const registration = await navigator.serviceWorker.register("/push-worker.js", { scope: SCOPE });
  const worker = registration.installing ?? registration.waiting;
  while (!registration.active && worker && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return registration;
}

/** It also mends a subscription that the browser has replaced, or that was for another key or language. */
async function subscribe() {
  const [{ key, endpoint }, { pushManager }] = await Promise.all([fetchPush(), register()]);
  const title = t("push.title");
  const old = await pushManager.getSubscription();
  const { push: known } = player() ?? {};
  if (old?.endpoint === endpoint && known?.key === key && known.title === title) return;
  if (known?.key !== key || !endpoint) await old?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await startPush({ ...subscription.toJSON(), title });
  savePlayer({ push: { key, title } });
}

async function unsubscribe() {
  await stopPush();
  savePlayer({ push: undefined });
  await (await (await registered())?.pushManager.getSubscription())?.unsubscribe();
}

/** @param {string} game One that the player is looking at. */
async function closeNotification(game) {
  const shown = isPossible() ? await (await registered())?.getNotifications({ tag: game }) : [];
  for (const notification of shown ?? []) notification.close();
}

export function pushSwitch() {
  if (!isPossible()) return html("p", { class: "hint" }, t("push.impossible"));
  const isOn = () => Boolean(player()?.push) && Notification.permission === "granted";
  const [box, problem] = [html("input", { type: "checkbox", checked: isOn() }), errorLine()];
  let busy = Promise.resolve();

  /** @param {() => Promise<unknown>} work */
  function attempt(work) {
    fill(problem);
    const complain = (/** @type {unknown} */ error) =>
      fill(problem, error instanceof Refused ? explain(error) : t("push.failed"));
    const last = (busy = busy.then(work).then(
      () => {},
      (error) => void complain(error),
    ));
    void last.then(() => last === busy && (box.checked = isOn()));
  }

  box.addEventListener("change", () => {
    if (!box.checked) return attempt(unsubscribe);
    // Safari asks only during the tap itself.
    const asked = Notification.requestPermission();
    attempt(async () => ((await asked) === "granted" ? subscribe() : fill(problem, t("push.denied"))));
  });
  if (isOn()) attempt(subscribe);
  return html("div", { class: "push" }, html("label", { class: "choice bare" }, box, t("push.switch")), problem);
}

/**
 * @param {import("../game/game.js").Game} game
 * @returns {import("../ui/dom.js").Panel}
 */
export function pushPanel({ session }) {
  const element = pushSwitch();
  let seen = -1;
  function update() {
    const { id, played } = session.state;
    if (seen === played.length || document.hidden) return;
    seen = played.length;
    closeNotification(id).catch(console.error);
  }
  return { element, update };
}
