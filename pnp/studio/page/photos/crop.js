// Where a cropped picture lies, and the card with it there. Lengths are in millimetres.

import { MEDIUM } from "../../../preview/page/face.js";

/**
 * @typedef {[across: number, down: number, zoom: number]} Focus
 * @typedef {object} Crop From `for_dragging`.
 * @property {Face} photo
 * @property {Face} black
 * @property {Face} white
 * @property {Box} box
 * @property {number[]} to_card
 * @property {number[]} mirror
 * @property {string} fit
 * @property {Focus} focus
 * @property {number} most_zoom
 * @property {number | null} widest_sharp
 */

/** @param {number} value @param {number} least @param {number} most */
export const within = (value, least, most) => Math.min(most, Math.max(least, value));

/** @param {Crop} crop @param {number} zoom */
export function sizeOf({ box: [, , width, height], photo, fit }, zoom) {
  const scale = (fit === "cover" ? Math.max : Math.min)(width / photo.width, height / photo.height);
  return (fit === "stretch" ? [width, height] : [photo.width * scale, photo.height * scale]).map((side) => side * zoom);
}

/** From the corner of its frame, as `fitted` in Python has it. @param {Crop} crop @param {Focus} focus */
function startOf(crop, focus) {
  return sizeOf(crop, focus[2]).map((length, way) => {
    const room = crop.box[2 + way];
    return length > room ? within(room / 2 - focus[way] * length, room - length, 0) : (room - length) * focus[way];
  });
}

/** From the corner of the frame to the card. @param {Crop} crop */
function toCard({ box: [x, y, width, height], to_card, mirror }) {
  return new DOMMatrix(to_card)
    .translate(x + width / 2, y + height / 2)
    .scale(mirror[0], mirror[1])
    .translate(-width / 2, -height / 2);
}

/**
 * The focus once the picture's point that was at `from` on the card has come to `to`, at that zoom.
 * Without those, the middle of the frame stays.
 * @param {Crop} crop
 * @param {Focus} focus
 * @param {number} wanted
 * @param {DOMPointInit} [from]
 * @param {DOMPointInit} [to]
 * @returns {Focus}
 */
export function moved(crop, focus, wanted, from, to = from) {
  const zoom = within(wanted, 1, crop.most_zoom);
  const [before, after] = [from, to].map((point) => {
    const { x, y } = toCard(crop).inverse().transformPoint(point);
    return point ? [x, y] : [crop.box[2] / 2, crop.box[3] / 2];
  });
  const [across, down] = sizeOf(crop, zoom).map((length, way) => {
    const room = crop.box[2 + way];
    const start = after[way] - ((before[way] - startOf(crop, focus)[way]) * zoom) / focus[2];
    if (length > room - 0.01) return (room / 2 - within(start, room - length, 0)) / length;
    return within(start / (room - length), 0, 1);
  });
  return [within(across, 0, 1), within(down, 0, 1), zoom];
}

/**
 * Gives a function that draws the card with any crop, with no need to ask pnp.
 * @param {HTMLCanvasElement} canvas
 * @param {Crop} crop
 */
export async function painter(canvas, crop) {
  const [photo, black, white] = await Promise.all([crop.photo, crop.black, crop.white].map(loaded));
  const { width, bleed } = crop.black;
  return (/** @type {Focus} */ focus) => {
    [canvas.width, canvas.height] = [black.width, black.height];
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @param {GlobalCompositeOperation} operation @param {HTMLImageElement} image */
    const lay = (operation, image) => {
      context.globalCompositeOperation = operation;
      context.drawImage(image, 0, 0);
    };
    lay("copy", white);
    lay("difference", black);
    context.setTransform(
      new DOMMatrix()
        .scale(black.width / (width + 2 * bleed))
        .translate(bleed, bleed)
        .multiply(toCard(crop)),
    );
    context.globalCompositeOperation = "multiply";
    const [[x, y], [wide, high]] = [startOf(crop, focus), sizeOf(crop, focus[2])];
    context.drawImage(photo, x, y, wide, high);
    context.resetTransform();
    lay("lighter", black);
  };
}

/** @param {Face} face */
export async function loaded(face) {
  const image = Object.assign(new Image(), { src: `/picture/${face.picture}/${MEDIUM}` });
  await image.decode();
  return image;
}
