// One card or one page, large. It follows each save too.

import { find, findAll, make, plainKey, setText } from "./dom.js";
import { LARGE, MEDIUM, makeFace, paint, SMALL } from "./face.js";
import { listFaults, placeOf } from "./faults.js";
import { say } from "./language.js";

/** @typedef {Partial<Card> & {key: string, front: Face, faults?: Fault[]}} Item A card with its faults, or a page. */

/** @type {HTMLDialogElement} */
const dialog = find("#zoom");
/** @type {HTMLInputElement} */
const withFault = find("#zoom-draft");
const footer = find("footer");
/** By view. @type {Record<string, Item[]>} */
const offered = {};

let view = "";
let key = "";
let place = 0;
let turned = false;

for (const button of findAll("[data-step]", dialog)) button.onclick = () => step(Number(button.dataset.step));
find("#zoom-close").onclick = () => dialog.close();
find("#zoom-turn").onclick = turnOver;
withFault.onchange = show;
dialog.onclick = (event) => {
  if (event.target === dialog && event.detail < 2) dialog.close(); // on the backdrop, but not the end of a double click
};
dialog.onclose = () => dialog.open || document.body.append(footer);
dialog.onkeydown = (event) => {
  /** @type {Record<string, () => void>} */
  const actions = { arrowleft: () => step(-1), arrowright: () => step(1), t: turnOver };
  actions[plainKey(event)]?.();
};

/** @param {(key: string) => void} start */
export function onNewLike(start) {
  find("#zoom-like").onclick = () => {
    dialog.close();
    start(key);
  };
}

/** @param {string} name @param {Item[]} items */
export function offerZoom(name, items) {
  offered[name] = items;
  if (dialog.open && view === name) show();
}

/** @param {string} name @param {string} chosen */
export function zoomOn(name, chosen, back = false) {
  [view, key, turned] = [name, chosen, back];
  withFault.checked = false;
  find("#zoom-face").replaceChildren();
  dialog.append(footer); // nothing outside an open dialog can be in front of it
  dialog.showModal();
  show();
  if (view !== "cards") find("#zoom-face").focus(); // so that the arrow keys scroll the page
}

/** @param {number} by */
function step(by) {
  key = offered[view].at((place + by) % offered[view].length)?.key ?? key;
  find("#zoom-face").scrollTop = 0;
  show();
}

function turnOver() {
  turned = !turned;
  show();
}

function show() {
  const items = offered[view];
  // A card with no id of its own gets another key when it is renamed.
  const item = items.find((each) => each.key === key) ?? items[Math.min(place, items.length - 1)];
  if (!item) return dialog.close();
  [key, place] = [item.key, items.indexOf(item)];
  const isCard = view === "cards";
  dialog.classList.toggle("page", !isCard);
  find("#zoom-card").hidden = !isCard;
  setText(find("#zoom-title"), item.name || item.id || "");
  const face = (turned && item.back) || (withFault.checked && item.draft) || item.front;
  const element = find("#zoom-face .face") ?? find("#zoom-face").appendChild(makeFace(isCard ? "" : "page"));
  element.style.background = `center / ${100 + (200 * face.bleed) / face.width}% url(/picture/${face.picture}/${SMALL})`;
  if (isCard && turned && !item.back) element.style.background = "";
  paint(element, face, isCard && devicePixelRatio < 1.5 ? MEDIUM : LARGE, isCard && turned && !item.back);
  if (isCard) describe(/** @type {Card} */ (item), item.faults ?? []);
}

/** @param {Card} card @param {Fault[]} faults */
function describe(card, faults) {
  const rows = [
    [say("copies"), card.copies],
    [say("size"), `${+card.front.width.toFixed(1)} × ${+card.front.height.toFixed(1)} mm`],
    [say("typedIn"), placeOf(card.place)],
    ["id", card.id],
    ...Object.entries(card.fields),
  ];
  setText(find("#zoom-text"), card.plain_text);
  find("dl", dialog).replaceChildren(
    ...rows.flatMap(([name, value]) => [make("dt", {}, String(name)), make("dd", {}, String(value))]),
  );
  listFaults(find("#zoom-card .faults"), faults);
  find("label:has(#zoom-draft)").hidden = !card.draft || card.draft.picture === card.front.picture;
  find("#zoom-turn").ariaPressed = String(turned);
}
