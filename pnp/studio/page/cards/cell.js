// The one field that lies over the selected cell. It always has the focus, with the cell's text selected in it, so
// the first key of a word replaces that text, also through an input method, and a screen reader says the cell.

import { make } from "../../../preview/page/dom.js";
import { tell } from "../../../preview/page/events.js";
import { say } from "../../../preview/page/language.js";
import { boxOf, bringIntoView, scroller, titleOf } from "./grid.js";
import { at, busy, row } from "./model.js";
import { endRun, run, startRun, type } from "./typing.js";

const PICKER = "#picker, .picker-button";

export const field = make("textarea", { id: "cell", rows: 1, autocomplete: "off" });
field.setAttribute("aria-describedby", "cell-status");
scroller.append(field);

/** The arrow keys move the caret, and do not leave the cell. */
export let withCaret = false;
let composing = false;
/** Something was typed while a new row was on its way. */
let typedEarly = false;

export const focusCell = () => (row() ? field : scroller).focus({ preventScroll: true });

/** Starts typing in the cell, at the end of its text. */
export function openCell() {
  focusCell();
  if (run || busy || field.readOnly) return;
  startRun();
  withCaret = true;
  field.setSelectionRange(field.value.length, field.value.length);
  tell("table", true);
}

export function closeCell() {
  if (!run) return;
  type(field.value);
  endRun();
  tell("table", false);
}

/** Puts back what the cell held when it was opened. */
export function cancelCell() {
  field.value = run?.was ?? field.value;
  closeCell();
}

function typed() {
  typedEarly = busy;
  if (busy || !row()) return;
  const wasOpen = Boolean(run);
  if (!wasOpen) {
    startRun();
    withCaret = false;
  }
  if (!composing) type(field.value); // the letters of an unfinished character are no part of the card
  // The open cell covers its own place in the table, so the rest need not hold up the card's picture.
  if (wasOpen) requestAnimationFrame(() => field.scrollHeight > field.clientHeight && drawCell(true));
  else tell("table", true);
}

field.addEventListener("input", typed);
field.addEventListener("compositionstart", () => {
  composing = true;
});
field.addEventListener("compositionend", () => {
  composing = false;
  typed();
});
field.addEventListener("focus", () => run || field.select());
field.addEventListener("pointerdown", () => {
  withCaret = true;
});
// Not on a blur: another window may have the focus for a while, and so may the picker of icons.
for (const name of ["focusin", "pointerdown"]) {
  document.addEventListener(name, ({ target }) => {
    if (target instanceof Element && target !== field && !target.closest(PICKER)) closeCell();
  });
}

/** @param {boolean} scroll */
export function drawCell(scroll) {
  if (typedEarly && !busy) return typed();
  const { cells, locked, line } = row() ?? {};
  const box = boxOf(at.row, at.column);
  field.hidden = !cells;
  field.readOnly = Boolean(locked?.[at.column]);
  field.spellcheck = Boolean(run);
  field.ariaLabel = say("cellName", titleOf(at.column), line || at.row + 1);
  field.classList.toggle("open", Boolean(run));
  if (!run && !typedEarly && !composing) {
    field.value = cells?.[at.column] ?? "";
    if (document.activeElement === field) field.select();
  }
  Object.assign(field.style, { left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: "" });
  if (run) {
    box.height = Math.max(box.height, Math.min(field.scrollHeight + 4, scroller.clientHeight - boxOf(0, 0).top));
    field.style.height = `${box.height}px`;
  }
  if (scroll) bringIntoView(run ? box : boxOf(at.toRow, at.toColumn));
}
