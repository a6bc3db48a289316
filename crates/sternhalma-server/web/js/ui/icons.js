import { svg } from "./dom.js";

/** Strokes on a grid of 24. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  flag: "M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  down: "M6 9l6 6 6-6",
  last: "M17 6v12M7 6l6 6-6 6",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5m0-5-5 5",
  book: "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2 2-2 5-2.3 8.5-2V5c-3.5-.3-6.5 0-8.5 2v13",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3.5 5.5",
  sliders:
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18M3.5 9h17M3.5 15h17",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cap: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9.5V15",
  piece: "M5 8h4.2a2.5 2.5 0 1 1 3.6 0H17v4.2a2.5 2.5 0 1 1 0 3.6V20H5v-4.2a2.5 2.5 0 1 0 0-3.6z",
  person: "M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M5.5 20a6.5 6 0 0 1 13 0",
  open: "M12 15V4M8 8l4-4 4 4M5 15v5h14v-5",
  save: "M12 4v11m-4-4 4 4 4-4M5 15v5h14v-5",
  bulb: "M9.5 21h5M9 17.5c0-3.5-3-4.5-3-8.5a6 6 0 0 1 12 0c0 4-3 5-3 8.5z",
  chart: "M4 4v16h16M7.5 15l4-5 3 3L20 6",
  lens: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.3 15.3 20 20",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}
