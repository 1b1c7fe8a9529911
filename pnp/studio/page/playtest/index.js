// The Playtest view: what has changed since the cards were printed, how the deck is made up, and sharing it.

import { make } from "../../../preview/page/dom.js";
import { sharingPanel } from "../sharing/index.js";
import { chartsPanel } from "./charts.js";
import { paperPanels } from "./paper.js";

/** @param {HTMLElement} section */
export function start(section) {
  const { tasks, changes } = paperPanels();
  const split = make("div", { className: "split" }, tasks, make("div", { className: "wide" }, changes, chartsPanel()));
  section.append(split, sharingPanel());
}
