// Who is at the table: colour, name, presence, progress and latest move.
import { marble } from "../board/colours.js";
import { t } from "../i18n.js";
import { html, refresh } from "../ui/dom.js";
import { colourName, colourOf, nameOf } from "../words.js";
import { shortMove } from "./moves.js";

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
  if (session.mine.includes(corner)) return session.mine.length === 1 ? "you" : "here";
  if (!session.presence) return "unknown";
  return session.isAway(corner) ? "away" : "connected";
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
export const describeSeat = (session, seat) => t(`seat.${presenceOf(session, seat)}`, { level: seat.level });

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function summarise({ session, playback }, seat) {
  const { corner, goal } = seat;
  const { pegs, shown, turn } = playback;
  const { places, seats } = session.state;
  const hasLeftBoard = ![...pegs.values()].includes(corner);
  const latest = shown.findLast((each) => each.corner === corner)?.route;
  return {
    colour: colourOf(seat),
    name: nameOf(seat),
    namesake: seat.name !== null && nameOf(seat) !== seat.name,
    colourName: nameOf(seat) === seat.name && colourName(seat),
    presence: presenceOf(session, seat),
    role: describeSeat(session, seat),
    home: hasLeftBoard ? goal.length : goal.filter((hole) => pegs.get(hole) === corner).length,
    total: goal.length,
    place: seats.length > 2 && (hasLeftBoard || playback.isSettled) ? places.indexOf(corner) + 1 : 0,
    latest: latest && shortMove(latest),
    toMove: corner === turn,
  };
}

/** @param {ReturnType<typeof summarise>} player */
function drawPlayer({ colour, name, namesake, colourName, presence, role, home, total, place, latest, toMove }) {
  const score = place ? t("seat.place", { place }) : t("seat.homeShort", { home, total });
  return html(
    "li",
    { "data-colour": colour, "aria-current": toMove && "true" },
    marble(colour),
    html("strong", { class: namesake ? "name namesake" : "name", dir: "auto" }, name),
    colourName && html("span", { class: "unseen" }, colourName),
    html("span", { class: "role", "data-presence": presence }, role),
    html("span", { class: "score", role: "img", "aria-label": place ? score : t("seat.home", { home, total }) }, score),
    html("span", { class: "latest" }, latest),
  );
}

/**
 * @param {Game} game
 * @returns {Panel}
 */
export function playersPanel(game) {
  const element = html("ul", { class: "players", "aria-label": t("setup.players") });
  function update() {
    const players = game.session.state.seats.map((seat) => summarise(game, seat));
    refresh(element, players, () => players.map(drawPlayer));
  }
  return { element, update };
}
