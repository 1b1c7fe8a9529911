// The table as it was last read, which of its cells are selected, and the way to edit it.

import { on, tell } from "../../../preview/page/events.js";
import { act, whenSent } from "../actions.js";
import { current, goTo } from "../deck.js";

/** @type {Sheet[]} */
export let sheets = [];
/** The selected cell, and the opposite corner of the selected range. */
export const at = { sheet: 0, row: 0, column: 0, toRow: 0, toColumn: 0 };
/** While rows or columns are being changed, their places are not known. */
export let busy = false;

/** The versions of the files that this table shows. An edit is refused if they are out of date. @type {Record<string, number>} */
let stamps = {};
let edits = 0;

/** @type {Sheet} */
const NO_SHEET = { title: "", file: null, name: null, header: 0, columns: [], rows: [] };

export const sheet = () => sheets[at.sheet] ?? NO_SHEET;
/** @returns {SheetRow | undefined} */
export const row = () => sheet().rows[at.row];

export function range() {
  const [top, left] = [Math.min(at.row, at.toRow), Math.min(at.column, at.toColumn)];
  return { top, left, bottom: at.row + at.toRow - top, right: at.column + at.toColumn - left };
}

/** @param {number} place @param {unknown[]} list */
const within = (place, list) => Math.max(0, Math.min(place, list.length - 1));

/** @param {number} toRow @param {number} toColumn */
export function extend(toRow, toColumn, scroll = true) {
  Object.assign(at, { toRow: within(toRow, sheet().rows), toColumn: within(toColumn, sheet().columns) });
  tell("table", scroll);
}

/** @param {number} place */
export function select(place, column = at.column, number = at.sheet) {
  at.sheet = within(number, sheets);
  Object.assign(at, { row: within(place, sheet().rows), column: within(column, sheet().columns) });
  extend(at.row, at.column);
  showItsCard();
}

function showItsCard() {
  const cards = row()?.cards ?? [];
  if (cards.length && !cards.includes(current)) goTo(cards[0]);
}

/** @param {number} index */
function selectCard(index) {
  if (row()?.cards.includes(index)) return;
  sheets.forEach(({ rows }, number) => {
    const place = rows.findIndex(({ cards }) => cards.includes(index));
    if (place >= 0) select(place, number === at.sheet ? at.column : 0, number);
  });
}
on("current", selectCard);

/**
 * Reads the table again. An answer that an edit has overtaken is of no use.
 * @returns {Promise<void>}
 */
export async function load(untilRead = true) {
  const [before, old, oldRow] = [edits, sheet(), row()];
  const read = await act("cards/read");
  if (edits !== before) return untilRead ? load() : undefined;
  const changed = Object.keys(stamps).some((file) => file in read.stamps && read.stamps[file] !== stamps[file]);
  const [isFirst, selected] = [!sheets.length, row()];
  ({ sheets, stamps } = read);
  at.sheet = within(at.sheet, sheets);
  const moved = changed && oldRow && oldRow === selected ? sameRow(old, oldRow, sheet()) : -1;
  if (moved >= 0 && moved !== at.row) at.row = at.toRow = moved;
  Object.assign(at, { row: within(at.row, sheet().rows), column: within(at.column, sheet().columns) });
  if (changed) tell("table-changed", null);
  extend(at.toRow, at.toColumn, false);
  if (isFirst) selectCard(current);
  if (!busy) showItsCard();
}

/**
 * Where a row is in a newer reading of its sheet, or -1 if that is not certain.
 * @param {Sheet} old
 * @param {SheetRow} wanted
 * @param {Sheet} now
 */
export function sameRow(old, wanted, now) {
  const places = old.columns.map(({ title }) => now.columns.findIndex((column) => column.title === title));
  const differences = now.rows.map(
    ({ cells }) => wanted.cells.filter((cell, n) => places[n] >= 0 && cells[places[n]] !== cell.trim()).length,
  );
  const place = old.rows.indexOf(wanted);
  if (differences[place] === 0 && old.rows.length === now.rows.length) return place;
  const filled = wanted.cells.filter(Boolean).length;
  /** @type {((each: SheetRow, n: number) => boolean)[]} */
  const likenesses = [
    (_, n) => differences[n] === 0,
    (each) => Boolean(each.id) && each.id === wanted.id && !/_\d+$/.test(each.id), // repeated names go by their order
    (each, n) => differences[n] === 1 && filled > 2 && !old.rows.some(({ id }) => id === each.id),
  ];
  const found = likenesses.map((isLike) => now.rows.filter(isLike)).find((rows) => rows.length) ?? [];
  return found.length === 1 ? now.rows.indexOf(found[0]) : -1;
}

/** @param {string} name @param {object} given @param {Parameters<typeof act>[2]} [options] */
export function edit(name, given, options) {
  edits += 1;
  return act(`cards/${name}`, { sheet: at.sheet, ...given, stamps: whenSent(() => stamps) }, options);
}

on("answer", ({ result }) => {
  const answered = /** @type {{stamps?: object, sheets?: object} | null} */ (result);
  if (answered?.stamps && !answered.sheets) Object.assign(stamps, answered.stamps);
});

/**
 * An edit of rows or columns. `then` selects something in the new table.
 * @param {string} name
 * @param {object} given
 * @param {(result: {row: number, rows: number, titles: string[], title: string}) => void} [then]
 */
export async function change(name, given, then) {
  if (busy) return;
  busy = true;
  tell("table", false);
  try {
    const result = await edit(name, given, { redraw: [] });
    await load();
    then?.(result);
  } finally {
    busy = false;
    tell("table", false);
    showItsCard();
  }
}
