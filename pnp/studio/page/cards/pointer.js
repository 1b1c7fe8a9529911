// The mouse and the finger: selecting cells, opening one, and dragging a row by its number.

import { field, focusCell, openCell } from "./cell.js";
import { openColumn } from "./column.js";
import { moveCard } from "./commands.js";
import { EDGE } from "./faults.js";
import { grid } from "./grid.js";
import { at, busy, extend, select, sheet } from "./model.js";

/** What the mouse button is down for. @type {"range" | "row" | ""} */
let dragging = "";
let touched = false;
let wasSelected = false;
/** The row over which another is being dragged. @type {HTMLElement | null} */
let target = null;

/** @param {Event} event */
function cellAt({ target }) {
  const cell = target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-column]")) : null;
  const line = cell?.parentElement;
  return cell && line && !busy
    ? { line, row: Number(line.dataset.row ?? EDGE), column: Number(cell.dataset.column) }
    : null;
}

grid.addEventListener("pointerdown", (event) => {
  touched = event.pointerType === "touch";
});

// A finger sends this only for a tap, and not when it scrolls.
grid.addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  if (!cell || cell.row === EDGE || event.button) return;
  const [isNumber, last] = [cell.column === EDGE, sheet().columns.length - 1];
  wasSelected = cell.row === at.row && cell.column === at.column && document.activeElement === field;
  event.preventDefault();
  if (!event.shiftKey) select(cell.row, isNumber ? 0 : cell.column);
  if (event.shiftKey || isNumber) extend(cell.row, isNumber ? last : cell.column, false);
  if (!(touched && isNumber)) focusCell();
  dragging = isNumber ? "row" : "range";
});

grid.addEventListener("mouseover", (event) => {
  const cell = cellAt(event);
  if (!cell || cell.row === EDGE || !dragging) return;
  if (dragging === "range") return extend(cell.row, cell.column);
  delete target?.dataset.drop;
  target = cell.row === at.row ? null : cell.line;
  if (target) target.dataset.drop = cell.row > at.row ? "below" : "above";
});

addEventListener("mouseup", () => {
  const dropped = target;
  [dragging, target] = ["", null];
  if (!dropped) return;
  const before = Number(dropped.dataset.row) + Number(dropped.dataset.drop === "below");
  delete dropped.dataset.drop;
  moveCard(before);
});

grid.addEventListener("click", (event) => {
  const cell = cellAt(event);
  if (!cell || cell.column === EDGE || event.shiftKey) return;
  if (cell.row === EDGE) openColumn(cell.column);
  else if (wasSelected || touched) openCell();
});
