// The first screen: return to the game that waits, begin another in one press, or go on to the rest of the page.
import { addressOf } from "../address.js";
import { Board } from "../board/board.js";
import { COLOURS } from "../board/colours.js";
import { CORNERS, startingPegs } from "../board/geometry.js";
import { hasServer } from "../build.js";
import { clubEntry, findPlayersGames } from "../home/club.js";
import { keepingPanel } from "../home/keeping.js";
import { noticeBar } from "../home/notice.js";
import { recordOpener } from "../home/open-record.js";
import { dailyLink, lineUps, playCard } from "../home/starts.js";
import { t } from "../i18n.js";
import { takeUpdate } from "../install.js";
import { load } from "../load.js";
import { createGame } from "../network.js";
import { navigate } from "../router.js";
import { progress, savedGames } from "../storage.js";
import { localGames, prepareLocal } from "../transport.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { languagePicker } from "../ui/language.js";
import { boardLayout } from "../ui/layout.js";

const SOLITAIRE = { seats: ["human"] };

function showpiece() {
  const board = new Board();
  board.setTable({ colours: new Map(CORNERS.map((corner) => [corner, COLOURS[corner - 1]])), bottom: 1, pegsEach: 10 });
  board.show({ pegs: startingPegs(CORNERS, 10) });
  return board.element;
}

/**
 * @param {string} path
 * @param {import("../ui/icons.js").Icon} picture
 * @param {string} label
 */
const tile = (path, picture, label) => html("a", { class: "button", href: addressOf(path) }, icon(picture), label);

/** @param {import("../router.js").Visit} visit */
export function homeView({ root, signal }) {
  void prepareLocal();
  void takeUpdate(signal);
  const notice = noticeBar();
  /** @param {import("../../protocol.js").NewGame} game */
  const start = (game) => notice.attempt(async () => navigate(`/g/${await createGame(game)}`));

  const records = recordOpener(notice);
  const title = html(
    "header",
    { class: "masthead" },
    html("h1", {}, t("app.name")),
    languagePicker(),
    html("p", {}, t("home.tagline")),
    progress().lesson.length === 0 && html("a", { href: addressOf("/learn") }, t("home.lesson")),
  );
  const panels = [playCard(start), lineUps(start), dailyLink()];
  const [play, again, daily] = panels.map(({ element }) => element);
  const games = {
    first: html("ul", { class: "games first" }),
    others: html("section", { class: "stack", hidden: true }),
  };
  const playing = html(
    "div",
    { class: "tiles" },
    tile("/new?invite", "people", t(hasServer ? "home.invite" : "home.oneScreen")),
    tile("/new", "sliders", t("home.setUp")),
    button(t("home.open"), records.pick, { icon: "open" }),
    tile("/library", "book", t("library.title")),
  );
  const practice = html(
    "div",
    { class: "tiles" },
    tile("/learn", "cap", t("lesson.title")),
    tile("/puzzles", "piece", t("puzzles.title")),
    button(t("setup.solitaire"), () => start(SOLITAIRE), { icon: "person" }),
    tile("/analysis", "lens", t("analysis.title")),
  );
  const keeping = keepingPanel(notice, showGames, signal);
  const layout = boardLayout("home", {
    above: [title],
    board: showpiece(),
    below: [
      games.first,
      play,
      again,
      daily,
      playing,
      hasServer && clubEntry(notice, signal),
      records.element,
      games.others,
      practice,
      keeping,
      notice.element,
    ],
  });

  /** @param {boolean} hasGames */
  function update(hasGames) {
    layout.classList.toggle("returning", hasGames);
    for (const panel of panels) panel.update();
  }

  /** @type {(() => unknown) | undefined} */
  let reloadGames;

  /** A newcomer has none, and so does not download what lists them. */
  async function showGames() {
    const code = await load(() => import("../home/game-list.js")).catch(notice.complain);
    if (reloadGames) reloadGames();
    else if (code && !signal.aborted)
      reloadGames = code.gameList(games, { onError: notice.complain, onDraw: update }, signal);
  }

  // The first game's place is kept from the start, so that Play does not move when it arrives.
  const isReturning = savedGames().some(({ removed }) => !removed);
  update(isReturning);
  fill(root, layout);
  if (isReturning) void showGames();
  else void localGames().then((ids) => (ids.length > 0 ? showGames() : undefined), showGames);
  const findMore = () => document.hidden || findPlayersGames({ all: false }, showGames);
  document.addEventListener("visibilitychange", findMore, { signal });
  findMore();
}
