// Boxes on the card, and what lies at a point.

import { state } from "./state.js";

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {Point} point @param {number} degrees @returns {Point} */
function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** From the box's middle, as if it were not turned. @param {Pose} pose @param {Point} point */
const inside = (pose, [x, y]) => turned([x - pose[0], y - pose[1]], -pose[4]);

/** On the card. -1, 0 and 1 are the box's edges and its middle. @param {Pose} pose @param {Point} at @returns {Point} */
export function pointOf([x, y, width, height, angle], [across, down]) {
  const [dx, dy] = turned([(across * width) / 2, (down * height) / 2], angle);
  return [x + dx, y + dy];
}

/** @param {Pose} pose */
export const cornersOf = (pose) =>
  [-1, 1].flatMap((down) => [down, -down].map((across) => pointOf(pose, [across, down])));

/** Its start, middle and end on the card, across (0) or down (1). @param {Pose} pose @param {number} axis */
export function spanOf(pose, axis) {
  const places = cornersOf(pose).map((corner) => corner[axis]);
  return [Math.min(...places), pose[axis], Math.max(...places)];
}

/**
 * The pose with one side or corner dragged to a point. The opposite one stays.
 * @param {Pose} pose @param {Point} handle @param {Point} point @param {boolean} keepShape
 * @returns {Pose}
 */
export function resized(pose, handle, point, keepShape) {
  const local = inside(pose, point);
  let size = [0, 1].map((n) => (handle[n] ? Math.max(0.2, local[n] * handle[n] + pose[n + 2] / 2) : pose[n + 2]));
  if (keepShape) {
    const scale = Math.max(...[0, 1].filter((n) => handle[n]).map((n) => size[n] / pose[n + 2]));
    size = [pose[2] * scale, pose[3] * scale];
  }
  const [dx, dy] = turned([(handle[0] * (size[0] - pose[2])) / 2, (handle[1] * (size[1] - pose[3])) / 2], pose[4]);
  return [pose[0] + dx, pose[1] + dy, size[0], size[1], pose[4]];
}

/**
 * What is seen at the point, from the top down; then the other boxes that it is in.
 * @param {Point} point @param {number} reach How far from a thin thing still counts.
 */
export function hitsAt(point, reach) {
  pen.lineWidth = 2 * reach;
  const hits = (state.view?.elements.slice(1) ?? []).flatMap((part) =>
    part.copies.flatMap(({ pose, outline, ink, filled, stroked }, copy) => {
      const [x, y] = inside(pose, point);
      if (Math.abs(x) > pose[2] / 2 + reach || Math.abs(y) > pose[3] / 2 + reach) return [];
      const path = new Path2D(outline);
      const [isIn, isOnEdge] = [pen.isPointInPath(path, x, y), pen.isPointInStroke(path, x, y)];
      const isOnInk = ink && x >= ink[0] && x <= ink[0] + ink[2] && y >= ink[1] && y <= ink[1] + ink[3];
      const isThin = Math.min(pose[2], pose[3]) < 2 * reach;
      const seen = (isIn && (filled || isOnInk)) || (isOnEdge && (stroked || (filled && isThin)));
      return seen || (isIn && (part.kind || stroked)) ? [{ part, copy, seen: Boolean(seen) }] : [];
    }),
  );
  // A picture that lies over the whole of another is its frame, with a hole that the other is seen through.
  const pictures = hits.filter(({ part, seen }) => seen && part.kind === "picture");
  const poses = pictures.map(({ part, copy }) => part.copies[copy].pose);
  for (const [n, hit] of pictures.entries()) hit.seen = !poses.slice(0, n).some((under) => frames(poses[n], under));
  return hits.reverse().sort((a, b) => Number(b.seen) - Number(a.seen));
}

/** @param {Pose} outer @param {Pose} inner */
const frames = (outer, inner) =>
  cornersOf(inner).every((corner) =>
    inside(outer, corner).every((each, n) => Math.abs(each) <= outer[n + 2] / 2 + 0.1),
  );
