// Which view is shown. Each is a section with its name as its id, and has a button in the header.

import { find, findAll } from "./dom.js";
import { tell } from "./events.js";
import { choose, query } from "./server.js";

/** Where each view was left. @type {Record<string, number>} */
const scrolled = {};

export let view = "";

export const hasPages = () => view === "print" || view === "rulebook";

export function showView() {
  const buttons = findAll("[data-view]");
  const next = buttons.find((button) => button.dataset.view === query.get("view"))?.dataset.view ?? "cards";
  if (next === view) return;
  scrolled[view] = scrollY;
  view = document.body.dataset.shown = next;
  for (const button of buttons) {
    const name = button.dataset.view ?? "";
    find(`#${name}`).hidden = name !== view;
    button.ariaCurrent = name === view ? "page" : null;
    button.onclick = () => choose({ view: name });
  }
  scrollTo(0, scrolled[view] ?? 0);
  tell("view", view);
}
