// The first screen: play at once, set up a game, open a record, or return to a game.
import { addressOf } from "../address.js";
import { Board } from "../board/board.js";
import { COLOURS } from "../board/colours.js";
import { CORNERS, startingPegs } from "../board/geometry.js";
import { hasServer } from "../build.js";
import { gameList } from "../home/game-list.js";
import { keepingPanel } from "../home/keeping.js";
import { recordOpener } from "../home/open-record.js";
import { t } from "../i18n.js";
import { takeUpdate } from "../install.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { progress, savedGames } from "../storage.js";
import { localGames, prepareLocal } from "../transport.js";
import { button, errorLine } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { languagePicker } from "../ui/language.js";
import { boardLayout } from "../ui/layout.js";
import { explain } from "../words.js";

export const NEWCOMER_GAME = { seats: ["human", "computer:2"] };
const SOLITAIRE = { seats: ["human"] };

function showpiece() {
  const board = new Board();
  board.setTable({ colours: new Map(CORNERS.map((corner) => [corner, COLOURS[corner - 1]])), bottom: 1, pegsEach: 10 });
  board.show({ pegs: startingPegs(CORNERS, 10) });
  return board.element;
}

/** @param {import("../router.js").Visit} visit */
export function homeView({ root, signal }) {
  void prepareLocal();
  void takeUpdate(signal);
  const problem = errorLine();
  /** @param {unknown} error */
  const report = (error) => fill(problem, explain(error));
  /** @param {Promise<string>} game */
  const enter = (game) => game.then((id) => navigate(`/g/${id}`), report);

  const records = recordOpener(problem);
  const isNewcomer = savedGames().length === 0 && progress().lesson.length === 0;
  const welcome = isNewcomer && html("a", { href: addressOf("/learn") }, t("home.lesson"));
  const title = html(
    "header",
    { class: "masthead" },
    html("h1", {}, t("app.name")),
    languagePicker(),
    html("p", {}, t("home.tagline")),
    welcome,
  );
  void localGames().then(
    (ids) => ids.length > 0 && welcome && welcome.remove(),
    () => {},
  );
  const play = button(t("home.play"), () => enter(createGame(NEWCOMER_GAME)), { class: "primary large" });
  const others = html(
    "div",
    { class: "tiles" },
    html(
      "a",
      { class: "button", href: addressOf("/new?invite") },
      icon("people"),
      t(hasServer ? "home.invite" : "home.oneScreen"),
    ),
    html("a", { class: "button", href: addressOf("/new") }, icon("sliders"), t("home.setUp")),
    button(t("home.open"), records.pick, { icon: "open" }),
  );
  const practice = html(
    "div",
    { class: "tiles" },
    html("a", { class: "button", href: addressOf("/learn") }, icon("cap"), t("lesson.title")),
    html("a", { class: "button", href: addressOf("/puzzles") }, icon("piece"), t("puzzles.title")),
    button(t("setup.solitaire"), () => enter(createGame(SOLITAIRE)), { icon: "person" }),
    html("a", { class: "button", href: addressOf("/analysis") }, icon("lens"), t("analysis.title")),
  );
  const games = html("div", { class: "contents" }, gameList(report));
  const keeping = keepingPanel(() => fill(games, gameList(report)), signal);
  fill(
    root,
    boardLayout("home", {
      above: [title],
      board: showpiece(),
      below: [play, others, problem, records.element, practice, games, keeping],
    }),
  );
}
