// Looking after seats: a new name, a link to another device, a computer to stand in.
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { keep } from "../keep.js";
import { openRecord } from "../network.js";
import { navigate } from "../router.js";
import { NAME_LENGTH, button, levelSelect, lineForm } from "../ui/controls.js";
import { fill, html, refresh, setText } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { nameOf } from "../words.js";
import { hasHost, maySeatComputer } from "./permissions.js";
import { describeSeat, marblesOf } from "./players.js";
import { seatLinkPanel } from "./seat-link.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

const STAND_IN_LEVEL = 3;

/** @param {Game} game @param {number} corner */
function computerTool(game, corner) {
  const chooser = levelSelect(t("seats.level"), STAND_IN_LEVEL);
  function give() {
    const level = Number(chooser.value);
    if (game.session.mine.includes(corner)) return game.ask({ about: "computer", corner, level });
    return game.attempt(game.session.routes.giveToComputer(corner, level));
  }
  return html("div", { class: "actions" }, chooser, button(t("seats.giveToComputer"), give));
}

/** @param {Game} game @param {Seat} seat */
function renameTool(game, { corner, name }) {
  const kept = keep(`new name for ${corner} ${name}`, { text: name ?? "" });
  const field = { label: t("seats.name"), submit: t("seats.rename"), maxlength: NAME_LENGTH, kept };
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
  const [rename, link, computer] = [html("div"), seatLinkPanel(game, corner), computerTool(game, corner)];
  const tools = html("div", { class: "stack" }, rename, link.element, computer);
  const element = html("details", { class: "seat" }, summary, tools);

  function update() {
    const seat = session.seat(corner);
    const role = describeSeat(session, seat);
    refresh(summary, [nameOf(seat), role], () => [
      ...marblesOf(session, corner),
      html("bdi", {}, nameOf(seat)),
      html("span", { class: "hint" }, role),
    ]);
    const keepsName = seat.named || !hasHost(session.state);
    rename.hidden = keepsName || (!session.held.includes(corner) && !session.holdings.host);
    refresh(rename, seat.name, () => [renameTool(game, seat)]);
    link.update();
    computer.hidden = session.state.over || seat.kind === "computer" || !maySeatComputer(session, corner);
    element.hidden = rename.hidden && computer.hidden;
  }
  return { element, update };
}

/**
 * The game's own address. While a seat is open, whoever has it can take that seat.
 * @param {Game} game
 * @returns {Panel}
 */
function addressPanel({ session }) {
  const [summary, hint, share] = [html("summary"), html("p", { class: "hint" }), html("div")];
  const element = html("details", {}, summary, html("div", { class: "stack" }, hint, share));
  element.addEventListener("toggle", () => fill(share, element.open && shareBox(`/g/${session.state.id}`)));

  function update() {
    const { started } = session.state;
    setText(summary, t(started ? "seats.watchLink" : "seats.invitation"));
    setText(hint, t(started ? "seats.watchHint" : "seats.invitationHint"));
  }
  return { element, update };
}

/**
 * What stands in its place for a game that is kept in this browser.
 * @param {Game} game
 * @returns {Panel}
 */
function localPanel(game) {
  async function copyToServer() {
    const record = new Blob([await game.session.routes.record()]);
    navigate(`/g/${await openRecord(record, { onServer: true })}`);
  }
  const element = html(
    "div",
    { class: "stack other-devices" },
    html("p", { class: "hint" }, t(hasServer ? "local.onlyHere" : "local.noServer")),
    hasServer && button(t("local.toServer"), () => game.attempt(copyToServer())),
  );
  return { element, update() {} };
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function seatsPanel(game) {
  const { session } = game;
  const players = session.players(session.state.seats.map(({ corner }) => corner));
  const panels = [
    ...players.map((corner) => seatPanel(game, corner)),
    session.isLocal ? localPanel(game) : addressPanel(game),
  ];
  const watchers = html("p", { class: "hint" });

  function update() {
    for (const panel of panels) panel.update();
    const count = session.presence?.watchers ?? 0;
    fill(watchers, count > 0 && t("seats.watchers", { count }));
  }
  return { element: html("div", {}, ...panels.map(({ element }) => element), watchers), update };
}
