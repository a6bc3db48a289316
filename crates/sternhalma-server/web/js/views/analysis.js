// The analysis board. Its address holds the line that is on it, and the rest of its tree is kept beside that.
import { addressOf, replaceAddress } from "../address.js";
import { withMarks } from "../advice.js";
import { bestMovesPanel, chancesPanel, playOnPanel, rulesFold, sharePanel } from "../coach/analysis-panels.js";
import { Analysis } from "../coach/analysis.js";
import { Editor, editsOf } from "../coach/editor.js";
import { studies } from "../coach/kept.js";
import { notesPanel } from "../coach/notes-panel.js";
import { caption, stepper } from "../coach/parts.js";
import { earlierFold, recordActions } from "../coach/record-panel.js";
import { analysisPath, lookOf, palette, studyOfGame, studyOfLine } from "../coach/study.js";
import { treePanel } from "../coach/tree-panel.js";
import { lineThrough } from "../coach/tree.js";
import { aidsFold } from "../game/aids.js";
import { PASS } from "../game/moves.js";
import { noticeBar } from "../home/notice.js";
import { t } from "../i18n.js";
import { playLine } from "../network.js";
import { navigate, setTitle } from "../router.js";
import { Draft } from "../setup/draft.js";
import { button } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { boardLayout, revealStatus, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { describeRemark, explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { Line, LineState } from "../../protocol.js" */
/** @import { Look, Study } from "../coach/study.js" */
/** @import { Refused } from "../network.js" */
/** @import { Visit } from "../router.js" */

/** Proxies commonly refuse an address of twice this. */
const LONGEST_ADDRESS = 4000;

/**
 * @param {Visit} visit
 * @returns {{study?: Study, edits?: import("../coach/editor.js").Edits}} The edits last while the editor is open.
 */
const placeOf = (visit) => visit.keep("analysis", {});

/** @param {Analysis} analysis */
function words({ here: { turn, winner, legal }, advice, board, marks, problem, colour, name, sideName }) {
  const corner = turn ?? winner;
  const title = corner
    ? t(turn ? "status.sharedTurn" : "result.wins", { name: turn ? name(corner) : sideName(corner) })
    : t("result.draw");
  const advised = advice ? t("analysis.advice", { reason: describeRemark(advice.remark, name) }) : "";
  const text = !turn ? t("analysis.over") : legal[0] === PASS ? t("analysis.mustPass") : advised;
  const said = problem ? { text: problem, tone: "problem" } : { text: board.advice ?? text };
  return { colour: corner ? colour(corner) : undefined, title, marks: withMarks("", marks), ...said };
}

/**
 * A new position gets a new entry in the history, so that Back returns to the tree that it replaced.
 * @param {Visit} visit
 * @param {Study} study
 * @param {LineState} here
 */
function edit(visit, study, here) {
  const [look, draft] = [lookOf(study), visit.keep("editor", new Draft("human"))];
  function onDone({ position, rules } = here) {
    if (visit.signal.aborted) return;
    placeOf(visit).edits = undefined;
    if (position === here.position && rules === here.rules) analyse(visit, study, here).board.focus();
    else navigate(analysisPath({ position, rules }, look));
  }
  const editor = new Editor((placeOf(visit).edits ??= editsOf(here, draft)), draft, look, onDone);
  const parts = { above: [topBar(), editor.above], board: editor.board.element, below: editor.below };
  fill(visit.root, boardLayout("coach editor", parts));
  return editor;
}

/**
 * @param {Visit} visit
 * @param {Study} study
 * @param {LineState} here
 */
function analyse(visit, study, here) {
  const leaving = new AbortController();
  visit.signal.addEventListener("abort", () => leaving.abort());
  const analysis = new Analysis(study, here, leaving.signal);
  function setUp() {
    leaving.abort();
    edit(visit, study, analysis.here).board.focus();
    revealStatus();
  }

  const [status, notice] = [caption(), noticeBar()];
  const tools = stepper(
    analysis,
    leaving.signal,
    button(t("tool.turnBoard"), () => analysis.turnBoard(), { icon: "turn", iconOnly: true, class: "quiet" }),
    button(t("editor.open"), setUp, { icon: "sliders", class: "quiet" }),
  );
  const panels = [tools, ...[chancesPanel, treePanel, notesPanel, bestMovesPanel].map((make) => make(analysis))];
  const folds = [playOnPanel(analysis), sharePanel(analysis)];
  analysis.onDraw = () => {
    status.show(words(analysis));
    for (const panel of [...panels, ...folds]) panel.update();
    replaceAddress(analysis.path(LONGEST_ADDRESS));
  };
  const back =
    study.game &&
    html("a", { class: "button quiet", href: addressOf(`/g/${study.game}`) }, icon("back"), t("review.back"));
  const below = [
    ...panels.map(({ element }) => element),
    recordActions(analysis, notice),
    earlierFold(analysis),
    ...folds.map(({ element }) => element),
    rulesFold(analysis),
    aidsFold(analysis.board, (move) => analysis.play(move)),
  ];
  const above = [topBar(back, muteButton()), status.element];
  fill(visit.root, boardLayout("coach", { above, board: analysis.board.element, below }), notice.element);
  analysis.think();
  return analysis;
}

/**
 * Shows as much of a faulty link as makes sense, and says what is wrong with the rest.
 * @param {Visit} visit
 * @param {Line} asked
 * @param {Look} look
 * @param {Refused} refusal
 */
async function salvage(visit, asked, look, refusal) {
  const { ply } = refusal.args;
  const sound = ply === undefined ? { rules: asked.rules } : { ...asked, moves: asked.moves?.slice(0, Number(ply)) };
  const here = await playLine(sound).catch(() => playLine({}));
  if (visit.signal.aborted) return;
  const study = (placeOf(visit).study = studyOfLine(here, look));
  if (ply === undefined) edit(visit, study, here).complain(refusal, asked.position ?? undefined);
  else analyse(visit, study, here).complain(explain(refusal));
}

/**
 * What the address asks for: a game, an earlier analysis, or a line. A faulty line is dealt with here.
 * @param {Visit} visit
 */
async function open(visit) {
  const names = ["kept", "position", "rules", "moves", "ply", "colours", "bottom"];
  const [kept, position, rules, moves, ply, colours, bottom] = names.map((name) => visit.query.get(name) || undefined);
  if (kept) return studies().find(({ id }) => id === kept) ?? missingView(visit, t("tree.gone"));
  const look = { colours: palette([...(colours ?? "")].map(Number)), bottom: Number(bottom) || undefined };
  const asked = { position, rules, moves: moves?.split(",") };
  const [game] = visit.parts;
  const study = game
    ? await studyOfGame(game)
    : await playLine(asked).then(
        (line) => studyOfLine(line, look),
        (error) => (error.isFinal ? salvage(visit, asked, look, error) : Promise.reject(error)),
      );
  return (
    study && {
      ...study,
      bottom: look.bottom,
      ply: /^\d+$/.test(ply ?? "") ? Math.min(Number(ply), study.ply) : study.ply,
    }
  );
}

/** @param {Visit} visit */
export async function analysisView(visit) {
  const place = placeOf(visit);
  setTitle(t("analysis.title"));
  try {
    const study = place.study ?? (await open(visit));
    if (!study || visit.signal.aborted) return;
    const { position, rules, moves } = (place.study = study).tree;
    const made = lineThrough(moves, study.via).slice(0, study.ply);
    const here = await playLine({ position, rules, moves: made.map((node) => moves[node].route) });
    if (!visit.signal.aborted) (place.edits ? edit : analyse)(visit, study, here);
  } catch (error) {
    if (!visit.signal.aborted) missingView(visit, explain(error));
  }
}
