// The buttons that give the selected card a picture, and its text an icon or an emoji.

import { make } from "../../../preview/page/dom.js";
import { current } from "../deck.js";
import { editPhoto, pickerButton } from "../photos/index.js";
import { field, openCell } from "./cell.js";
import { tool } from "./commands.js";
import { boxOf } from "./grid.js";
import { at, row, sheet } from "./model.js";
import { run } from "./typing.js";

/** The field of the selected cell, if it holds a picture. */
function pictureField() {
  const key = sheet().columns[at.column]?.field;
  return key === "art" || /\.(svg|png|jpe?g|webp)$/i.test(row()?.cells[at.column] ?? "") ? key : "";
}

const [inToolbar, inCell] = [0, 1].map(() => tool("cardPicture", "picture", () => editPhoto(current, pictureField())));
// An emoji takes a picture's place, and goes at the end of a text.
const picker = pickerButton(() => {
  if (!pictureField()) openCell();
  return field;
});

export const pictureButtons = make("div", {}, inToolbar, picker);
export const inPictureCell = Object.assign(inCell, { className: "in-cell", tabIndex: -1 });

export function drawPictureButtons() {
  const { left, top, width } = boxOf(at.row, at.column);
  inToolbar.disabled = !row()?.cards.length;
  picker.disabled = field.hidden !== false || field.readOnly;
  inCell.hidden = inToolbar.disabled || !pictureField() || Boolean(run);
  Object.assign(inCell.style, { left: `${left + width}px`, top: `${top}px` });
}
