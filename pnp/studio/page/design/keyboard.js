// The keys that work on the card.

import { tell } from "../../../preview/page/events.js";
import { pointOf, resized } from "./geometry.js";
import { cancelDrag } from "./pointer.js";
import { stage } from "./stage.js";
import { edit, place, same, select, selectedPart, selectedPose, state } from "./state.js";
import { step } from "./stepper.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** By where the key is, so that Shift does not make it another. @type {Record<string, number>} */
const TURNS = { BracketLeft: -1, BracketRight: 1 };

stage.addEventListener("keydown", (event) => {
  if (nudge(event) || common(event)) event.preventDefault();
  else if (event.key === "Enter") {
    event.preventDefault();
    tell("opened", null);
  }
});

/** The keys that also work in the list of elements. Returns whether it was one. @param {KeyboardEvent} event */
export function common({ key, ctrlKey, metaKey }) {
  const hasElement = state.selected.length > 0;
  if (key === "Escape") cancelDrag() || select([]);
  else if (key === "PageUp" || key === "PageDown") step(key === "PageUp" ? -1 : 1);
  else if (hasElement && (key === "Delete" || key === "Backspace")) edit("delete");
  else if (hasElement && (ctrlKey || metaKey) && key.toLowerCase() === "d") edit("copy");
  else return false;
  return true;
}

/** @param {KeyboardEvent} event */
function nudge({ key, code, shiftKey, altKey, ctrlKey, metaKey }) {
  const part = selectedPart();
  if (!part?.address.length || ctrlKey || metaKey || !(key in ARROWS || code in TURNS)) return false;
  if (!same(part.dragged_by, part.address)) select(part.dragged_by);
  const pose = selectedPose();
  if (!pose) return false;
  const group = `nudge ${state.selected}`;
  const [x, y, width, height, angle] = pose;
  const [dx, dy] = (ARROWS[key] ?? [0, 0]).map((each) => each * (shiftKey ? 5 : 0.5));
  if (altKey && key in ARROWS) {
    const corner = pointOf([x, y, width + 2 * dx, height + 2 * dy, angle], [1, 1]);
    place(resized(pose, [1, 1], corner, false), group);
  } else place([x + dx, y + dy, width, height, angle + (TURNS[code] ?? 0) * (shiftKey ? 15 : 1)], group);
  return true;
}
