// Choosing who plays and by which rules, beside a preview of the board.
import { Board } from "../board/board.js";
import { startingPegs } from "../board/geometry.js";
import { hasServer } from "../build.js";
import { t } from "../i18n.js";
import { createGame } from "../network.js";
import { rememberLineUp } from "../people.js";
import { navigate, setTitle } from "../router.js";
import { Draft } from "../setup/draft.js";
import { firstField, hintsField, houseRulesField, playersField, ruleField, wayField } from "../setup/fields.js";
import { handicapsField } from "../setup/handicaps.js";
import { seatsField } from "../setup/seats.js";
import { timeField } from "../setup/time.js";
import { button, errorLine, form } from "../ui/controls.js";
import { fill, html, prefersReducedMotion } from "../ui/dom.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { explain } from "../words.js";

const START_BAR_PX = 100;

/**
 * @param {Board} board
 * @param {Draft} draft
 */
function preview(board, { seats, coloured, corners, teams, ruleset }) {
  const pegsEach = Number(ruleset.pegs);
  const bottom = corners.find((_, index) => seats[index]?.kind === "human") ?? corners[0];
  board.setTable({
    colours: new Map(coloured.map(({ colour }, index) => [corners[index], colour])),
    bottom,
    pegsEach,
    teams,
  });
  board.show({ pegs: startingPegs(corners, pegsEach) });
}

/**
 * Shows while the last choice is out of sight, since the form may happen to look complete above its Start button.
 * @param {HTMLElement} last
 * @param {AbortSignal} signal
 */
function moreBelowButton(last, signal) {
  const scrollOn = () => scrollBy({ top: innerHeight * 0.6, behavior: prefersReducedMotion() ? "auto" : "smooth" });
  const more = button(t("setup.more"), scrollOn, { icon: "down", class: "more-below" });
  // The keyboard reaches every choice before it would reach this.
  more.tabIndex = -1;
  const watcher = new IntersectionObserver((changes) => (more.hidden = Boolean(changes.at(-1)?.isIntersecting)), {
    rootMargin: `0px 0px -${START_BAR_PX}px`,
  });
  watcher.observe(last);
  signal.addEventListener("abort", () => watcher.disconnect());
  return more;
}

/** @param {import("../router.js").Visit} visit */
export function setupView({ root, query, keep, signal }) {
  const friend = hasServer ? "open" : "human";
  const draft = keep("draft", new Draft(query.has("invite") ? friend : "computer"));
  const board = new Board();
  const problem = errorLine();
  const fields = [
    playersField(draft),
    wayField(draft),
    seatsField(draft),
    handicapsField(draft),
    firstField(draft),
    ruleField(draft, "blocking"),
    timeField(draft),
    hintsField(draft),
    houseRulesField(draft),
  ];

  function update() {
    for (const field of fields) field.update();
    preview(board, draft);
  }

  function start() {
    const [game, { people }] = [draft.toRequest(), draft];
    return createGame(game).then(
      (id) => {
        rememberLineUp(game, people);
        navigate(`/g/${id}`);
      },
      (error) => fill(problem, explain(error)),
    );
  }

  const submit = html(
    "div",
    { class: "submit" },
    moreBelowButton(fields[fields.length - 1].element, signal),
    problem,
    html("button", { class: "primary large" }, t("setup.start")),
  );
  const choices = form("stack loose", start, ...fields.map(({ element }) => element), submit);
  choices.addEventListener("change", update);
  update();
  setTitle(t("home.setUp"));
  fill(
    root,
    boardLayout("setup", {
      above: [topBar(), html("h1", {}, t("home.setUp"))],
      board: board.element,
      below: [choices],
    }),
  );
}
