// Who is at the table: team, colour, name, presence, handicap, progress and latest move.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { letterOf, sidesOf, teamTitle } from "../teams.js";
import { html, refresh, setAttributes } from "../ui/dom.js";
import { colourName, colourOf, nameOf } from "../words.js";
import { shortMove } from "./moves.js";
import { progressOf } from "./race.js";

/** @import { Seat } from "../../protocol.js" */
/** @import { Panel } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function presenceOf(session, { kind, corner, stand_in }) {
  if (kind === "computer") return stand_in ? "standIn" : "computer";
  if (kind === "open") return "open";
  if (session.mine.includes(corner)) return session.players(session.mine).length === 1 ? "you" : "here";
  if (!session.presence) return "unknown";
  return session.presence.corners.includes(corner) ? "connected" : "away";
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
export const describeSeat = (session, seat) => t(`seat.${presenceOf(session, seat)}`, { level: seat.level });

/**
 * A player's marbles, which are several if they hold a whole team.
 * @param {Session} session
 * @param {number} corner
 */
export const marblesOf = (session, corner) =>
  session.seatsWith(corner).map((seat) => marble(colourOf(seat), letterOf(session.state.teams, seat.corner)));

/**
 * A player who has no name goes by all their colours.
 * @param {Session} session
 * @param {Seat} seat
 */
export const playerName = (session, seat) =>
  seat.name === null ? t("home.players", { names: session.seatsWith(seat.corner).map(colourName) }) : nameOf(seat);

/**
 * @param {Game} game
 * @param {number} corner
 */
function summarise(game, corner) {
  const { session, playback } = game;
  const [seat, seats] = [session.seat(corner), session.seatsWith(corner)];
  const { pegs, shown, turn } = playback;
  const { state } = session;
  const hasLeftBoard = ![...pegs.values()].includes(corner);
  const isOwn = (/** @type {number | undefined} */ each) => seats.some((seat) => seat.corner === each);
  const latest = shown.findLast((each) => isOwn(each.corner) && !session.isSkipped(each))?.route;
  const goals = seats.flatMap((seat) => seat.goal.map((hole) => hasLeftBoard || pegs.get(hole) === seat.corner));
  const hasPlaces = state.seats.length > 2 && state.teams.length === 0;
  const colours = t("home.players", { names: seats.map(colourName) });
  return {
    corner,
    colour: colourOf(seat),
    name: playerName(session, seat),
    isLong: nameOf(seat) !== seat.name && (seat.name !== null || seats.length > 1),
    colours: nameOf(seat) === seat.name && colours,
    presence: presenceOf(session, seat),
    role: describeSeat(session, seat),
    headStart: Math.max(...seats.map(({ head_start }) => head_start)),
    hasOwnHints: seat.hints && !state.hints,
    home: goals.filter(Boolean).length,
    total: goals.length,
    percent: progressOf(
      game,
      seats.map((each) => each.corner),
    ).percent,
    place: hasPlaces && (hasLeftBoard || playback.isSettled) ? state.places.indexOf(corner) + 1 : 0,
    latest: latest && shortMove(latest),
    toMove: isOwn(turn),
  };
}

/**
 * @param {Session} session
 * @param {Omit<ReturnType<typeof summarise>, "toMove">} player
 */
function drawPlayer(session, player) {
  const { corner, name, isLong, colours, presence, role, home, total, place, latest } = player;
  const { percent, headStart, hasOwnHints } = player;
  const score = place ? t("seat.place", { place }) : t("race.percent", { percent });
  const spoken = place
    ? score
    : [t("race.progress", { percent }), t("seat.home", { home, total })].join(t("hole.separator"));
  return [
    html("span", { class: "own-marbles" }, ...marblesOf(session, corner)),
    html("strong", { class: isLong ? "name namesake" : "name", dir: "auto" }, name),
    colours && html("span", { class: "unseen" }, colours),
    html("span", { class: "role", "data-presence": presence }, role),
    html("span", { class: "score", role: "img", "aria-label": spoken, title: spoken }, score),
    html("span", { class: "latest" }, latest),
    headStart > 0 && html("span", { class: "badge head-start" }, t("seat.headStart", { count: headStart })),
    hasOwnHints && html("span", { class: "badge hints" }, t("hint.badge")),
  ];
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function playersPanel(game) {
  const { session } = game;
  const element = html("div", { class: "roster" });
  /** @type {Map<number, HTMLElement>} By corner. A move changes only two of them. */
  const rows = new Map(session.state.seats.map(({ corner }) => [corner, html("li")]));

  /** @param {ReturnType<typeof summarise>} player */
  function drawRow({ toMove, ...player }) {
    const row = /** @type {HTMLElement} */ (rows.get(player.corner));
    setAttributes(row, { "data-colour": player.colour, "aria-current": toMove && "true" });
    refresh(row, player, () => drawPlayer(session, player));
  }

  /** @param {ReturnType<typeof summarise>[]} players @param {string} title */
  const list = (players, title) =>
    html(
      "ul",
      { class: session.state.whole_teams ? "players whole" : "players", "aria-label": title },
      ...players.map(({ corner }) => rows.get(corner)),
    );

  /** @param {ReturnType<typeof summarise>[]} players */
  function team(players) {
    const title = teamTitle(session.state.teams, players[0].corner);
    return html("div", { class: "team" }, html("p", { "aria-hidden": "true" }, title), list(players, title));
  }

  function update() {
    const { teams, seats, whole_teams } = session.state;
    const corners = seats.map(({ corner }) => corner);
    const sides = sidesOf(teams, corners).map((side) => session.players(side).map((corner) => summarise(game, corner)));
    const hasPartners = teams.length > 0 && !whole_teams;
    sides.flat().forEach(drawRow);
    const seating = sides.map((side) => side.map(({ corner }) => corner));
    refresh(element, seating, () => (hasPartners ? sides.map(team) : [list(sides.flat(), t("setup.players"))]));
  }
  return { element, update };
}
