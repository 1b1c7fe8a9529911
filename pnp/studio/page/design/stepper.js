// Going through the cards, and turning one over.

import { make, setOptions } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { labelled, saying } from "../../../preview/page/language.js";
import { cardAt, current, deck, goTo } from "../deck.js";
import { symbolButton } from "../symbols.js";
import { columnOf } from "./names.js";
import { selectedPart, showSide, state } from "./state.js";

/** @param {number} by */
export function step(by) {
  const cards = deck?.cards ?? [];
  const next = cards.at((cards.findIndex((card) => card.index === current) + by) % cards.length);
  if (next) goTo(next.index);
}

export function makeStepper() {
  const sides = ["designFront", "designBack"].map((words, back) =>
    saying(make("button", { onclick: () => showSide(Boolean(back)) }), words),
  );
  const list = labelled(make("select", { onchange: () => goTo(Number(list.value)) }), "designCard");
  const arrow = (/** @type {number} */ by) =>
    symbolButton(by < 0 ? "M15 5l-7 7 7 7" : "M9 5l7 7-7 7", by < 0 ? "designPrevious" : "designNext", {
      className: "tool",
      onclick: () => step(by),
    });
  const longest = saying(make("button", { onclick: goToLongest }), "designLongest");
  const update = () => {
    for (const [back, button] of sides.entries()) button.ariaPressed = String(Boolean(back) === state.back);
    const cards = list.checkVisibility() ? (deck?.cards ?? []) : [];
    const options = cards.map((card) => [String(card.index), card.name || card.plain_text.slice(0, 40) || card.id]);
    setOptions(list, options, String(current));
  };
  for (const name of /** @type {const} */ (["design", "cards", "current"])) on(name, update);
  return make(
    "div",
    { className: "stepper" },
    make("div", { className: "joined" }, ...sides),
    arrow(-1),
    list,
    arrow(1),
    longest,
  );
}

/** Goes to the card with the longest text in the selected element's column, or else with the most text of all. */
function goToLongest() {
  const part = selectedPart();
  const key = part?.kind === "text" && columnOf(part)?.key;
  const words = (/** @type {Card} */ card) =>
    key ? ({ ...card.fields, name: card.name, text: card.plain_text }[key] ?? "") : card.printed;
  const cards = deck?.cards.filter((card) => card.deck === cardAt(current)?.deck) ?? [];
  const [longest] = cards.sort((a, b) => words(b).length - words(a).length);
  if (longest) goTo(longest.index);
}
