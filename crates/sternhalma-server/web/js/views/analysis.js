// The analysis board. Its address holds the position, the rules and the moves, so a reload or a link loses nothing.
import { replaceAddress } from "../address.js";
import { Analysis, palette } from "../coach/analysis.js";
import { Editor, editsOf } from "../coach/editor.js";
import { caption, stepper } from "../coach/parts.js";
import {
  bestMovesPanel,
  chancesPanel,
  linePanel,
  playOnPanel,
  rulesFold,
  sharePanel,
} from "../coach/analysis-panels.js";
import { PASS } from "../game/moves.js";
import { t } from "../i18n.js";
import { Refused, playLine } from "../network.js";
import { setTitle } from "../router.js";
import { button } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { boardLayout, revealStatus, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @import { Line, LineState } from "../../protocol.js" */
/** @import { Look } from "../coach/analysis.js" */
/** @import { Visit } from "../router.js" */

/**
 * @param {Visit} visit
 * @returns {{edits?: import("../coach/editor.js").Edits}} They last for as long as the editor is open.
 */
const editing = (visit) => visit.keep("editor", {});

/** @param {Analysis} analysis */
function words({ here: { turn, winner, legal }, problem, colour, name, sideName }) {
  const corner = turn ?? winner;
  const title = corner
    ? t(turn ? "status.sharedTurn" : "result.wins", { name: turn ? name(corner) : sideName(corner) })
    : t("result.draw");
  const text = t(!turn ? "analysis.over" : legal[0] === PASS ? "analysis.mustPass" : "analysis.help");
  return { colour: corner ? colour(corner) : undefined, title, text: problem ?? text, tone: problem ? "problem" : "" };
}

/**
 * @param {Visit} visit
 * @param {LineState} line
 * @param {Look} look
 */
function edit(visit, line, look) {
  const onDone = (chosen = line) => visit.signal.aborted || analyse(visit, chosen, look).board.focus();
  const editor = new Editor((editing(visit).edits ??= editsOf(line)), look, onDone);
  const parts = { above: [topBar(), editor.above], board: editor.board.element, below: editor.below };
  fill(visit.root, boardLayout("coach editor", parts));
  return editor;
}

/**
 * @param {Visit} visit
 * @param {LineState} line
 * @param {Look} look
 */
function analyse(visit, line, look) {
  editing(visit).edits = undefined;
  const leaving = new AbortController();
  visit.signal.addEventListener("abort", () => leaving.abort());
  const analysis = new Analysis(line, look, leaving.signal);
  function setUp() {
    leaving.abort();
    edit(visit, analysis.here, analysis).board.focus();
    revealStatus();
  }

  const status = caption();
  const turn = button(t("tool.turnBoard"), () => analysis.turnBoard(), {
    icon: "turn",
    iconOnly: true,
    class: "quiet",
  });
  const tools = stepper(
    analysis,
    leaving.signal,
    turn,
    button(t("editor.open"), setUp, { icon: "sliders", class: "quiet" }),
  );
  const makers = [chancesPanel, bestMovesPanel, linePanel, playOnPanel, sharePanel];
  const panels = [tools, ...makers.map((make) => make(analysis))];
  analysis.onDraw = () => {
    status.show(words(analysis));
    for (const panel of panels) panel.update();
    replaceAddress(analysis.path({ withMoves: true }));
  };
  const below = [...panels.map(({ element }) => element), rulesFold(analysis)];
  fill(
    visit.root,
    boardLayout("coach", { above: [topBar(muteButton()), status.element], board: analysis.board.element, below }),
  );
  analysis.start();
  return analysis;
}

/**
 * Shows as much of a faulty link as makes sense, and says what is wrong with the rest.
 * @param {Visit} visit
 * @param {Line} asked
 * @param {Look} look
 * @param {unknown} error
 */
async function salvage(visit, asked, look, error) {
  const ply = error instanceof Refused ? error.args.ply : undefined;
  const sound = ply === undefined ? { rules: asked.rules } : { ...asked, moves: asked.moves?.slice(0, Number(ply)) };
  const line = await playLine(sound)
    .catch(() => playLine({}))
    .catch(explain);
  if (visit.signal.aborted) return;
  if (typeof line === "string") missingView(visit, line);
  else if (ply === undefined) edit(visit, line, look).complain(error, asked.position ?? undefined);
  else analyse(visit, line, look).complain(explain(error));
}

/** @param {Visit} visit */
export async function analysisView(visit) {
  const [position, rules, moves, colours, bottom] = ["position", "rules", "moves", "colours", "bottom"].map(
    (name) => visit.query.get(name) || undefined,
  );
  const look = { colours: palette([...(colours ?? "")].map(Number)), bottom: Number(bottom) };
  setTitle(t("analysis.title"));
  const asked = { position, rules, moves: moves?.split(",") };
  try {
    const line = await playLine(asked);
    if (visit.signal.aborted) return;
    if (editing(visit).edits) edit(visit, line, look);
    else analyse(visit, line, look);
  } catch (error) {
    await salvage(visit, asked, look, error);
  }
}
