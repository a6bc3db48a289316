// Looking after seats: a new name, a link to another device, a computer to stand in.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { NAME_LENGTH, button, levelSelect, lineForm } from "../ui/controls.js";
import { fill, html, refresh } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { colourOf, nameOf } from "../words.js";
import { describeSeat } from "./players.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

const STAND_IN_LEVEL = 3;

/** @param {Game} game @param {number} corner @param {boolean} isMine */
function linkTool(game, corner, isMine) {
  const place = html("div", { class: "stack" });
  /** @param {{path: string}} link */
  const show = ({ path }) => void fill(place, html("p", { class: "hint" }, t("seats.linkHint")), shareBox(path));
  const issue = () => game.attempt(game.session.routes.seatLink(corner).then(show));
  return fill(place, button(t(isMine ? "seats.move" : "seats.newLink"), issue));
}

/** @param {Game} game @param {number} corner */
function computerTool(game, corner) {
  const level = levelSelect(t("seats.level"), STAND_IN_LEVEL);
  const give = () => game.attempt(game.session.routes.giveToComputer(corner, Number(level.value)));
  return html("div", { class: "actions" }, level, button(t("seats.giveToComputer"), give));
}

/** @param {Game} game @param {Seat} seat */
function renameTool(game, { corner, name }) {
  const field = { label: t("seats.name"), submit: t("seats.rename"), maxlength: NAME_LENGTH, value: name ?? "" };
  return lineForm(field, (text) => game.attempt(game.session.routes.rename(corner, text)).then(() => false));
}

/**
 * @param {Game} game
 * @param {number} corner
 * @returns {Panel}
 */
function seatPanel(game, corner) {
  const { session } = game;
  const summary = html("summary");
  const [rename, link, computer] = [html("div"), html("div"), html("div")];
  const element = html("details", { class: "seat" }, summary, html("div", { class: "stack" }, rename, link, computer));

  function update() {
    const seat = session.seat(corner);
    const isMine = session.mine.includes(corner);
    const role = describeSeat(session, seat);
    element.hidden = !isMine && !session.holdings.host;
    refresh(summary, [seat.name, role], () => [
      marble(colourOf(seat)),
      html("bdi", {}, nameOf(seat)),
      html("span", { class: "hint" }, role),
    ]);
    refresh(rename, seat.name, () => [renameTool(game, seat)]);
    link.hidden = seat.kind === "open";
    const lastMoved = session.chat.findLast((entry) => entry.kind === "seat_moved" && entry.corner === corner)?.n;
    refresh(link, [isMine, lastMoved], () => [linkTool(game, corner, isMine)]);
    computer.hidden = session.state.over || !(isMine || seat.kind === "open" || session.isAway(corner));
    refresh(computer, corner, () => [computerTool(game, corner)]);
  }
  return { element, update };
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function seatsPanel(game) {
  const { session } = game;
  const seats = session.state.seats.map(({ corner }) => seatPanel(game, corner));
  const watchers = html("p", { class: "hint" });
  const watchLink = html("div");
  const watch = html("details", {}, html("summary", {}, t("seats.watchLink")), watchLink);
  watch.addEventListener("toggle", () => fill(watchLink, watch.open && shareBox(`/g/${session.state.id}`)));

  function update() {
    for (const seat of seats) seat.update();
    const count = session.presence?.watchers ?? 0;
    fill(watchers, count > 0 && t("seats.watchers", { count }));
  }
  return { element: html("div", {}, ...seats.map(({ element }) => element), watch, watchers), update };
}
