// Before play begins: the invitation that those at the table pass on, and what a guest sees on opening it.
import { t } from "../i18n.js";
import { keepText } from "../keep.js";
import { teamTitle } from "../teams.js";
import { player, prefer, preferences } from "../storage.js";
import { NAME_LENGTH, button, form, select } from "../ui/controls.js";
import { html, refresh } from "../ui/dom.js";
import { shareBox } from "../ui/share.js";
import { colourName } from "../words.js";
import { maySeatComputer } from "./permissions.js";
import { describeSeat, marblesOf, playerName } from "./players.js";
import { tableRules } from "./table-rules.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { Keep } from "../router.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Keep} keep
 * @returns {Panel}
 */
export function lobbyPanel(game, keep) {
  const { session } = game;
  const element = html("section", { class: "card lobby stack", hidden: true });
  const seatChoice = html("div");
  const name = html("input", { maxlength: NAME_LENGTH, autocomplete: "given-name", dir: "auto" });
  const typed = keep("name", { text: "" }, "path");
  keepText(name, typed);
  const joinButton = html("button", { class: "primary" });
  const joinForm = form("stack", join, html("label", { class: "field" }, t("lobby.name"), name), joinButton);
  const seated = html("ul", { class: "seated", "aria-label": t("setup.players") });
  const invitation = html("div", { class: "stack" });
  const seatComputer = () => game.attempt(session.routes.giveToComputer(chosenSeat().corner));
  const substitute = button(t("seats.giveToComputer"), seatComputer);
  const rules = tableRules(session, { brief: true });
  let wanted = game.invitedTo;

  const players = () => session.players(session.state.seats.map(({ corner }) => corner)).map((it) => session.seat(it));
  const openSeats = () => players().filter(({ kind }) => kind === "open");
  const chosenSeat = () => openSeats().find(({ corner }) => corner === wanted) ?? openSeats()[0];
  const isGuest = () => !session.isMember;

  async function join() {
    if (isGuest()) prefer({ name: name.value.trim() });
    if (await game.attempt(session.join(chosenSeat().corner, name.value.trim()))) name.value = typed.text = "";
  }

  function guestCard() {
    name.value = player()?.name ?? (name.value || preferences().name);
    name.readOnly = Boolean(player());
    return [html("h2", {}, t("lobby.invited")), seated, rules.element, seatChoice, joinForm];
  }

  function tableCard() {
    name.readOnly = false;
    const sitHere = html(
      "details",
      { open: wanted === chosenSeat().corner },
      html("summary", {}, t("lobby.sitHere")),
      joinForm,
    );
    return [html("h2", {}, t("lobby.invite")), seated, seatChoice, invitation, sitHere, substitute];
  }

  /** @param {Seat} seat */
  function seatTitle(seat) {
    const { teams, whole_teams } = session.state;
    const title = t("lobby.seatOf", { colour: colourName(seat) });
    return teams.length > 0 && !whole_teams
      ? t("team.named", { team: title, names: teamTitle(teams, seat.corner) })
      : title;
  }

  /** @param {Seat[]} seats @param {Seat} chosen */
  function seatChooser(seats, chosen) {
    const chooser = select(
      t("lobby.seat"),
      seats.map((seat) => [seat.corner, seatTitle(seat)]),
      chosen.corner,
      (corner) => {
        wanted = Number(corner);
        update();
      },
    );
    return [chooser];
  }

  /** On a phone, the list of players is out of sight below the board. */
  function listSeated() {
    const taken = players().filter(({ kind }) => kind !== "open");
    /** @param {Seat} seat */
    const entry = (seat) =>
      html(
        "li",
        {},
        ...marblesOf(session, seat.corner),
        html("bdi", {}, playerName(session, seat)),
        session.mine.includes(seat.corner) && html("span", { class: "hint" }, describeSeat(session, seat)),
      );
    refresh(seated, [taken, session.mine], () => taken.map(entry));
  }

  function makeWayForPlay() {
    const hadFocus = element.contains(document.activeElement);
    element.replaceChildren();
    if (hadFocus) game.board.focus();
    scrollTo(0, 0);
  }

  function update() {
    const seats = openSeats();
    const chosen = chosenSeat();
    if (!chosen && !element.hidden) makeWayForPlay();
    element.hidden = !chosen;
    if (!chosen) return;
    refresh(element, isGuest(), isGuest() ? guestCard : tableCard);
    listSeated();
    rules.update();
    substitute.hidden = !maySeatComputer(session, chosen.corner);
    seatChoice.hidden = seats.length === 1;
    refresh(
      seatChoice,
      seats.map(({ corner }) => corner),
      () => seatChooser(seats, chosen),
    );
    refresh(joinButton, chosen.corner, () => [
      ...marblesOf(session, chosen.corner),
      t("lobby.join", { colour: session.seatsWith(chosen.corner).map(colourName) }),
    ]);
    if (!isGuest())
      refresh(invitation, chosen.corner, () => [shareBox(`/g/${session.state.id}?seat=${chosen.corner}`)]);
  }

  return { element, update };
}
