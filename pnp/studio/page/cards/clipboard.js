// Copying and pasting blocks of cells, as spreadsheets write them: with tabs between the cells, and quotes where needed.

import { closeCell } from "./cell.js";
import { scroller } from "./grid.js";
import { at, change, extend, range, select, sheet } from "./model.js";
import { run } from "./typing.js";

/** @param {string} text */
function readBlock(text) {
  const cells = text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [typed, quoted, bare, end] of cells.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    // Excel leaves a cell such as `"Run!"` as it is, and quotes only one that holds a line break, a tab or a quote.
    rows[rows.length - 1].push(bare ?? (/["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : typed.slice(0, -1)));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** @param {string[][]} rows */
function writeBlock(rows) {
  const written = (/** @type {string} */ cell) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(written).join("\t")).join("\n");
}

function selected() {
  const { top, bottom, left, right } = range();
  const rows = sheet().rows.slice(top, bottom + 1);
  return rows.map(({ cells }) => cells.slice(left, right + 1));
}

/** @param {string} text */
export const fill = (text) => put(selected().map((cells) => cells.map(() => text)));

/** Gives the selected cells the values of their top row. */
export const fillDown = () => put(selected().map((_, __, rows) => rows[0]));

/** @param {string[][]} cells @param {boolean} [mayHaveHeader] */
function put(cells, mayHaveHeader = false) {
  const { top, left } = range();
  return change("paste", { row: top, column: left, cells, may_have_header: mayHaveHeader }, ({ rows, titles }) => {
    const places = titles.map((title) => sheet().columns.findIndex((column) => column.title === title));
    if (!mayHaveHeader || !rows) return;
    select(top, Math.min(...places));
    extend(top + rows - 1, Math.max(...places), false);
  });
}

scroller.addEventListener("copy", copy);
scroller.addEventListener("cut", (event) => copy(event) && fill(""));

/** @param {ClipboardEvent} event */
function copy(event) {
  if (run) return false;
  event.clipboardData?.setData("text/plain", writeBlock(selected()));
  event.preventDefault();
  return true;
}

// On the document, since an empty table has no field to paste into.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || !scroller.contains(document.activeElement) || (run && !text.includes("\t"))) return;
  event.preventDefault();
  closeCell();
  const block = readBlock(text);
  const isRange = at.row !== at.toRow || at.column !== at.toColumn;
  if (isRange && block.flat().length === 1) fill(block[0][0]);
  else put(block, true);
});
