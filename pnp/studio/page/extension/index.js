import "../photos/index.js";

/** @param {HTMLElement} section */
export function start(section) {
  return section;
}
