// Photos, icons and emoji. A picture can be dropped on any card, or pasted onto the current one.

import { isTyping } from "../../../preview/page/dom.js";
import { view } from "../../../preview/page/views.js";
import { current } from "../deck.js";
import { editPhoto, isOpen, takePhoto } from "./dialog.js";

export { pick, pickerButton } from "./picker.js";
export { storePhoto } from "./upload.js";
export { editPhoto };

const VIEWS_OF_CARDS = ["cards", "design", "extension"];

/** @type {HTMLElement | null} */
let target = null;

/** @param {DragEvent} [event] */
function aim(event) {
  const under = event?.target instanceof Element ? event.target : null;
  target?.classList.remove("drop-here");
  target = under?.closest(isOpen() ? "#photo-cropper" : "[data-index]") ?? null;
  target?.classList.add("drop-here");
}

/** Another part may take a drop first. @param {DragEvent} event */
const isOurs = (event) => view && !event.defaultPrevented && event.dataTransfer?.types.includes("Files");

// A file that misses a card is ignored, where the browser would leave the studio to show it.
addEventListener("dragover", (event) => {
  if (!isOurs(event) || !event.dataTransfer) return;
  event.preventDefault();
  aim(event);
  event.dataTransfer.dropEffect = target || isOpen() ? "copy" : "none";
});

addEventListener("dragleave", (event) => event.relatedTarget || aim());

addEventListener("drop", (event) => {
  aim(event);
  const [file, index] = [event.dataTransfer?.files[0], target?.dataset.index];
  aim();
  if (!isOurs(event)) return;
  event.preventDefault();
  if (file && isOpen()) takePhoto(file);
  else if (file && index) editPhoto(Number(index), "", file);
});

// Cells that are copied from a spreadsheet come with a picture of themselves, so text goes first.
addEventListener("paste", (event) => {
  const file = event.clipboardData?.files[0];
  const isText = event.clipboardData?.getData("text/plain") && (isTyping() || !isOpen());
  if (!file || isText || event.defaultPrevented || !VIEWS_OF_CARDS.includes(view)) return;
  event.preventDefault();
  if (isOpen()) takePhoto(file);
  else editPhoto(current, "", file);
});
