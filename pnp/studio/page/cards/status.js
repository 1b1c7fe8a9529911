// Under the table: its sheets, and what there is to know about the selected cell.

import { keep, make, setText } from "../../../preview/page/dom.js";
import { faultList, listFaults, sentence } from "../../../preview/page/faults.js";
import { labelled, say } from "../../../preview/page/language.js";
import { cardAt, deck } from "../deck.js";
import { focusCell } from "./cell.js";
import { EDGE, marksIn, severityOf } from "./faults.js";
import { at, row, select, sheet, sheets } from "./model.js";
import { run } from "./typing.js";

const faults = faultList();
const advice = make("div", { className: "advice" });
const next = make("button", { className: "link", onclick: nextFault, ariaKeyShortcuts: "F8" });

export const tabs = labelled(make("div", { className: "sheets", role: "group" }), "sheetTabs");
export const status = make("div", { className: "status" }, make("div", { id: "cell-status" }, faults, advice), next);

/** Selects the next cell with a fault, in any sheet. After the last comes the first. */
export function nextFault() {
  const all = sheets.flatMap((each, number) => marksIn(each).map((mark) => ({ ...mark, number })));
  const isLater = (/** @type {(typeof all)[0]} */ { number, row, column }) =>
    (number - at.sheet || Math.max(0, row) - at.row || Math.max(0, column) - at.column) > 0;
  const mark = all.find(isLater) ?? all[0];
  if (mark) select(mark.row, mark.column, mark.number);
  focusCell();
}

export function drawStatus() {
  const isHere = (/** @type {import("./faults.js").Mark} */ { row, column }) =>
    row === EDGE ? column === at.column && at.row === 0 : row === at.row && [EDGE, at.column].includes(column);
  const marks = marksIn(sheet()).filter(isHere);
  const here = [...(run?.refusal?.diagnostics ?? []), ...marks.map(({ fault }) => fault)];
  listFaults(faults, here);
  const words = here.length ? "" : adviceFor();
  if (advice.dataset.words !== words) advice.replaceChildren(words && sentence(words, ""));
  advice.dataset.words = words;
  status.toggleAttribute("data-keys", [say("tableKeys"), say("whileTyping")].includes(words));
  next.hidden = sheets.reduce((count, each) => count + marksIn(each).length, 0) <= marks.length;
  setText(next, say("nextFault"));
  tabs.hidden = sheets.length < 2;
  keep(tabs, [...sheets.keys()], String, makeTab, showTab);
}

function adviceFor() {
  const selected = row();
  if (!selected) return say(sheets.length ? "noRows" : "noTable");
  if (selected.locked[at.column]) return say("lockedCell", selected.locked[at.column]);
  if (run) return say("whileTyping");
  if (selected.inherited.includes(at.column)) return say("inheritedCell");
  if (!selected.cards.length) return say("noCardRow");
  const isNew = !deck?.cards.length || !selected.id;
  return say(isNew || selected.cards.some(cardAt) ? "tableKeys" : "notPrinted");
}

/** @param {number} number */
function makeTab(number) {
  return make("button", { onclick: () => select(0, 0, number) });
}

/** @param {HTMLElement} tab @param {number} number */
function showTab(tab, number) {
  setText(tab, sheets[number].title);
  tab.className = severityOf(marksIn(sheets[number]));
  tab.ariaPressed = String(number === at.sheet);
}
