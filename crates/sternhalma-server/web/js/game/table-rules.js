// The rules of a table, with what it has agreed about its players: teams, head starts and hints.
import { t } from "../i18n.js";
import { describeRules } from "../rules.js";
import { teamTitle } from "../teams.js";
import { html, refresh } from "../ui/dom.js";
import { colourName, nameOf } from "../words.js";

/** @import { Panel } from "../ui/dom.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {[title: string, sentence: string][]}
 */
function aboutPlayers(session) {
  const { teams, seats, hints } = session.state;
  /** @param {number} corner */
  function member(corner) {
    const seat = session.seat(corner);
    return seat.name === null ? colourName(seat) : t("seat.namesake", { name: seat.name, colour: colourName(seat) });
  }
  const ahead = seats.filter(({ head_start }) => head_start > 0);
  const headStarts = ahead.map(({ corner, head_start }) =>
    t("rules.headStartText", { name: member(corner), count: head_start }),
  );
  const helped = session.players(seats.filter((seat) => seat.hints && !hints).map(({ corner }) => corner));
  const names = helped.map((corner) => nameOf(session.seat(corner)));
  /** @type {[string, string][]} */
  const entries = teams.map((team) => [teamTitle(teams, team[0]), t("home.players", { names: team.map(member) })]);
  if (ahead.length > 0) entries.push([t("rules.headStart"), headStarts.join(" ")]);
  if (helped.length > 0) entries.push([t("hint.badge"), t("hint.allowedFor", { names })]);
  return entries;
}

/**
 * @param {Session} session
 * @returns {[title: string, sentence: string][]}
 */
function aboutTime({ state: { clock, move_days, teams, seats } }) {
  if (!clock && !move_days) return [];
  const time = clock
    ? t("setup.clock", { minutes: Math.round(clock.seconds / 0.6) / 100, increment: clock.increment ?? 0 })
    : t("setup.days", { count: move_days });
  const flag = t((teams.length || seats.length) === 2 ? "rules.flagLoses" : "rules.flagSeat");
  return [[t("rules.time"), [time, ...(clock ? [t("rules.clockStarts")] : []), flag].join(" ")]];
}

/**
 * @param {Session} session
 * @param {{brief?: boolean}} [options]
 * @returns {Panel}
 */
export function tableRules(session, { brief = false } = {}) {
  const element = html("div");
  function update() {
    const more = [...aboutPlayers(session), ...aboutTime(session)];
    refresh(element, [session.state.rules, more], () => [describeRules(session.state, { brief, more })]);
  }
  update();
  return { element, update };
}
