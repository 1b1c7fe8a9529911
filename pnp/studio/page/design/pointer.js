// Selecting, dragging, resizing and turning with the pointer.

import { tell } from "../../../preview/page/events.js";
import { hitsAt, pointOf, resized, spanOf } from "./geometry.js";
import { gapAt, snap } from "./snapping.js";
import { onCard, outline, pixel, showGhost, showGuides, stage } from "./stage.js";
import { edit, isGroup, place, refresh, same, select, selectedPart, selectedPose, showPose, state } from "./state.js";

const REACH = 6; // pixels
const LEAST_DRAG = 4;
const DOUBLE_CLICK = 350; // ms; a second click within this time does not select what lies underneath

/** @type {{from: Point, handle: string, start: Pose, group: string, under?: () => void, gap?: number} | null} */
let drag = null;
/** The selection, if a plain click made it. One that was made in any other way can be dragged even where it is covered. */
let clicked = "";
let lastClick = { point: [0, 0], time: 0 };

stage.addEventListener("pointerdown", (event) => {
  if (event.button || !state.view?.elements.length) return;
  const from = onCard(event);
  const handle = /** @type {SVGElement} */ (event.target).dataset.handle ?? "";
  const under = handle ? undefined : choose(from, event.altKey);
  const start = selectedPose();
  stage.setPointerCapture(event.pointerId);
  drag = start && state.selected.length ? { from, handle, start, group: `drag ${event.timeStamp}`, under } : null;
});

stage.addEventListener("pointermove", (event) => {
  const point = onCard(event);
  if (!drag)
    return outline(
      hitsAt(point, 3 * pixel)
        .slice(0, 1)
        .map(({ part, copy }) => part.copies[copy].pose),
    );
  if (!state.dragging && !begin(point)) return;
  const reach = event.altKey ? 0 : REACH * pixel;
  const pose =
    drag.handle === "turn" ? turn(point, event) : drag.handle ? resize(point, reach, event) : move(point, reach, event);
  if (selectedPart()?.free) place(pose, drag.group);
  else showPose(pose);
});

stage.addEventListener("pointerup", () => {
  const [ended, moved] = [drag, state.dragging];
  stop();
  if (!ended || !moved) return ended?.under?.();
  if (ended.gap !== undefined) edit("move", { into: state.selected.slice(0, -1), place: ended.gap });
  else if (state.pose) place(state.pose, ended.group);
});
stage.addEventListener("pointercancel", cancelDrag);
stage.addEventListener("pointerleave", () => outline([]));
stage.addEventListener("dblclick", () => tell("opened", null));

/** Gives whether there was a drag to cancel. */
export function cancelDrag() {
  const [ended, moved] = [drag, state.dragging];
  stop();
  if (ended && moved) selectedPart()?.free ? place(ended.start, ended.group) : refresh();
  return moved;
}

function stop() {
  drag = null;
  state.dragging = false;
  showGuides([]);
  showGhost(null);
}

/** Selects what is at the point. Returns what a click with no drag does next. @param {Point} point @param {boolean} below */
function choose(point, below) {
  const hits = hitsAt(point, 3 * pixel);
  const now = hits.findIndex(({ part }) => same(part.address, state.selected));
  const isAgain = Math.hypot(point[0] - lastClick.point[0], point[1] - lastClick.point[1]) < LEAST_DRAG * pixel;
  const take = (/** @type {number} */ n) => {
    const hit = hits[n % hits.length];
    select(hit?.part.address ?? [], hit?.copy);
    clicked = n ? "" : state.selected.join();
  };
  const isQuick = performance.now() - lastClick.time < DOUBLE_CLICK;
  lastClick = { point, time: performance.now() };
  if (now < 0 || (now > 0 && clicked === state.selected.join() && !isUncovered(hits[now].part, hits[0].part))) {
    take(Number(below));
    return;
  }
  if (hits[now].copy !== state.copy) select(state.selected, hits[now].copy);
  return () => (below || (isAgain && !isQuick) ? take(now + 1) : now > 0 && !isAgain && take(0));
}

/** A text can be dragged by the room between its words, too. @param {Part} part @param {Part} seen */
function isUncovered(part, seen) {
  const parts = state.view?.elements ?? [];
  return !isGroup(part) && parts.indexOf(part) > parts.indexOf(seen);
}

/** @param {Point} point */
function begin(point) {
  const part = selectedPart();
  if (!drag || !part || Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) < LEAST_DRAG * pixel) return false;
  if (!same(part.dragged_by, part.address)) select(part.dragged_by);
  drag.start = selectedPose() ?? drag.start;
  outline([]);
  state.dragging = true;
  return true;
}

/** @param {Point} point @param {number} reach @param {PointerEvent} event @returns {Pose} */
function move(point, reach, { shiftKey }) {
  const own = /** @type {NonNullable<typeof drag>} */ (drag);
  const by = /** @type {Point} */ (point.map((each, n) => tenths(each - own.from[n])));
  if (shiftKey) by[Number(Math.abs(by[0]) > Math.abs(by[1]))] = 0;
  const gap = gapAt(point, by, reach);
  const pulls = [0, 1].map((n) =>
    gap
      ? undefined
      : snap(
          spanOf(own.start, n).map((each) => each + by[n]),
          n,
          reach,
        ),
  );
  const [dx, dy] = by.map((each, n) => each + (pulls[n]?.by ?? 0));
  own.gap = gap?.place;
  showGuides(gap ? [gap.guide] : pulls.flatMap((pull) => (pull ? [pull.guide] : [])), gap && "gap");
  if (!selectedPart()?.free) showGhost(own.start, [dx, dy]);
  return [own.start[0] + dx, own.start[1] + dy, own.start[2], own.start[3], own.start[4]];
}

/** @param {Point} point @param {number} reach @param {PointerEvent} event */
function resize(point, reach, { shiftKey }) {
  const { start, from, handle } = /** @type {NonNullable<typeof drag>} */ (drag);
  const side = /** @type {Point} */ (handle.split(",").map(Number));
  const to = pointOf(start, side).map((each, n) => each + tenths(point[n] - from[n]));
  const isSideways = Math.round(start[4]) % 180 !== 0;
  const pulls = [0, 1].map((n) =>
    start[4] % 90 || !side[isSideways ? 1 - n : n] ? undefined : snap([to[n]], n, reach),
  );
  const { kind, keys } = /** @type {Part} */ (selectedPart());
  const keepsShape = Boolean(keys.aspect) || (["picture", "icon"].includes(kind) && side.every(Boolean));
  showGuides(pulls.flatMap((pull) => (pull ? [pull.guide] : [])));
  return resized(start, side, [to[0] + (pulls[0]?.by ?? 0), to[1] + (pulls[1]?.by ?? 0)], keepsShape !== shiftKey);
}

/** @param {Point} point @param {PointerEvent} event @returns {Pose} */
function turn(point, { altKey, shiftKey }) {
  const [x, y, width, height] = /** @type {NonNullable<typeof drag>} */ (drag).start;
  const angle = Math.round((Math.atan2(point[0] - x, y - point[1]) * 180) / Math.PI);
  const step = shiftKey ? 15 : 45;
  const round = Math.round(angle / step) * step;
  return [x, y, width, height, !altKey && (shiftKey || Math.abs(round - angle) <= 4) ? round : angle];
}

/** @param {number} length */
const tenths = (length) => Math.round(length * 10) / 10;
