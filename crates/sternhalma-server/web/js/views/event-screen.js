// An event on a projector: the way in, then the boards and the standings, and at the end the winners.
import { addressOf } from "../address.js";
import { fileAddress } from "../build.js";
import { LiveEvent } from "../events/live.js";
import { nameTag, progressOf } from "../events/parts.js";
import { describeIdle } from "../events/rounds.js";
import { entrantList, standingsTable } from "../events/standings.js";
import { boardWall } from "../events/wall.js";
import { t } from "../i18n.js";
import { setTitle } from "../router.js";
import { button } from "../ui/controls.js";
import { fill, html, refresh, setText } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { EventStanding } from "../../protocol.js" */

/** More than this could not be read from the back of the room, so the rest take turns with them. */
const ROWS = 16;
const PAGE_MS = 8000;

/** @param {EventStanding[]} standings */
function podium(standings) {
  /** @param {number} rank */
  function step(rank) {
    const here = standings.filter((it) => it.rank === rank);
    if (here.length === 0) return undefined;
    const names = html("p", {}, ...here.map(({ name }) => nameTag(name)));
    const block = html("div", {}, html("span", { class: "rank" }, String(rank)));
    return html("li", { "data-rank": rank }, names, block);
  }
  return html("ol", { class: "podium" }, ...[1, 2, 3].map(step));
}

/** @param {import("../router.js").Visit} visit */
export function eventScreenView({ root, parts: [id], signal }) {
  const live = new LiveEvent(id, { boards: true });
  const [title, progress] = [
    html("h1", { dir: "auto" }, t("event.title")),
    html("p", { class: "event-progress", role: "status" }),
  ];
  const [main, list, idle] = [
    html("div", { class: "show" }),
    html("div", { class: "list" }),
    html("p", { class: "idle" }),
  ];
  const wall = boardWall(live, signal);
  const invitation = html("div", { class: "invitation" }, html("h2", {}, t("event.scan")), shareBox(`/e/${id}`));
  const side = html("div", { class: "side" });
  const logo = html("img", { src: fileAddress("icon.svg"), alt: t("event.title") });
  const enlarge = () => document.documentElement.requestFullscreen().catch(() => {});
  const full = document.fullscreenEnabled && button(t("event.fullScreen"), enlarge, { class: "quiet full" });
  const head = html("header", {}, html("a", { href: addressOf(`/e/${id}`) }, logo), title, full, progress);
  const screen = html("div", { class: "event-screen" }, head, main, side);
  fill(root, screen);

  let turns = 0;
  function update() {
    const { state, refusal } = live;
    if (refusal) return missingView({ root }, explain(refusal));
    setText(progress, state && !live.isLost ? progressOf(state) : t("connection.loading"));
    if (!state) return;
    const { standings, round, over, paused } = state;
    const [stage, canJoin] = [over ? "end" : round ? "play" : "entry", !state.cannot_join];
    setTitle(state.name);
    setText(title, state.name);
    screen.dataset.stage = stage;
    screen.toggleAttribute("data-paused", paused);
    refresh(main, [stage, over && standings, stage === "entry" && canJoin], () => [
      stage === "end" ? podium(standings) : stage === "play" ? wall.element : canJoin && invitation,
    ]);
    refresh(side, [stage, canJoin], () => [list, ...(stage === "play" ? [idle, canJoin && invitation] : [])]);
    const pages = Math.max(1, Math.ceil(standings.length / ROWS));
    const rows = Math.ceil(standings.length / pages);
    const first = (turns % pages) * rows;
    side.style.setProperty("--rows", String(stage === "entry" ? standings.length : rows));
    refresh(list, [standings, stage, stage === "entry" || first], () => [
      stage === "entry" ? entrantList(standings) : standingsTable(standings.slice(first, first + rows)),
    ]);
    setText(idle, round ? describeIdle(round) : "");
    if (stage === "play") wall.update();
  }

  const paging = setInterval(() => (turns++, update()), PAGE_MS);
  signal.addEventListener("abort", () => (live.close(), clearInterval(paging)));
  live.watch(update, signal);
}
