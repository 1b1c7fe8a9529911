// A few cards of a game or a design, fanned out.

import { keep, make } from "../../../preview/page/dom.js";
import { makeFace, paint, SMALL } from "../../../preview/page/face.js";
import { act } from "../actions.js";

/** One at a time, and beside the other actions, so that a click waits for one hand at most. */
let drawing = Promise.resolve("");

export const makeHand = () => make("span", { className: "fan" });

/** Gives the game's name, or nothing if it cannot be read. @param {HTMLElement} hand @param {object} offer */
export function showHand(hand, offer, now = false) {
  const ask = async () => {
    /** @type {{name: string, faces: Face[]}} */
    const { name, faces } = await act("home/hand", offer, { slow: true });
    keep(
      hand,
      faces,
      (_, place) => place,
      () => makeFace(),
      (element, face) => paint(element, face, SMALL),
    );
    return name;
  };
  if (now) return ask();
  drawing = drawing.then(ask).catch(() => "");
  return drawing;
}
