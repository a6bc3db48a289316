// A game's review, which starts by itself the first time that someone comes here.
import { addressOf } from "../address.js";
import { analysisPathFor } from "../links.js";
import { choicesPanel, playersTable, progressPanel, verdictsPanel } from "../coach/review-panels.js";
import { chancesTable, graphPanel, measurePanel } from "../coach/graph.js";
import { momentsPanel } from "../coach/moments.js";
import { caption, stepper } from "../coach/parts.js";
import { Review } from "../coach/review.js";
import { aidsFold } from "../game/aids.js";
import { t } from "../i18n.js";
import { noteAccuracy } from "../library/accuracy.js";
import { gameRoutes } from "../network.js";
import { setTitle } from "../router.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { boardLayout, topBar } from "../ui/layout.js";
import { muteButton } from "../ui/mute.js";
import { explain } from "../words.js";
import { missingView } from "./missing.js";

/** @param {string} id */
async function load(id) {
  const routes = gameRoutes(id);
  const asked = Promise.all([routes.state(), routes.history(0), routes.holdings(), routes.review()]);
  const [state, history, holdings, kept] = await asked;
  const report = kept.status === "none" || kept.outdated ? await routes.startReview() : kept;
  return { state, history, holdings, report };
}

/** @param {Review} review @param {AbortSignal} signal */
function layOut(review, signal) {
  const words = caption();
  const analyse = html("a", { class: "button quiet" }, icon("lens"), t("analysis.open"));
  const hasGraph = review.state.seats.length > 1 && review.length > 0;
  const panels = [
    choicesPanel(review),
    stepper(review, signal, analyse),
    progressPanel(review),
    hasGraph && graphPanel(review),
    hasGraph && measurePanel(review),
    playersTable(review),
    momentsPanel(review),
    verdictsPanel(review),
    hasGraph && chancesTable(review),
  ].filter((panel) => panel !== false);
  review.onDraw = () => {
    noteAccuracy(review.state.id, review.report);
    words.show(review.words());
    analyse.href = addressOf(analysisPathFor(review.state, review.ply, review.bottom));
    for (const panel of panels) panel.update();
  };
  const back = html(
    "a",
    { class: "button quiet", href: addressOf(`/g/${review.state.id}`) },
    icon("back"),
    t("review.back"),
  );
  return boardLayout("coach", {
    above: [topBar(back, muteButton()), words.element],
    board: review.board.element,
    below: [...panels.map(({ element }) => element), aidsFold(review.board, (move) => review.tryTyped(move))],
  });
}

/** @param {import("../router.js").Visit} visit */
export async function reviewView(visit) {
  const game = await load(visit.parts[0]).catch(explain);
  if (visit.signal.aborted) return;
  if (typeof game === "string") return missingView(visit, game);
  const review = new Review(game, visit);
  setTitle(t("review.title"));
  fill(visit.root, layOut(review, visit.signal));
  review.start();
}
