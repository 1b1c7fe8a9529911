// Draws the rows that are in view. All have one height, so that thousands cost no more than a few.

import { keep, make, setText } from "../../../preview/page/dom.js";
import { say } from "../../../preview/page/language.js";
import { EDGE, marksIn, severityOf } from "./faults.js";
import { at, busy, range, sheet } from "./model.js";

const ROW = 46; // px, as in style.css
const SPARE = 6; // rows on either side of those in view

const head = make("div", { className: "head", role: "row", ariaRowIndex: "1" });
const body = make("div", { className: "body", role: "rowgroup" });
export const grid = make("div", { className: "grid", role: "grid", ariaMultiSelectable: "true" }, head, body);
export const scroller = make("div", { className: "scroller", tabIndex: -1, onscroll: drawRows }, grid);

let measured = "";

/** A table's header as it was typed, and any other key in plain words. @param {number} column */
export function titleOf(column) {
  const { title, purpose } = sheet().columns[column] ?? {};
  return (!sheet().file && title === purpose && say(`for_${purpose}`)) || title || say("noTitle");
}

export const rowsInView = () => Math.max(1, Math.floor((scroller.clientHeight - head.offsetHeight) / ROW));

export function drawGrid() {
  const { columns, rows, title } = sheet();
  Object.assign(grid, { ariaLabel: title, ariaRowCount: String(rows.length + 1), ariaBusy: String(busy) });
  // Columns keep their widths while one types.
  const shape = JSON.stringify([at.sheet, rows.length, columns]);
  if (shape !== measured) grid.style.setProperty("--columns", columns.map(widthOf).join(" "));
  measured = shape;
  body.style.height = `${rows.length * ROW}px`;
  keep(head, [EDGE, ...columns.keys()], String, makeHeader, showHeader);
  drawRows();
}

/** @param {SheetColumn} column @param {number} place */
function widthOf({ title, purpose }, place) {
  const length = (/** @type {string} */ text) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
  const longest = Math.max(0, ...sheet().rows.map(({ cells }) => length(cells[place])));
  const least = { name: 130, text: 240 }[purpose] ?? 76;
  const width = Math.min(300, Math.max(least, 8 * length(title) + 34, (longest > 16 ? 4.4 : 8) * longest + 22));
  return `minmax(min(${width}px, 72vw), ${width > 200 ? 4 * width : width}fr)`;
}

/** @param {number} column */
function makeHeader(column) {
  const button = column !== EDGE && make("button", { tabIndex: -1, ariaHasPopup: "dialog" }, make("b"), make("small"));
  const header = make("div", { role: "columnheader" }, button);
  header.dataset.column = String(column);
  return header;
}

/** @param {HTMLElement} header @param {number} column */
function showHeader(header, column) {
  const marks = marksIn(sheet()).filter((mark) => mark.row === EDGE && mark.column === column);
  header.className = `${severityOf(marks)} ${column === at.column ? "here" : ""}`;
  if (column === EDGE) return;
  const [name, job] = header.children[0].children;
  const purpose = say(`for_${sheet().columns[column].purpose}`) ?? "";
  setText(name, titleOf(column));
  setText(job, purpose.toLowerCase() === titleOf(column).toLowerCase() || purpose === say("for_field") ? "" : purpose);
}

function drawRows() {
  const first = Math.floor(scroller.scrollTop / ROW);
  const inView = (/** @type {number} */ n) => n >= first - SPARE && n <= first + rowsInView() + SPARE;
  const places = [...sheet().rows.keys()].filter(inView);
  keep(body, places, String, () => make("div", { role: "row" }), showRow);
}

/** @param {HTMLElement} element @param {number} place */
function showRow(element, place) {
  const { cells, cards, inherited, locked, line } = sheet().rows[place];
  const { top, bottom, left, right } = range();
  const marks = marksIn(sheet()).filter((mark) => mark.row === place);
  element.style.top = `${place * ROW}px`;
  element.ariaRowIndex = String(place + 2);
  element.dataset.row = String(place);
  element.className = `${place === at.row ? "here" : ""} ${cards.length ? "" : "no-card"}`;
  /** @param {HTMLElement} cell @param {number} column */
  const show = (cell, column) => {
    const own = column === EDGE ? marks : marks.filter((mark) => mark.column === column);
    setText(cell.children[0], column === EDGE ? String(line || place + 1) : cells[column]);
    const className = [severityOf(own), inherited.includes(column) && "inherited", locked[column] && "locked"]
      .filter(Boolean)
      .join(" ");
    const selected = place >= top && place <= bottom && column >= left && column <= right;
    update(cell, {
      className,
      title: own.map(({ fault }) => fault.message).join("\n"),
      ariaSelected: String(selected),
    });
  };
  keep(element, [EDGE, ...cells.keys()], String, makeCell, show);
}

/** @param {number} column */
function makeCell(column) {
  const cell = make("div", { role: column === EDGE ? "rowheader" : "gridcell" }, make("span"));
  cell.dataset.column = String(column);
  return cell;
}

/** In the scroller's own pixels. @param {number} row @param {number} column */
export function boxOf(row, column) {
  const { offsetLeft = 0, offsetWidth = 0 } = /** @type {HTMLElement} */ (head.children[column + 1] ?? {});
  return { left: offsetLeft, top: head.offsetHeight + row * ROW, width: offsetWidth, height: ROW };
}

/** Clear of the headers and the rows' numbers. @param {ReturnType<typeof boxOf>} box */
export function bringIntoView({ left, top, width, height }) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
  scroller.scrollTo(
    Math.min(left - boxOf(0, EDGE).width, Math.max(scrollLeft, left + width - clientWidth)),
    Math.min(top - head.offsetHeight, Math.max(scrollTop, top + height - clientHeight)),
  );
  drawRows();
}

/** Even an unchanged value would have the browser style the cell again. @param {HTMLElement} element @param {object} values */
function update(element, values) {
  for (const [name, value] of Object.entries(values))
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
}
