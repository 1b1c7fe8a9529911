// The cards as they were last drawn, and which of them is being worked on.

import { findAll } from "../../preview/page/dom.js";
import { on, tell } from "../../preview/page/events.js";
import { query } from "../../preview/page/server.js";
import { act, redrawByDefault } from "./actions.js";

/** Null until the first cards have come. @type {CardsState | null} */
export let deck = null;

/** The index of the current card. */
export let current = Number(query.get("card")) || 0;

/** Undefined for a card that is not printed with the chosen players. @param {number} index */
export const cardAt = (index) => deck?.cards.find((card) => card.index === index);

/** @param {number} index */
export function goTo(index) {
  if (index === current) return;
  current = index;
  query.set("card", String(index));
  history.replaceState(null, "", `?${query}`);
  tell("current", index);
}

on("cards", (state) => {
  deck = state;
  tell("deck", state);
});

on("saved", () => act("redraw").catch(() => {})); // the full check follows in any case

on("answer", ({ fronts }) => {
  if (!deck || !fronts.length) return;
  const redrawn = fronts.flatMap(({ index, front }) => {
    const card = cardAt(index);
    return card ? [Object.assign(card, { front, draft: undefined })] : [];
  });
  tell("fronts", redrawn);
  tell("deck", deck);
});

// A picture of a card is marked with `data-index`.
redrawByDefault(() => {
  const inView = findAll("[data-index]").filter((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  });
  return [...new Set([current, ...inView.map((element) => Number(element.dataset.index))])];
});
