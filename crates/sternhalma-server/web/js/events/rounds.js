// The tables of the latest round, or of an earlier one.
import { addressOf } from "../address.js";
import { t } from "../i18n.js";
import { button, select } from "../ui/controls.js";
import { html, refresh, setText } from "../ui/dom.js";
import { attempts, nameTag, score } from "./parts.js";
import { askForRuling } from "./ruling.js";

/** @import { EventGame, EventRound } from "../../protocol.js" */

/** @param {EventRound} round */
export function describeIdle({ byes, walkovers }) {
  const names = [...byes, ...walkovers].map(({ name }) => name);
  return names.length > 0 ? t("event.idle", { names }) : "";
}

/** @param {import("./live.js").LiveEvent} live */
export function roundsPanel(live) {
  const { problem, attempt } = attempts();
  const [head, list] = [html("div", { class: "section-head" }), html("ol", { class: "event-tables" })];
  const idle = html("p", { class: "hint" });
  const element = html("section", { class: "stack rounds" }, head, problem, list, idle);
  /** @type {ReturnType<typeof table>[]} */
  let tables = [];
  /** @type {EventRound | undefined} */
  let earlier;

  /** @param {number} number */
  async function choose(number) {
    await attempt(
      async () => (earlier = number === live.state?.rounds.length ? undefined : await live.routes.round(number)),
    );
    update();
  }

  /**
   * A table's card. Its controls last as long as it does, so that news from the room never takes a tap away.
   * @param {EventGame} game
   * @param {number} index
   */
  function table(game, index) {
    /** @param {number[]} [places] */
    const rule = (places) => live.routes.rule(game.id, places).then(() => earlier && choose(earlier.number));
    const ask = button("", () => askForRuling(element, game, rule));
    const link = html("a", { href: addressOf(`/g/${game.id}`) }, t("event.table", { number: index + 1 }));
    const players = html("ul");
    const card = html("li", { class: "card" }, link, players, live.you?.host && ask);

    /** @param {EventGame} latest */
    function show(latest) {
      const { id, seats, places } = (game = latest);
      const board = places ? undefined : live.boards.find((it) => it.game === id);
      const away = board?.seats.map(({ connected }) => !connected) ?? [];
      refresh(players, [seats, places, away], () =>
        seats.map(({ name, points }, seat) =>
          html(
            "li",
            {},
            nameTag(name),
            away[seat] && html("span", { class: "badge" }, t("event.away")),
            places && html("b", {}, points === null ? "–" : score(points)),
          ),
        ),
      );
      setText(ask, t(places ? "event.correct" : "event.decide"));
      card.toggleAttribute("data-playing", !places);
    }
    return { card, show };
  }

  function update() {
    const latest = live.state?.round;
    element.hidden = !latest;
    if (!latest) return;
    refresh(head, latest.number, () => {
      earlier = undefined;
      /** @type {[number, string][]} */
      const rounds = Array.from({ length: latest.number }, (_, it) => [
        it + 1,
        t("event.roundNumber", { number: it + 1 }),
      ]);
      return [
        html("h2", {}, t("event.games")),
        latest.number > 1 && select(t("event.rounds"), rounds, latest.number, (value) => void choose(Number(value))),
      ];
    });
    const round = earlier ?? latest;
    refresh(list, [round.number, live.you?.host], () => (tables = round.games.map(table)).map(({ card }) => card));
    round.games.forEach((game, index) => tables[index].show(game));
    setText(idle, describeIdle(round));
  }

  return { element, update };
}
