// The first screen: play at once, set up a game, open a record, or return to a game.
import { Board } from "../board/board.js";
import { COLOURS, marble } from "../board/colours.js";
import { CORNERS, startingPegs } from "../board/geometry.js";
import { t } from "../i18n.js";
import { createGame, fetchSummaries, openRecord } from "../network.js";
import { navigate } from "../router.js";
import { progress, savedGames } from "../storage.js";
import { button, errorLine } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { languagePicker } from "../ui/language.js";
import { boardLayout } from "../ui/layout.js";
import { colourOf, explain, headline, nameOf } from "../words.js";

/** @import { Summary } from "../../protocol.js" */

export const NEWCOMER_GAME = { seats: ["human", "computer:2"] };
const SOLITAIRE = { seats: ["human"] };
const GAMES_AT_A_TIME = 10;

function showpiece() {
  const board = new Board();
  board.setTable({ colours: new Map(CORNERS.map((corner) => [corner, COLOURS[corner - 1]])), bottom: 1, pegsEach: 10 });
  board.show({ pegs: startingPegs(CORNERS, 10) });
  return board.element;
}

/** @param {Summary} game */
function gameLink(game) {
  const mine = game.you.corners;
  const myTurn = game.started && game.turn !== null && mine.includes(game.turn);
  return html(
    "a",
    { href: `/g/${game.id}`, class: myTurn && "my-turn" },
    html("span", { class: "marbles" }, ...game.seats.map((seat) => marble(colourOf(seat)))),
    html("strong", {}, headline(game, mine)),
    html("span", { class: "hint" }, t("home.players", { names: game.seats.map(nameOf) })),
    html("span", { class: "hint" }, t("home.progress", { count: game.moves, date: new Date(game.updated) })),
  );
}

/** @param {(error: unknown) => void} onError */
function gameList(onError) {
  const unlisted = savedGames().map(({ id, tokens }) => ({ id, tokens }));
  const list = html("ul", { class: "games" });
  const more = button(t("home.older"), () => extend().catch(onError), { class: "quiet" });
  const section = html("section", { class: "stack", hidden: true }, html("h2", {}, t("home.games")), list, more);

  async function extend() {
    const wanted = list.childElementCount + GAMES_AT_A_TIME;
    while (unlisted.length > 0 && list.childElementCount < wanted) {
      const { games } = await fetchSummaries(unlisted.slice(0, GAMES_AT_A_TIME));
      unlisted.splice(0, GAMES_AT_A_TIME);
      list.append(...games.map((game) => html("li", {}, gameLink(game))));
    }
    section.hidden = list.childElementCount === 0;
    more.hidden = unlisted.length === 0;
  }

  extend().catch(onError);
  return section;
}

/** @param {import("../router.js").Visit} visit */
export function homeView({ root }) {
  const problem = errorLine();
  /** @param {unknown} error */
  const report = (error) => fill(problem, explain(error));
  /** @param {Promise<string>} game @param {string} [query] */
  const enter = (game, query = "") => game.then((id) => navigate(`/g/${id}${query}`), report);

  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await enter(openRecord(file), "?opened");
    picker.value = "";
  });

  const isNewcomer = savedGames().length === 0 && progress().lesson.length === 0;
  const title = html(
    "header",
    { class: "masthead" },
    html("h1", {}, t("app.name")),
    languagePicker(),
    html("p", {}, t("home.tagline")),
    isNewcomer && html("a", { href: "/learn" }, t("home.lesson")),
  );
  const play = button(t("home.play"), () => enter(createGame(NEWCOMER_GAME)), { class: "primary large" });
  const others = html(
    "div",
    { class: "tiles" },
    html("a", { class: "button", href: "/new?invite" }, icon("people"), t("home.invite")),
    html("a", { class: "button", href: "/new" }, icon("sliders"), t("home.setUp")),
    button(t("home.open"), () => picker.click(), { icon: "open" }),
  );
  const practice = html(
    "div",
    { class: "tiles" },
    html("a", { class: "button", href: "/learn" }, icon("cap"), t("lesson.title")),
    html("a", { class: "button", href: "/puzzles" }, icon("piece"), t("puzzles.title")),
    button(t("setup.solitaire"), () => enter(createGame(SOLITAIRE)), { icon: "person" }),
    html("a", { class: "button", href: "/analysis" }, icon("lens"), t("analysis.title")),
  );
  fill(
    root,
    boardLayout("home", {
      above: [title],
      board: showpiece(),
      below: [play, others, practice, picker, problem, gameList(report)],
    }),
  );
}
