// The card whose picture is being dragged and zoomed. The page draws it while it moves, and pnp once it rests.

import { make } from "../../../preview/page/dom.js";
import { MEDIUM, makeFace, paint } from "../../../preview/page/face.js";
import { labelled, saying } from "../../../preview/page/language.js";
import { loaded, moved, painter, sizeOf } from "./crop.js";

/** @import {Crop, Focus} from "./crop.js" */

const REST = 250; // ms without a move, after which the crop is saved
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };

/** @type {HTMLElement} */
const face = labelled(makeFace(), "photoKeys");
Object.assign(face, { tabIndex: 0, role: "application" });
const canvas = face.appendChild(make("canvas", { hidden: true }));
const slider = make("input", { type: "range", min: "0", max: "1", step: "0.01" });
const blurry = saying(make("p", { className: "blurry", role: "status", hidden: true }), "photoBlurry");
/** Where each finger is on the card. @type {Map<number, DOMPoint>} */
const pointers = new Map();

export const cropper = make("div", { id: "photo-cropper" }, face);
export const controls = make(
  "div",
  { id: "photo-controls" },
  make("label", {}, saying(make("span"), "photoZoom"), slider),
  saying(make("p", { className: "advice" }), "photoDrag"),
  blurry,
);

/** @type {{crop: Crop, focus: Focus, draw: (focus: Focus) => void, save: (focus: Focus) => Promise<Face | undefined>} | null} */
let cropping = null;
let timer = 0;

/**
 * @param {Face} front
 * @param {Crop | null} crop
 * @param {(focus: Focus) => Promise<Face | undefined>} save Gives the card as pnp then draws it.
 */
export async function showCard(front, crop, save) {
  paint(face, front, MEDIUM);
  cropping = null;
  canvas.hidden = true;
  cropping = crop && { crop, focus: crop.focus, draw: await painter(canvas, crop), save };
  controls.hidden = !cropping;
  face.classList.toggle("movable", Boolean(cropping));
  showZoom();
  if (cropping) face.focus();
}

/** Saves a move that is still waiting. */
export async function saveCrop() {
  if (!timer || !cropping) return;
  clearTimeout(timer);
  timer = 0;
  const { focus, save } = cropping;
  const front = await save(focus);
  if (front) await loaded(front);
  if (!front || cropping?.focus !== focus) return;
  paint(face, front, MEDIUM);
  canvas.hidden = true;
}

/** @param {number} times @param {DOMPointInit} [from] @param {DOMPointInit} [to] */
function move(times, from, to) {
  if (!cropping) return;
  cropping.focus = moved(cropping.crop, cropping.focus, cropping.focus[2] * times, from, to);
  cropping.draw(cropping.focus);
  canvas.hidden = false;
  showZoom();
  clearTimeout(timer);
  timer = setTimeout(saveCrop, REST);
}

function showZoom() {
  if (!cropping) return;
  const { crop, focus } = cropping;
  slider.valueAsNumber = Math.log(focus[2]) / Math.log(crop.most_zoom);
  slider.ariaValueText = `${focus[2].toFixed(1)}×`;
  blurry.hidden = sizeOf(crop, focus[2])[0] <= (crop.widest_sharp ?? Infinity);
}

/** @param {MouseEvent} event */
function onCard({ clientX, clientY }) {
  const { left, top, width } = face.getBoundingClientRect();
  const scale = (cropping?.crop.black.width ?? 1) / width;
  return new DOMPoint((clientX - left) * scale, (clientY - top) * scale);
}

/** The middle of the fingers, and how far apart they are. */
function fingers() {
  const [one, other = one] = pointers.values();
  const apart = Math.hypot(one.x - other.x, one.y - other.y) || 1;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, apart };
}

face.onpointerdown = (event) => {
  if (!cropping || event.button) return;
  event.preventDefault(); // or the browser would drag the card's picture away
  face.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, onCard(event));
};
face.onpointermove = (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = fingers();
  pointers.set(event.pointerId, onCard(event));
  move(fingers().apart / before.apart, before, fingers());
};
face.onlostpointercapture = (event) => pointers.delete(event.pointerId);
face.onwheel = (event) => {
  if (!cropping) return;
  event.preventDefault();
  move(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : event.ctrlKey ? 0.01 : 0.0015)), onCard(event));
};
face.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in ARROWS || event.key in ZOOMS)) return;
  event.preventDefault();
  const [x, y] = (ARROWS[event.key] ?? []).map((way) => way * (event.shiftKey ? 5 : 1));
  if (event.key in ZOOMS) move(ZOOMS[event.key]);
  else move(1, { x: 0, y: 0 }, { x, y });
};
slider.oninput = () => cropping && move(cropping.crop.most_zoom ** slider.valueAsNumber / cropping.focus[2]);
