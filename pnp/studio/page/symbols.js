// Small line drawings for buttons, each on a square of 24.

import { drawn, make } from "../../preview/page/dom.js";
import { labelled } from "../../preview/page/language.js";

/** @type {Record<string, string>} */
const PATHS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10a5.25 5.25 0 0 1 0 10.5h-3",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H10A5.25 5.25 0 0 0 10 20h3",
  quit: "M12 3v9M7.5 6.2a8 8 0 1 0 9 0",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  copy: "M9 8h11v13H9zM5 16H4V3h11v1",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  picture: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.01",
};

/** @param {string} name One of ours, or a path. */
export function symbol(name) {
  const svg = drawn("svg", { viewBox: "0 0 24 24", class: "symbol", "aria-hidden": true });
  svg.append(drawn("path", { d: PATHS[name] ?? name }));
  return svg;
}

/**
 * A button that shows a symbol, and has its words as its label.
 * @param {string} name
 * @param {string} words
 * @param {Partial<HTMLButtonElement>} properties
 */
export const symbolButton = (name, words, properties) => labelled(make("button", properties, symbol(name)), words);
