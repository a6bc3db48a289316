// The set-up form's choice of a clock, days for each move, or seconds for each move.
import { writeTime } from "../club/figures.js";
import { t } from "../i18n.js";
import { html } from "../ui/dom.js";
import { group } from "./fields.js";

/** @import { Draft, TimeControl } from "./draft.js" */
/** @import { Field } from "./fields.js" */
/** @typedef {[value: string, text: string, time: TimeControl]} Choice */

const KINDS = /** @type {const} */ (["clock", "days", "move"]);
/** Minutes, and the increment in seconds. */
const CLOCKS = [
  [2, 1],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 20],
];
const DAYS = [1, 2, 3, 7, 14];
const SECONDS = [15, 30, 60, 120, 300];

/** @returns {Record<typeof KINDS[number], Choice[]>} */
const choices = () => ({
  clock: CLOCKS.map(([minutes, increment]) => {
    const time = { clock: { seconds: 60 * minutes, increment } };
    return [`${minutes}+${increment}`, writeTime(time), time];
  }),
  days: DAYS.map((count) => [`${count}d`, t("setup.days", { count }), { move_days: count }]),
  move: SECONDS.map((count) => [
    String(count),
    count < 60 ? t("setup.seconds", { count }) : t("setup.minutes", { count: count / 60 }),
    { move_seconds: count },
  ]),
});

/**
 * @param {Draft} draft
 * @returns {Field}
 */
export function timeField(draft) {
  const kinds = choices();
  const all = Object.values(kinds).flat();
  const [clock, days, move] = KINDS.map((kind) =>
    html(
      "optgroup",
      { label: t(`setup.time.${kind}`) },
      ...kinds[kind].map(([value, text]) => html("option", { value }, text)),
    ),
  );
  const none = html("option", { value: "" }, t("setup.noLimit"));
  const chooser = html("select", { "aria-label": t("rules.time") }, none, clock, move);
  chooser.addEventListener("change", () => (draft.time = all.find(([value]) => value === chooser.value)?.[2] ?? {}));
  const hint = html("p", { class: "hint" });

  function update() {
    const { timeControl: time, hasOpenSeat } = draft;
    // Safari shows hidden options.
    if (!hasOpenSeat) days.remove();
    else if (!days.parentNode) clock.after(days);
    chooser.value = all.find((choice) => JSON.stringify(choice[2]) === JSON.stringify(time))?.[0] ?? "";
    const flag = (draft.teams.length || draft.players) === 2 ? "rules.flagLoses" : "rules.flagSeat";
    const { seconds = 0, increment } = time.clock ?? {};
    const terms = seconds > 0 ? `${t("setup.clock", { minutes: seconds / 60, increment })} ` : "";
    hint.textContent = terms + t(time.move_seconds ? "setup.timeHint" : flag);
    hint.hidden = !chooser.value;
  }
  return { element: group(t("rules.time"), chooser, hint), update };
}
