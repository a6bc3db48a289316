// The eight characters, strongest first. Any of them can be challenged.
import { noticeBar } from "../home/notice.js";
import { t } from "../i18n.js";
import { CHARACTERS, characterName, ladderGame, portrait, rung } from "../ladder.js";
import { createGame } from "../network.js";
import { navigate, setTitle } from "../router.js";
import { progress } from "../storage.js";
import { button } from "../ui/controls.js";
import { fill, html, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { topBar } from "../ui/layout.js";

/**
 * @param {number} level
 * @param {() => unknown} challenge
 */
function step(level, challenge) {
  const [name, isNext, isBeaten] = [characterName(level), level === rung(), level <= progress().beaten];
  const play = button(t("home.play"), challenge, { class: isNext ? "primary" : undefined });
  const passed = html("span", { class: "passed" }, icon("tick"), html("span", { class: "unseen" }, t("ladder.passed")));
  return html(
    "li",
    { "aria-current": isNext && "step" },
    html("span", { class: "face" }, portrait(level), isBeaten && passed),
    html(
      "div",
      {},
      html("h2", {}, name, " ", html("span", { class: "hint" }, t("level.name", { level }))),
      html("p", { class: "hint" }, t(`character.${CHARACTERS[level - 1]}.manner`)),
    ),
    setAttributes(play, { "aria-label": t("ladder.play", { name }) }),
  );
}

/** @param {import("../router.js").Visit} visit */
export function ladderView({ root }) {
  const notice = noticeBar();
  const steps = CHARACTERS.map((_, below) =>
    step(below + 1, () => notice.attempt(async () => navigate(`/g/${await createGame(ladderGame(below + 1))}`))),
  );
  setTitle(t("ladder.title"));
  fill(
    root,
    html(
      "div",
      { class: "plain-layout stack ladder" },
      topBar(),
      html("h1", {}, t("ladder.title")),
      html("p", {}, t(progress().beaten >= CHARACTERS.length ? "ladder.done" : "ladder.how")),
      html("ol", { reversed: true }, ...[...steps].reverse()),
      notice.element,
    ),
  );
  steps[rung() - 1].scrollIntoView({ block: "nearest" });
}
