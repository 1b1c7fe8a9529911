// The card, large, with its guides and the handles of the selected element.

import { drawn, make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { LARGE, MEDIUM } from "../../../preview/page/face.js";
import { cardAt, current } from "../deck.js";
import { cornersOf, pointOf } from "./geometry.js";
import { same, selectedPart, selectedPose, state } from "./state.js";

const MARGIN = 26; // pixels round the bleed
const QUICK = 800; // pixels
const STILL = 300; // ms without a newer picture
const HANDLES = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => /** @type {Point} */ ([x, y])))
  .filter(([x, y]) => x || y);
const CURSORS = ["ew", "nwse", "ns", "nesw"];

const picture = make("img", { alt: "", draggable: false });
const ghost = make("img", { alt: "", className: "ghost", hidden: true });
const svg = /** @type {SVGSVGElement} */ (drawn("svg", { "aria-hidden": true }));
const [lines, hovered, guides, box] = ["lines", "hovered", "guides", "box"].map((name) =>
  svg.appendChild(drawn("g", { class: name })),
);
export const stage = make("div", { id: "stage", tabIndex: 0, role: "application" }, picture, ghost, svg);

/** The size of a pixel, in millimetres. */
export let pixel = 0.1;
let sharpening = 0;

new ResizeObserver(draw).observe(stage);
on("design", draw);
on("posed", drawBox);
on("answer", ({ fronts }) => {
  const front = fronts.find(({ index }) => index === current)?.front;
  if (front && !state.back && stage.checkVisibility()) paint(front);
});
on("current", (index) => {
  const face = cardAt(index)?.[state.back ? "back" : "front"];
  if (face && stage.checkVisibility()) paint(face);
});

/** @param {{clientX: number, clientY: number}} event @returns {Point} */
export function onCard({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

/** @param {Pose[]} poses */
export function outline(poses) {
  hovered.replaceChildren(...poses.map(polygon));
}

/** @param {[Point, Point][]} found */
export function showGuides(found, kind = "") {
  guides.replaceChildren(...found.map((ends) => drawn("path", { class: kind, d: `M${ends.join("L")}` })));
}

/** A cut-out of the picture follows the pointer, for an element that is not moved until it is dropped. */
export function showGhost(/** @type {Pose | null} */ from, /** @type {Point} */ by = [0, 0]) {
  ghost.hidden = !from;
  if (!from) return;
  const bleed = state.view?.face?.bleed ?? 0;
  const corners = cornersOf(from).map((corner) => corner.map((each) => `${(each + bleed) / pixel}px`).join(" "));
  ghost.src = picture.src;
  ghost.style.clipPath = `polygon(${corners})`;
  ghost.style.translate = `${by[0] / pixel}px ${by[1] / pixel}px`;
}

/** A small picture comes first, since it is drawn in a third of the time. @param {Face} face */
function paint(face) {
  const pixels = ((Math.max(face.width, face.height) + 2 * face.bleed) / pixel) * devicePixelRatio;
  const [quick, sharp] = [QUICK, pixels > 1900 ? LARGE : MEDIUM].map((side) => `/picture/${face.picture}/${side}`);
  if ([quick, sharp].includes(picture.getAttribute("src") ?? "")) return;
  clearTimeout(sharpening);
  picture.src = quick;
  if (pixels > QUICK) sharpening = setTimeout(() => picture.setAttribute("src", sharp), STILL);
}

function draw() {
  const face = state.view?.face;
  stage.classList.toggle("empty", !face);
  if (!face || !stage.clientHeight) return;
  const { width, height, bleed, safe = 0, cut } = face;
  const [across, down] = [stage.clientWidth, stage.clientHeight];
  pixel = Math.max((width + 2 * bleed) / (across - 2 * MARGIN), (height + 2 * bleed) / (down - 2 * MARGIN));
  const seen = [(width - across * pixel) / 2, (height - down * pixel) / 2, across * pixel, down * pixel];
  svg.setAttribute("viewBox", seen.join(" "));
  stage.style.setProperty("--across", `${(width + 2 * bleed) / pixel}px`);
  stage.style.setProperty("--down", `${(height + 2 * bleed) / pixel}px`);
  if (!state.pose || state.back) paint(face); // a newer picture may have come with an edit's answer
  const grown = (/** @type {number} */ by) => `M${-by} ${-by}H${width + by}V${height + by}H${-by}z`;
  const trim = cut?.trim ?? grown(0);
  const paths = { bleed: grown(bleed) + trim, trim, safe: cut?.safe ?? grown(-safe) };
  outline([]);
  lines.replaceChildren(...Object.entries(paths).map(([name, d]) => drawn("path", { class: name, d })));
  drawBox();
}

function drawBox() {
  const [part, pose] = [selectedPart(), selectedPose()];
  box.replaceChildren();
  if (!part?.address.length || !pose) return;
  const others = part.copies.filter((_, copy) => copy !== state.copy && !state.pose);
  box.append(...others.map((other) => polygon(other.pose)), polygon(pose));
  if (!same(part.dragged_by, part.address)) return;
  // On a small box the handles stand off, so that its middle can still be dragged.
  const roomy = /** @type {Pose} */ (pose.map((each, n) => (n === 2 || n === 3 ? Math.max(each, 22 * pixel) : each)));
  for (const handle of HANDLES) {
    const isCrowded = handle.some((each, n) => !each && pose[n + 2] < 34 * pixel && pose[3 - n] < 34 * pixel);
    const way = Math.round(((Math.atan2(handle[1], handle[0]) * 180) / Math.PI + pose[4] + 720) / 45) % 4;
    if (!isCrowded) box.append(knob(pointOf(roomy, handle), handle.join(), `${CURSORS[way]}-resize`));
  }
  const [top, above] = [0, 44].map((gap) => pointOf(roomy, [0, -1 - (gap * pixel) / roomy[3]]));
  box.prepend(drawn("path", { d: `M${top}L${above}` }));
  box.append(knob(above, "turn", "turn"));
}

/** @param {Pose} pose */
const polygon = (pose) => drawn("polygon", { points: cornersOf(pose).join(" ") });

/** @param {Point} point @param {string} handle @param {string} kind */
const knob = ([cx, cy], handle, kind) =>
  drawn("circle", { cx, cy, r: 5.5 * pixel, class: kind, "data-handle": handle });
