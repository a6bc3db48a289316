// The frame that every view shares.
import { addressOf } from "../address.js";
import { fileAddress } from "../build.js";
import { t } from "../i18n.js";
import { html } from "./dom.js";
import { languagePicker } from "./language.js";

/** @import { Child } from "./dom.js" */

/** @param {...Child} tools */
export function topBar(...tools) {
  const logo = html("img", { src: fileAddress("icon.svg"), alt: "", width: 28, height: 28 });
  const brand = html(
    "a",
    { class: "brand", href: addressOf("/") },
    logo,
    html("span", { class: "wordmark" }, t("app.name")),
  );
  return html("header", { class: "top-bar" }, brand, ...tools, languagePicker());
}

/**
 * A board as large as the screen allows. The rest goes above and below it on an upright screen,
 * and in a column beside it on a wide one.
 * @param {string} name A class for the view's own styles.
 * @param {{above: Child[], board: HTMLElement, below: Child[]}} parts
 */
export function boardLayout(name, { above, board, below }) {
  return html(
    "div",
    { class: `board-layout ${name}` },
    html("div", { class: "above" }, ...above),
    html("div", { class: "stage" }, board),
    html("div", { class: "below" }, ...below),
  );
}

/** Brings back the words above the board, which a phone may have scrolled away. */
export const revealStatus = () => document.querySelector(".status")?.scrollIntoView({ block: "nearest" });

/**
 * A page with nothing to show but why.
 * @param {string} title
 * @param {string} reason
 * @param {...HTMLElement} actions
 */
export const noticeLayout = (title, reason, ...actions) =>
  html("div", { class: "plain-layout stack" }, topBar(), html("h1", {}, title), html("p", {}, reason), ...actions);
