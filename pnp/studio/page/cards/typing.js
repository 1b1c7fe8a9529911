// Saves a cell as it is typed. If its file was saved elsewhere meanwhile, the typing follows its row, or is handed back.

import { on, tell } from "../../../preview/page/events.js";
import { Refusal } from "../../../preview/page/server.js";
import { whenSent } from "../actions.js";
import { offerBoth } from "./conflict.js";
import { scroller } from "./grid.js";
import { at, edit, load, sameRow, sheet, sheets } from "./model.js";

/**
 * A run of typing in one cell.
 * @typedef {object} Run
 * @property {Sheet} sheet As it was read when the places below were right.
 * @property {{sheet: number, row: number, column: number}} place
 * @property {string} was
 * @property {string} saved What the file holds.
 * @property {string} text
 * @property {boolean} first Nothing has been saved yet.
 * @property {string} group
 * @property {Refusal} [refusal] Why its text is not saved.
 */

/** The run in the open cell. @type {Run | null} */
export let run = null;
/** @type {Set<Run>} */
const unsaved = new Set();

export function startRun() {
  const [was, place] = [sheet().rows[at.row].cells[at.column], { sheet: at.sheet, row: at.row, column: at.column }];
  run = { sheet: sheet(), place, was, saved: was, text: was, first: true, group: `cell ${Math.random()}` };
}

/** A refusal that the open cell was showing becomes a notice. */
export function endRun() {
  const ended = run;
  run = null;
  if (ended?.refusal) load().finally(() => Promise.reject(ended.refusal));
}

/** @param {string} text */
export function type(text) {
  if (!run || text === run.text) return;
  run.text = text;
  save(run);
}

/** @param {Run} each @returns {Promise<unknown>} */
async function save(each) {
  const { text, place, refusal: wasRefused } = each;
  const { rows, columns } = sheets[place.sheet];
  rows[place.row].cells[place.column] = text;
  unsaved.add(each);
  const given = { ...place, title: columns[place.column].title, text, first: whenSent(() => each.first) };
  try {
    if (!(await edit("set", given, { group: each.group, redraw: rows[place.row].cards }))) return;
    Object.assign(each, { saved: text, first: false, refusal: undefined });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.diagnostics[0].code === "changed-on-disk") return load().then(() => unsaved.has(each) && carryOn(each));
    each.refusal = error;
    if (each !== run) load().finally(() => Promise.reject(error));
  }
  if (each.text === text) unsaved.delete(each);
  if (each !== run || each.refusal || wasRefused) tell("table", false);
}

on("table-changed", () => {
  for (const each of new Set([...unsaved, ...(run ? [run] : [])])) carryOn(each);
});

// The table has been read again, and only this typing had changed its files.
on("table", () => {
  if (run) run.sheet = sheets[run.place.sheet];
});

/** @param {Run} each */
function carryOn(each) {
  const { sheet: old, place, saved, text } = each;
  const now = sheets[place.sheet] ?? { ...old, rows: [] };
  if (old === now) return;
  const { title } = old.columns[place.column];
  const wanted = old.rows[place.row];
  wanted.cells[place.column] = saved;
  const [row, column] = [sameRow(old, wanted, now), now.columns.findIndex((other) => other.title === title)];
  const theirs = now.rows[row]?.cells[column];
  unsaved.delete(each);
  Object.assign(each, { sheet: now, place: { ...place, row, column } });
  if (each === run && theirs !== undefined) Object.assign(at, { row, column, toRow: row, toColumn: column });
  if (theirs?.trim() === text.trim()) return;
  if (theirs?.trim() === saved.trim()) return save(each);
  const isOpen = each === run;
  if (isOpen) run = null;
  if (text !== each.was) offerBoth(text, theirs, now, row, column);
  else if (isOpen) scroller.focus(); // further keys must not replace a text that the user has not seen
}
