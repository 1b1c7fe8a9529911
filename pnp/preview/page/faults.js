// Diagnostics: in a list beside a card, and all together in the tray at the foot of the page.

import { find, make, setText } from "./dom.js";
import { say } from "./language.js";

/** @type {HTMLDetailsElement} */
const tray = find("#tray");
// By each option that has a control on the page: the key of the control's label.
/** @type {Record<string, string>} */
const CONTROLS = {
  "--players": "players",
  "--edition": "edition",
  "--lang": "language",
  "--paper": "paper",
  "--bleed": "bleedMm",
  "--layout": "layout",
  "--margin": "margin",
  "--marks": "marks",
  "--box": "box",
  "--card-thickness": "thickness",
  "--sleeved": "sleeved",
  "--draft": "draft",
  "--no-saved-printer": "noSavedPrinter",
};

/** @param {Fault} fault */
export const isError = (fault) => fault.severity === "error";
/** The class for whatever has these faults. @param {Fault[]} faults */
export const worstOf = (faults) => (faults.some(isError) ? "error" : faults.length ? "warning" : "");
/** @param {{id: string}} card @param {Fault[]} faults */
export const faultsOf = (card, faults) => faults.filter((fault) => fault.cards.includes(card.id));

/** @param {Place} place */
export function placeOf({ file, sheet, line, table }) {
  const where = sheet ? say("inSheet", file, sheet) : file;
  return line ? say(table ? "row" : "line", where, line) : where;
}

/** An empty list, which a screen reader reads out when it is filled. @param {string} [field] The field that it is beside. */
export function faultList(field) {
  const list = make("ul", { className: "faults", ariaLive: "polite" });
  if (field) list.dataset.field = field;
  return list;
}

/**
 * With `showCard`, a fault leads to its card.
 * @param {HTMLElement} list
 * @param {Fault[]} faults
 * @param {(id: string) => void} [showCard]
 */
export function listFaults(list, faults, showCard) {
  const key = faults.length ? JSON.stringify([faults, say("error"), Boolean(showCard)]) : "";
  if ((list.dataset.shown ?? "") === key) return;
  list.dataset.shown = key;
  list.replaceChildren(...faults.map((fault) => entry(fault, showCard)));
}

/**
 * @param {Fault[]} faults
 * @param {string} outcome The key of the words that say what the errors have led to.
 * @param {(id: string) => void} [showCard]
 */
export function fillTray(faults, outcome = "", showCard = undefined) {
  const errors = faults.filter(isError).length;
  if (!errors !== !tray.classList.contains("error") || outcome === "notDownloaded") tray.open = errors > 0;
  tray.hidden = !faults.length;
  tray.classList.toggle("error", errors > 0);
  setText(
    find("summary", tray),
    say("faults", errors, faults.length - errors) + (errors && outcome ? say(outcome) : ""),
  );
  listFaults(find("ul", tray), faults, showCard);
}

/** @param {Fault} fault @param {(id: string) => void} [showCard] */
function entry(fault, showCard) {
  const leads = showCard && fault.cards.length > 0;
  return make(
    "li",
    { className: fault.severity },
    make(
      "p",
      { title: fault.file ?? "" },
      make("b", {}, say(fault.severity)),
      fault.place && placeOf(fault.place),
      leads && make("button", { className: "link", onclick: () => showCard(fault.cards[0]) }, say("showCard")),
    ),
    sentence(fault.message, "message"),
    fault.hint && sentence(fault.hint, "hint"),
  );
}

/** @param {string} text @param {string} className */
export function sentence(text, className) {
  const worded = text.replace(/(?<!pnp [^`]*)`?(--[a-z-]+)(?: ([^`\s]+)`|`)?/g, (whole, option, value) =>
    option in CONTROLS ? say("control", say(CONTROLS[option])) + (value ? ` ${value}` : "") : whole,
  );
  const parts = (worded.charAt(0).toUpperCase() + worded.slice(1)).split(/`([^`]+)`/);
  return make("p", { className }, ...parts.map((part, n) => (n % 2 ? make("code", {}, part) : part)));
}
