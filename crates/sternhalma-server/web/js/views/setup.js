// Choosing who plays and by which rules, beside a preview of the board.
import { Board } from "../board/board.js";
import { startingPegs } from "../board/geometry.js";
import { t } from "../i18n.js";
import { createGame } from "../network.js";
import { navigate, setTitle } from "../router.js";
import { Draft } from "../setup/draft.js";
import {
  firstField,
  hintsField,
  houseRulesField,
  playersField,
  ruleField,
  seatsField,
  timeField,
} from "../setup/fields.js";
import { prefer } from "../storage.js";
import { errorLine, form } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { explain } from "../words.js";

/**
 * @param {Board} board
 * @param {Draft} draft
 */
function preview(board, { seats, corners, ruleset }) {
  const pegsEach = Number(ruleset.pegs);
  const bottom =
    corners[
      Math.max(
        seats.findIndex(({ kind }) => kind === "human"),
        0,
      )
    ];
  board.setTable({ colours: new Map(seats.map(({ colour }, index) => [corners[index], colour])), bottom, pegsEach });
  board.show({ pegs: startingPegs(corners, pegsEach) });
}

/** @param {import("../router.js").Visit} visit */
export function setupView({ root, query, kept }) {
  const draft = (kept.draft ??= new Draft(query.has("invite") ? "open" : "computer"));
  const board = new Board();
  const problem = errorLine();
  const fields = [
    playersField(draft),
    seatsField(draft),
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
    if (draft.seats[0].kind === "human") prefer({ name: draft.seats[0].name.trim() });
    return createGame(draft.toRequest()).then(
      (id) => navigate(`/g/${id}`),
      (error) => fill(problem, explain(error)),
    );
  }

  const submit = html(
    "div",
    { class: "submit" },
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
