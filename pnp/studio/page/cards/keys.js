// The table's keys, which are a spreadsheet's.

import { act } from "../actions.js";
import { cancelCell, closeCell, field, openCell, withCaret } from "./cell.js";
import { fill, fillDown } from "./clipboard.js";
import { openColumn } from "./column.js";
import { addCard, moveCard, removeCards } from "./commands.js";
import { rowsInView, scroller } from "./grid.js";
import { at, busy, extend, row, select, sheet } from "./model.js";
import { nextFault } from "./status.js";
import { run } from "./typing.js";

const FAR = 1e9;
const PROSE = ["text", "flavour", "back_text"];

/** After Escape, Tab leaves the table. */
let leaving = false;

scroller.addEventListener("keydown", (event) => {
  // Safari ends a composition before it tells of the key that did so.
  if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
  const action = (run && inOpenCell(event)) ?? inTable(event);
  leaving = event.key === "Escape" && !run;
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  if (!busy) action();
});

/** False leaves the key to the field, and undefined to the table. @param {KeyboardEvent} event */
function inOpenCell({ key, shiftKey, altKey }) {
  if (key === "Escape") return cancelCell;
  if (key === "Enter" && (shiftKey || altKey || isProseOnPhone()))
    return () => document.execCommand("insertText", false, "\n");
  const moves = key.startsWith("Arrow") && !withCaret && !shiftKey && !altKey;
  if (!moves && !["Enter", "Tab", "F8"].includes(key)) return false;
  closeCell();
}

/** A phone's keyboard has no Shift+Enter, so Enter starts a new line there. */
const isProseOnPhone = () =>
  PROSE.includes(sheet().columns[at.column].purpose) && matchMedia("(pointer: coarse)").matches;

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function inTable(event) {
  const { key, shiftKey, altKey } = event;
  const command = event.ctrlKey || event.metaKey;
  if (key === "Tab") return leaving || event.target !== field ? undefined : tab(shiftKey ? -1 : 1);
  if (key === "Enter") return command || !row() ? () => addCard() : () => select(at.row + (shiftKey ? -1 : 1));
  if (altKey && key === "ArrowUp") return () => moveCard(at.row - 1);
  if (altKey && key === "ArrowDown") return () => moveCard(at.row + 2);
  if (altKey) return undefined;
  const [down, across] = stepOf(key, command) ?? [];
  if (down !== undefined && across !== undefined) {
    return shiftKey
      ? () => extend(at.toRow + down, at.toColumn + across)
      : () => select(at.row + down, at.column + across);
  }
  /** @type {Record<string, () => unknown>} */
  const actions = command
    ? { a: selectAll, d: fillDown, z: () => act(shiftKey ? "redo" : "undo"), y: () => act("redo"), delete: removeCards }
    : { f2: openCell, f8: nextFault, delete: clear, backspace: clear, contextmenu: () => openColumn(at.column) };
  return actions[key.toLowerCase()];
}

/** @param {string} key @param {boolean} command */
function stepOf(key, command) {
  const [step, page, end] = [command ? FAR : 1, rowsInView(), command ? FAR : 0];
  return {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-end, -FAR],
    End: [end, FAR],
  }[key];
}

/** Along the row and on to the next. From the first or the last cell, it leaves the table. @param {number} by */
function tab(by) {
  const width = sheet().columns.length;
  const next = at.row * width + at.column + by;
  if (next >= 0 && next < sheet().rows.length * width) return () => select(Math.floor(next / width), next % width);
}

const clear = () => fill("");

function selectAll() {
  select(0, 0);
  extend(FAR, FAR, false);
}
