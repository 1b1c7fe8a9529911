// What can be done to the selected cards, and the buttons for it.

import { make } from "../../../preview/page/dom.js";
import { saying } from "../../../preview/page/language.js";
import { symbol, symbolButton } from "../symbols.js";
import { focusCell } from "./cell.js";
import { newColumn, openColumn } from "./column.js";
import { at, change, extend, range, row, select, sheet } from "./model.js";

const selectedRows = () => ({ row: range().top, count: range().bottom - range().top + 1 });

/** @param {number} [place] By default, under the selected row. */
export function addCard(place = row() ? range().bottom + 1 : 0) {
  const name = sheet().columns.findIndex(({ field }) => field === "name");
  focusCell();
  return change("add", { row: place }, (added) => {
    select(added.row, name);
    focusCell();
  });
}

function copyCards() {
  const rows = selectedRows();
  return change("copy", rows, (copied) => {
    select(copied.row);
    extend(copied.row + rows.count - 1, at.column);
  });
}

export function removeCards() {
  const rows = selectedRows();
  return change("remove", rows, () => {
    select(rows.row);
    focusCell();
  });
}

/** @param {number} before The row that the selected one goes in front of. */
export function moveCard(before) {
  const from = at.row;
  if (before < 0 || before > sheet().rows.length) return;
  return change("move", { row: from, before }, () => select(before - Number(before > from)));
}

/** @param {string} key @param {string} path @param {() => unknown} action */
export function tool(key, path, action) {
  const onclick = () => {
    focusCell();
    return action();
  };
  return symbolButton(path, key, { onclick });
}

const forRows = [
  tool("copyCard", "copy", copyCards),
  tool("deleteCard", "delete", removeCards),
  tool("moveUp", "up", () => moveCard(at.row - 1)),
  tool("moveDown", "down", () => moveCard(at.row + 2)),
];
const add = make("button", { className: "primary", onclick: () => addCard() }, symbol("M12 5v14M5 12h14"));
add.append(saying(make("span"), "addCard"));

export const commands = make(
  "div",
  { className: "commands" },
  add,
  make("div", {}, ...forRows),
  make(
    "div",
    {},
    tool("addColumn", "M4 4h7v16H4zM18 8.5v7M14.5 12h7", newColumn),
    tool("thisColumn", "M4 4h7v16H4zM15 7h6M15 12h6M15 17h6", () => openColumn(at.column)),
  ),
);

export function drawCommands() {
  for (const button of forRows) button.disabled = !row();
  add.disabled = !sheet().columns.length;
}
