// An event's own address, which is the way in for a newcomer, an entrant's place between rounds, and the host's desk.
import { here, replaceAddress } from "../address.js";
import { deskPanel, entrantButton } from "../events/desk.js";
import { entryPanel } from "../events/entry.js";
import { followEvent } from "../events/follow.js";
import { progressOf, refreshList } from "../events/parts.js";
import { roundsPanel } from "../events/rounds.js";
import { eventRoutes } from "../events/routes.js";
import { entrantList, standingsTable } from "../events/standings.js";
import { t } from "../i18n.js";
import { setTitle } from "../router.js";
import { fill, html, refresh, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { topBar } from "../ui/layout.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/**
 * Takes what a private link carries, and removes its secret from the address bar.
 * @param {string} id
 * @returns {Promise<string>} Why the link is no good.
 */
async function useLink(id) {
  const [, kind, secret] = /^#(code|host)=(\w+)/.exec(here().hash) ?? [];
  if (!kind) return "";
  const routes = eventRoutes(id);
  const refusal = await (kind === "code" ? routes.claim(secret) : routes.adoptHost(secret)).catch((error) => error);
  if (!refusal || refusal.isFinal) replaceAddress(here().pathname);
  return refusal ? explain(refusal) : "";
}

/** @param {string} id */
function downloads(id) {
  /** @param {string} file @param {string} label */
  const link = (file, label) =>
    html(
      "a",
      { class: "button", href: `${location.origin}/api/events/${id}/${file}`, download: true },
      icon("save"),
      label,
    );
  return html(
    "div",
    { class: "actions" },
    link("standings.csv", t("event.saveStandings")),
    link("games.halma", t("event.saveGames")),
  );
}

/** @param {import("../router.js").Visit} visit */
export async function eventView({ root, parts: [id], signal, keep }) {
  const badLink = await useLink(id);
  if (signal.aborted) return;
  const live = followEvent(id, signal);
  live.hello();
  const [title, progress] = [
    html("h1", { dir: "auto" }, t("event.title")),
    html("p", { class: "event-progress", role: "status" }),
  ];
  const [own, standings] = [html("div", { class: "stack own" }), html("section", { class: "stack" })];
  const [entry, desk, rounds, files] = [entryPanel(live, keep), deskPanel(live), roundsPanel(live), downloads(id)];
  const alsoPlay = html("details", { class: "also-play" });
  const results = html("div", { class: "stack loose results" });
  const page = html(
    "div",
    { class: "event" },
    topBar(),
    html(
      "div",
      { class: "event-head" },
      title,
      progress,
      badLink && html("p", { class: "error", role: "alert" }, badLink),
    ),
    own,
    results,
  );
  fill(root, page);

  /** @type {Record<number, HTMLElement>} Each is made once, so that a new score takes no tap away. */
  const names = {};
  /** @param {import("../../protocol.js").EventStanding} standing */
  const nameButton = (standing) => (names[standing.entrant] ??= entrantButton(live, page, standing));

  live.watch(() => {
    const { state, you, refusal } = live;
    if (refusal) return missingView({ root }, explain(refusal));
    setText(progress, state && !live.isLost ? progressOf(state) : t("connection.loading"));
    if (!state || !you) return;
    setTitle(state.name);
    setText(title, state.name);
    const isOnlyHost = you.host && !you.entrant;
    refresh(own, [you.host, isOnlyHost, state.over], () => [
      isOnlyHost ? undefined : (you.entrant || !state.over) && entry.element,
      you.host && desk.element,
      isOnlyHost && !state.over && fill(alsoPlay, html("summary", {}, t("event.alsoPlay")), entry.element),
    ]);
    refresh(results, you.host, () => [
      ...(you.host ? [rounds.element, standings] : [standings, rounds.element]),
      files,
    ]);
    const hasBegun = state.rounds.length > 0;
    const name = you.host ? nameButton : undefined;
    refreshList(standings, [state.standings, hasBegun, you.host, you.entrant?.number], () => [
      html("h2", {}, t(hasBegun ? "event.standings" : "event.here")),
      hasBegun
        ? standingsTable(state.standings, { own: you.entrant?.number, name })
        : entrantList(state.standings, name),
      you.host && state.standings.length > 0 && html("p", { class: "hint" }, t("event.pressName")),
    ]);
    standings.hidden = state.standings.length === 0;
    files.hidden = !hasBegun || !(you.host || state.over);
    for (const panel of [entry, rounds, ...(you.host ? [desk] : [])]) panel.update();
  }, signal);
  // The view's first drawing, in which no control is guarded, lasts until the server has answered.
  await new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    live.watch(() => (live.you || live.isLost) && resolve(undefined), signal);
  });
}
