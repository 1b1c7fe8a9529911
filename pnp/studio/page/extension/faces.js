// The cards that the view shows: the kinds to start from, the new ones, and the chosen one among the game's own.

import { find, keep, make, setText } from "../../../preview/page/dom.js";
import { MEDIUM, makeFace, paint, SMALL } from "../../../preview/page/face.js";
import { say, saying } from "../../../preview/page/language.js";
import { goTo } from "../deck.js";

const MOST_SIMILAR = 11;

const large = makeFace();
const similar = make("ul");
const tiles = make("div");
const another = make("button", { id: "another-card" });

export const gallery = make("div", { id: "kinds" });
export const newCards = make("div", { id: "new-cards", role: "group", hidden: true }, tiles, another);
export const preview = make(
  "div",
  { id: "extension-preview" },
  large,
  make("div", { id: "similar" }, saying(make("h3"), "amongOwn"), similar),
);

const tile = () => make("button", {}, makeFace(), make("span", { className: "caption" }));

/** @param {HTMLElement} element @param {Face} front @param {string} caption */
function fill(element, front, caption) {
  paint(find(".face", element), front, SMALL);
  setText(find(".caption", element), caption);
}

/** @param {Kind[]} kinds @param {(like: string) => unknown} add */
export function showKinds(kinds, add) {
  keep(
    gallery,
    kinds,
    (kind) => kind.like,
    tile,
    (button, kind) => {
      fill(button, kind.front, say("addKind", kind.name));
      button.onclick = () => add(kind.like);
    },
  );
}

/** @param {NewCard[]} cards @param {NewCard} chosen @param {Kind} kind @param {(like: string) => unknown} add */
export function showNewCards(cards, chosen, kind, add) {
  newCards.ariaLabel = say("extension");
  keep(
    tiles,
    cards,
    (card) => card.id,
    tile,
    (button, card) => {
      fill(button, card.front, card.values.name || card.id);
      button.dataset.index = String(card.index);
      button.ariaCurrent = String(card === chosen);
      button.onclick = () => goTo(card.index);
    },
  );
  setText(another, say("addKind", kind.name));
  another.onclick = () => add(kind.like);
}

/** @param {NewCard} card */
export function showLarge(card) {
  paint(large, card.front, MEDIUM);
  large.dataset.index = String(card.index);
}

/** @param {NewCard} chosen @param {NewCard[]} cards @param {CardsState} deck */
export function showSimilar(chosen, cards, deck) {
  const isOld = (/** @type {Card} */ { id, key }) => key === `${id}:1` && !cards.some((card) => card.id === id);
  const own = deck.cards.filter((card) => chosen.similar.includes(card.id) && isOld(card)).slice(0, MOST_SIMILAR);
  const added = cards.filter((card) => card.similar[0] === chosen.similar[0]);
  keep(
    similar,
    [...own.slice(0, 1), ...added, ...own.slice(1)],
    (card) => card.id,
    () => make("li", {}, makeFace()),
    (item, card) => {
      paint(find(".face", item), card.front, SMALL);
      find("img", item).setAttribute("alt", "name" in card ? card.name : card.values.name);
    },
  );
}
