// Naming an event and choosing how it is played, below the events that this browser already has a part in.
import { addressOf } from "../address.js";
import { writeTime } from "../club/figures.js";
import { attempts } from "../events/parts.js";
import { createEvent } from "../events/routes.js";
import { savedEvents } from "../events/saved.js";
import { t } from "../i18n.js";
import { keepText } from "../keep.js";
import { navigate, setTitle } from "../router.js";
import { rulesText, standardRules } from "../rules.js";
import { group, houseRulesField, ruleField } from "../setup/fields.js";
import { NAME_LENGTH, form, select } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { topBar } from "../ui/layout.js";

/** @import { EventSystem } from "../../protocol.js" */

/** @type {EventSystem[]} */
const SYSTEMS = ["swiss", "round_robin", "tables"];
const MOST_ROUNDS = 30;
/** Minutes for each player, and the seconds that a move adds. */
const CLOCKS = ["3+2", "5+3", "10+5", "15+10"];
const MOST_LISTED = 8;

/** @param {number[]} numbers @returns {[number, string][]} */
const numbered = (numbers) => numbers.map((number) => [number, String(number)]);

/** @param {string} text One of `CLOCKS`. */
function clockOf(text) {
  const [minutes, increment] = text.split("+").map(Number);
  return { seconds: 60 * minutes, increment };
}

function ownEvents() {
  const events = savedEvents()
    .filter(({ name }) => name)
    .slice(0, MOST_LISTED);
  const links = events.map(({ id, name }) =>
    html("li", {}, html("a", { class: "button", href: addressOf(`/e/${id}`), dir: "auto" }, name)),
  );
  return (
    links.length > 0 &&
    html("section", { class: "stack" }, html("h2", {}, t("event.yours")), html("ul", { class: "own-events" }, ...links))
  );
}

/** @param {import("../router.js").Visit} visit */
export function newEventView({ root, keep }) {
  const draft = keep("event", {
    text: "",
    system: SYSTEMS[0],
    rounds: 4,
    players: 4,
    clock: "",
    ruleset: standardRules(),
    teams: [],
  });
  const { problem, attempt } = attempts();
  const name = html("input", {
    "aria-label": t("event.name"),
    placeholder: t("event.title"),
    maxlength: NAME_LENGTH,
    dir: "auto",
  });
  keepText(name, draft);
  /** @param {EventSystem} value */
  function choice(value) {
    const input = {
      type: "radio",
      name: "system",
      value,
      checked: value === draft.system,
      oninput: () => (draft.system = value),
    };
    return html("label", { class: "choice" }, html("input", input), t(`event.system.${value}`));
  }
  /** @param {import("../i18n.js").Key} key @param {"rounds" | "players"} field @param {number[]} numbers */
  const numberField = (key, field, numbers) =>
    group(
      t(key),
      select(t(key), numbered(numbers), draft[field], (value) => (draft[field] = Number(value))),
    );
  const rounds = numberField(
    "event.rounds",
    "rounds",
    Array.from({ length: MOST_ROUNDS }, (_, it) => it + 1),
  );
  const players = numberField("event.size", "players", [3, 4, 6]);
  /** @type {[string, string][]} */
  const clocks = CLOCKS.map((text) => [text, writeTime({ clock: clockOf(text) })]);
  const clock = select(
    t("rules.time"),
    [["", t("setup.noLimit")], ...clocks],
    draft.clock,
    (value) => (draft.clock = value),
  );
  const rules = [ruleField(draft, "blocking"), houseRulesField(draft)];

  function update() {
    rounds.hidden = draft.system === "round_robin";
    players.hidden = draft.system !== "tables";
    for (const field of rules) field.update();
  }

  async function create() {
    const id = await createEvent({
      name: draft.text.trim() || t("event.title"),
      system: draft.system,
      rounds: rounds.hidden ? undefined : draft.rounds,
      players: players.hidden ? undefined : draft.players,
      rules: rulesText(draft.ruleset),
      clock: draft.clock ? clockOf(draft.clock) : undefined,
    });
    navigate(`/e/${id}`);
  }

  rules[1].element.querySelector("div")?.prepend(rules[0].element);
  const choices = form(
    "stack loose",
    () => attempt(create),
    group(t("event.name"), name),
    group(t("event.system"), html("div", { class: "choices" }, ...SYSTEMS.map(choice))),
    rounds,
    players,
    group(t("rules.time"), clock),
    rules[1].element,
    problem,
    html("button", { class: "primary large" }, t("event.create")),
  );
  choices.addEventListener("change", update);
  update();
  setTitle(t("event.title"));
  const head = html("div", { class: "stack" }, html("h1", {}, t("event.title")), html("p", {}, t("event.intro")));
  fill(root, html("div", { class: "plain-layout setup new-event stack loose" }, topBar(), head, ownEvents(), choices));
}
