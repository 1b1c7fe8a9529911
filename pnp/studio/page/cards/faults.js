// Which cell each fault belongs to.

import { worstOf } from "../../../preview/page/faults.js";
import { deck } from "../deck.js";

/** The row of the headers, and the column of the rows' numbers. */
export const EDGE = -1;

/** @typedef {{row: number, column: number, fault: Fault}} Mark */

/** @type {WeakMap<Sheet, {faults: Fault[], marks: Mark[]}>} */
const found = new WeakMap();

/** @param {Sheet} sheet @returns {Mark[]} */
export function marksIn(sheet) {
  const [faults, known] = [deck?.diagnostics ?? [], found.get(sheet)];
  if (known?.faults === faults) return known.marks;
  const marks = faults.flatMap((fault) => marksOf(fault, sheet));
  marks.sort((one, other) => one.row - other.row || one.column - other.column);
  found.set(sheet, { faults, marks });
  return marks;
}

/** A fault of a card that is in none of its cells belongs to its whole row. @param {Fault} fault @param {Sheet} sheet */
function marksOf(fault, sheet) {
  const { file, line, column, sheet: name } = fault.place ?? {};
  const inFile = file === sheet.file && name === sheet.name;
  const numbered = column && column <= sheet.columns.length ? column - 1 : EDGE;
  if (inFile && line === sheet.header) return [{ row: EDGE, column: numbered, fault }];
  const key = `${file}:${line}:${column}`;
  return sheet.rows.flatMap((each, row) => {
    if (inFile && each.line === line) return [{ row, column: numbered, fault }];
    const itsCard = fault.cards.includes(each.id);
    return itsCard || (key in each.places && !fault.cards.length)
      ? [{ row, column: each.places[key] ?? EDGE, fault }]
      : [];
  });
}

/** The class for whatever has these marks. @param {Mark[]} marks */
export const severityOf = (marks) => worstOf(marks.map(({ fault }) => fault));
