// The lines that a dragged box snaps to, and the gaps of a row or a column that it can be dropped in.

import { spanOf } from "./geometry.js";
import { childrenOf, partAt, state, within } from "./state.js";

/** @typedef {[Point, Point]} Guide */

/** Across (0) or down (1): the card's middle, trim, safe area and bleed, and the other elements. @param {number} axis */
function linesOf(axis) {
  const { width = 0, height = 0, bleed = 0, safe = 0 } = state.view?.face ?? {};
  const length = axis ? height : width;
  const others = (state.view?.elements ?? []).filter(
    (part) =>
      !within(part.address, state.selected) && part.copies.some((each) => each.ink || each.filled || each.stroked),
  );
  const edges = others.flatMap((part) => part.copies.flatMap(({ pose }) => spanOf(pose, axis)));
  return { card: [length / 2, 0, length, safe, length - safe, -bleed, length + bleed], edges };
}

/**
 * How far to go so that one of the places lies on a line. The card's own lines pull harder.
 * @param {number[]} places @param {number} axis @param {number} reach
 * @returns {{by: number, guide: Guide} | undefined}
 */
export function snap(places, axis, reach) {
  const { card, edges } = linesOf(axis);
  const pulls = [...card, ...edges].flatMap((line, n) =>
    places.map((place) => ({ line, by: line - place, far: Math.abs(line - place) * (n < card.length ? 1 : 1.8) })),
  );
  const [best] = pulls.filter(({ far }) => far <= reach).sort((a, b) => a.far - b.far);
  return best && { by: best.by, guide: lineAcross(axis, best.line, -1000, 1000) };
}

/**
 * The gap between its neighbours that the pointer is at, if the element was dragged along its row, column or grid.
 * @param {Point} point @param {Point} moved @param {number} reach
 * @returns {{place: number, guide: Guide} | undefined}
 */
export function gapAt(point, moved, reach) {
  const [parent, own] = [state.selected.slice(0, -1), state.selected.at(-1) ?? 0];
  const { kind, copies } = /** @type {Part} */ (partAt(parent));
  const axis = Number((kind === "column") !== (Math.round(copies[0].pose[4]) % 180 !== 0));
  if (!["column", "row", "grid"].includes(kind) || (kind !== "grid" && Math.abs(moved[1 - axis]) > 4 * reach)) return;
  const gaps = childrenOf(parent).flatMap(({ copies: [shown] }, place) => {
    if (!shown || place === own) return [];
    const [from, , to] = spanOf(shown.pose, 1 - axis);
    const line = spanOf(shown.pose, axis)[place < own ? 0 : 2];
    const far = kind === "grid" && (point[1 - axis] < from || point[1 - axis] > to) ? 99 : Math.abs(point[axis] - line);
    return [{ place: place + Number(place > own), far, guide: lineAcross(axis, line, from, to) }];
  });
  return gaps.filter(({ far }) => far < 2.5 * reach).sort((a, b) => a.far - b.far)[0];
}

/** @param {number} axis @param {number} at @param {number} from @param {number} to @returns {Guide} */
const lineAcross = (axis, at, from, to) =>
  /** @type {Guide} */ ([from, to].map((end) => (axis ? [end, at] : [at, end])));
