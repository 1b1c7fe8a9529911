// A few small cards beside the large one, to show what a change does to the others.

import { find, keep, make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { makeFace, paint, SMALL } from "../../../preview/page/face.js";
import { faultsOf, worstOf } from "../../../preview/page/faults.js";
import { say } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { current, deck, goTo } from "../deck.js";
import { state } from "./state.js";

const GAP = 10; // pixels
const strip = make("div", { id: "design-strip", role: "group" });
let isStale = false;

export function makeStrip() {
  new ResizeObserver(draw).observe(strip);
  for (const name of /** @type {const} */ (["deck", "current", "design"])) on(name, draw);
  on("answer", ({ saved }) => {
    isStale ||= saved;
  });
  on("cards", () => {
    isStale = false;
  });
  return strip;
}

/** An edit redraws only the large card. These follow it, ahead of the check of all the cards. */
export async function redrawStrip() {
  if (!isStale || state.back || state.dragging) return;
  isStale = false;
  await act("redraw");
}

/** As many as fit, with the current one among them. */
function draw() {
  const cards = deck?.cards ?? [];
  const place = cards.findIndex(({ index }) => index === current);
  if (!strip.checkVisibility() || place < 0) return;
  const { width, height } = cards[place].front;
  const count = Math.max(
    1,
    Math.floor((strip.clientHeight - GAP) / (((strip.clientWidth - 2 * GAP) * height) / width + GAP)),
  );
  const first = Math.max(0, Math.min(place - (place % count), cards.length - count));
  const create = (/** @type {Card} */ { index }) => make("button", { onclick: () => goTo(index) }, makeFace());
  strip.ariaLabel = say("designOthers");
  keep(
    strip,
    cards.slice(first, first + count),
    ({ index }) => index,
    create,
    (button, card) => {
      const kind = worstOf(faultsOf(card, deck?.diagnostics ?? []));
      const face = state.back ? card.back : (card.draft ?? card.front);
      paint(find(".face", button), face ?? card.front, SMALL, !face);
      button.className = kind;
      button.dataset.index = String(card.index);
      button.title = button.ariaLabel = [card.name || card.id, kind && say(kind)].filter(Boolean).join(" · ");
      button.ariaCurrent = card.index === current ? "true" : null;
    },
  );
}
