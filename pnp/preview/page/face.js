// One face of a card, or one page: pnp's picture of it, with the guides if they are on.

import { drawn, find, findAll, make } from "./dom.js";
import { saying } from "./language.js";

export const TILE = devicePixelRatio > 1 ? 600 : 400;
export const SMALL = 600;
export const MEDIUM = 1200;
export const LARGE = 2400;

let guides = false;

export function makeFace(kind = "") {
  // A picture that could not be had is asked for again at the next event.
  const picture = make("img", { alt: "", loading: "lazy" });
  picture.onerror = () => picture.removeAttribute("src");
  return make("span", { className: `face ${kind}` }, picture);
}

/**
 * The old picture stays until the new one has come. A `bare` face is the blank back of a card that has none.
 * @param {HTMLElement} element
 * @param {Face} face
 * @param {number} side
 */
export function paint(element, face, side, bare = false) {
  for (const name of /** @type {const} */ (["width", "height", "bleed"])) {
    element.style.setProperty(`--${name}`, String(face[name]));
  }
  const source = `/picture/${face.picture}/${side}`;
  const picture = find("img", element);
  if (picture.getAttribute("src") !== source) picture.setAttribute("src", source);
  const guided = guides && !bare && "boxes" in face;
  element.classList.toggle("bare", bare);
  element.classList.toggle("guided", guided);
  element.classList.toggle("shaped", "cut" in face);
  element.style.setProperty("--cut", face.clip?.[guided ? "bleed" : "trim"] ?? "none");
  find("svg", element)?.remove();
  if (guided) element.append(overlay(face));
}

export function switchGuides(on = !guides) {
  guides = on;
  for (const button of findAll(".guides-switch")) button.ariaPressed = String(on);
  for (const legend of findAll(".legend")) {
    legend.hidden = !on;
    legend.replaceChildren(...["bleed", "trim", "safe", "boxes"].map(entry));
  }
}

/** @param {string} name */
function entry(name) {
  return saying(make("li", { className: name }), name);
}

/** @param {Face} face */
function overlay({ width, height, bleed, safe = 0, boxes = [], cut }) {
  const grown = (/** @type {number} */ by) => [-by, -by, width + 2 * by, height + 2 * by];
  const svg = drawn("svg", { viewBox: grown(bleed).join(" "), "aria-hidden": true });
  const layers = { bleed: [grown(bleed), grown(0)], boxes, safe: [grown(-safe)], trim: [grown(0)] };
  for (const [name, rectangles] of Object.entries(layers)) {
    const d = rectangles.map(([x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`).join("");
    svg.append(drawn("path", { class: name, d: cut && name === "bleed" ? cut.bleed + cut.trim : (cut?.[name] ?? d) }));
  }
  return svg;
}
