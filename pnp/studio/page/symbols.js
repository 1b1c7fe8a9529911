// Small line drawings for buttons, each on a square of 24.

import { drawn } from "../../preview/page/dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10a5.25 5.25 0 0 1 0 10.5h-3",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H10A5.25 5.25 0 0 0 10 20h3",
  quit: "M12 3v9M7.5 6.2a8 8 0 1 0 9 0",
};

/** @param {string} name One of ours, or a path. */
export function symbol(name) {
  const svg = drawn("svg", { viewBox: "0 0 24 24", class: "symbol", "aria-hidden": true });
  svg.append(drawn("path", { d: PATHS[name] ?? name }));
  return svg;
}
