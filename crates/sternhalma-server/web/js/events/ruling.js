// The host's word on one game: a decision while it goes on, or a correction afterwards.
import { t } from "../i18n.js";
import { select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { nameTag, openDialog } from "./parts.js";

/**
 * @param {HTMLElement} owner
 * @param {import("../../protocol.js").EventGame} game
 * @param {(places?: number[]) => Promise<unknown>} rule
 */
export function askForRuling(owner, { seats, places, ruled }, rule) {
  openDialog(owner, t(places ? "event.correct" : "event.decide"), (choice) => {
    const forTwo = () => [
      choice(t("result.wins", { name: seats[0].name }), () => rule([1, 2])),
      choice(t("result.wins", { name: seats[1].name }), () => rule([2, 1])),
      choice(t("review.draw"), () => rule([1, 1])),
    ];
    function forMore() {
      /** @type {[number, string][]} */
      const options = seats.map((_, index) => [index + 1, String(index + 1)]);
      const choosers = seats.map(({ name }, index) =>
        select(`${t("event.place")}: ${name}`, options, places?.[index] ?? 1),
      );
      return [
        ...seats.map(({ name }, index) => html("label", { class: "place" }, nameTag(name), choosers[index])),
        choice(t("event.setPlaces"), () => rule(choosers.map(({ value }) => Number(value))), "primary"),
      ];
    }
    return [
      ...(seats.length === 2 ? forTwo() : forMore()),
      (ruled || !places) && choice(t(places ? "event.asPlayed" : "event.asItStands"), () => rule()),
      choice(t("event.void"), () => rule([])),
    ];
  });
}
