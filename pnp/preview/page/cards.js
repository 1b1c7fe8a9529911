// The Cards view: every card by deck, to search and to turn over.

import { find, findAll, keep, make, setText } from "./dom.js";
import { makeFace, paint, TILE } from "./face.js";
import { faultsOf, isError, listFaults } from "./faults.js";
import { say } from "./language.js";
import { offerZoom, zoomOn } from "./zoom.js";

const decks = find("#decks");
/** @type {HTMLInputElement} */
const search = find("#search");
const turn = find("#cards .turn");

/** Undefined until the first cards have come. @type {CardsState} */
let state;
let turned = false;
/** The keys of the cards that the search does not find. @type {Set<string>} */
let passedOver = new Set();
/** In the studio: what a click on a card does, if not to show it large. @type {((card: Card) => boolean) | undefined} */
let onPick;

search.oninput = () => {
  passedOver = new Set(state?.cards.map((card) => card.key));
  showCards();
};
turn.onclick = turnCards;
turn.ariaPressed = "false";

export function turnCards() {
  turned = !turned;
  turn.ariaPressed = String(turned);
  showCards();
}

/**
 * For editing. A card with an error is then shown as it is, and not as it last was without one.
 * @param {(card: Card) => boolean} pick Says whether it dealt with the click.
 */
export function editWith(pick) {
  onPick = pick;
}

/** Brings a card back if the search has hidden it. @param {Card} card */
export function reveal({ key }) {
  if (passedOver.delete(key)) showCards();
}

/** New fronts for a few cards, ahead of the checks. @param {Happenings["fronts"]} fronts */
export function showFronts(fronts) {
  for (const { key, front } of fronts) {
    const card = state?.cards.find((each) => each.key === key);
    const face = find(`.tile[data-key="${CSS.escape(key)}"] .face`, decks);
    if (card) Object.assign(card, { front, draft: undefined });
    if (face && !turned) paint(face, front, TILE);
  }
  if (find("#zoom[open]")) showCards();
}

/** @param {string} id */
export function goToCard(id) {
  search.value = "";
  showCards();
  const card = state.cards.find((each) => each.id === id);
  if (card && onPick?.(card)) return;
  const button = find(`.tile[data-key="${CSS.escape(id)}:1"] > button`, decks);
  button?.focus({ preventScroll: true });
  button?.scrollIntoView({ block: "start" });
}

export function showCards(newState = state) {
  if (newState !== state) passOverNewCards(newState.cards);
  state = newState;
  decks.dataset.empty = say(!state ? "waiting" : state.cards.length ? "noMatch" : "nothingYet");
  if (!state) return;
  // A card that was found stays in view while it is edited, until the search itself changes.
  const patterns = folded(search.value).split(/\s+/).map(patternFor);
  for (const card of state.cards) if (passedOver.has(card.key) && matches(card, patterns)) passedOver.delete(card.key);
  const cards = state.cards.filter((card) => !passedOver.has(card.key));
  keepingPlace(() => keep(decks, [...Map.groupBy(cards, (card) => card.deck)], ([id]) => id, makeDeck, showDeck));
  setText(find("#tally"), state.cards.length ? tally(cards) : "");
  offerZoom(
    "cards",
    cards.map((card) => ({ ...card, faults: faultsOf(card, state.diagnostics) })),
  );
}

/**
 * New cards are hidden until they match the search. A card that it had found stays in view when it is renamed.
 * @param {Card[]} cards
 */
function passOverNewCards(cards) {
  const [before, now] = [state?.cards ?? [], cards].map((each) => new Set(each.map((card) => card.key)));
  if (before.size === now.size && [...before].some((key) => !now.has(key) && !passedOver.has(key))) return;
  for (const key of now) if (!before.has(key)) passedOver.add(key);
}

/**
 * The topmost card in view stays where it is when something above it grows or shrinks, unless the card itself moved.
 * @param {() => void} change
 */
function keepingPlace(change) {
  const anchor = scrollY > 0 ? findAll(".tile", decks).find((tile) => tile.getBoundingClientRect().top >= 0) : null;
  const [top, neighbour] = anchor ? [anchor.getBoundingClientRect().top, anchor.previousElementSibling] : [0];
  change();
  if (anchor?.offsetParent && anchor.previousElementSibling === neighbour)
    scrollBy(0, anchor.getBoundingClientRect().top - top);
}

/** @param {string} text */
const folded = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();

/**
 * A Latin word is found at the start of a word. The printed line may break anywhere in it, with or without a hyphen.
 * @param {string} word
 */
function patternFor(word) {
  const characters = [...word].map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);
  return new RegExp((/^[a-z]/.test(word) ? "(?<![a-z])" : "") + characters.join("(?:[-‐]?\\s*\\n)?"), "u");
}

/** @param {Card} card @param {RegExp[]} patterns */
function matches(card, patterns) {
  const all = folded([card.id, card.name, state.game.decks[card.deck].name, card.printed].join(" | "));
  return patterns.every((pattern) => pattern.test(all));
}

/** @param {Card[]} cards */
function tally(cards) {
  /** @type {Record<string, number>} */
  const counts = { card: 0, token: 0, standee: 0, board: 0 };
  for (const card of cards) counts[state.game.decks[card.deck].role] += card.copies;
  return say("pieces", counts);
}

function makeDeck() {
  return make(
    "section",
    { className: "deck" },
    make("h2", {}, make("span"), make("small")),
    make("ul", { className: "spread" }),
  );
}

/** @param {HTMLElement} element @param {[string, Card[]]} deck */
function showDeck(element, [id, cards]) {
  setText(find("h2 span", element), state.game.decks[id].name || state.game.name);
  setText(find("h2 small", element), tally(cards));
  element.style.setProperty("--widest", String(cards.reduce((most, card) => Math.max(most, card.front.width), 0)));
  keepRenamed(findAll(".tile", element), cards);
  keep(find("ul", element), cards, (card) => card.key, makeTile, showTile);
}

/**
 * A card with no id of its own gets another key with each letter of its name. It keeps its tile, which would flicker.
 * @param {HTMLElement[]} tiles
 * @param {Card[]} cards
 */
function keepRenamed(tiles, cards) {
  const renamed = tiles.length === cards.length ? tiles.filter((tile, n) => tile.dataset.key !== cards[n].key) : [];
  if (renamed.length === 1) renamed[0].dataset.key = cards[tiles.indexOf(renamed[0])].key;
}

function makeTile() {
  const caption = ["name", "copies", "note"].map((className) => make("span", { className }));
  const button = make("button", {}, makeFace(), ...caption);
  return make("li", { className: "tile" }, button, make("ul", { className: "faults" }));
}

/** @param {HTMLElement} tile @param {Card} card */
function showTile(tile, card) {
  const faults = faultsOf(card, state.diagnostics);
  const faulty = faults.some(isError);
  const bare = turned && !card.back;
  const draft = onPick && card.draft;
  find("button", tile).onclick = () => onPick?.(card) || zoomOn("cards", card.key, turned);
  paint(find(".face", tile), (turned && card.back) || draft || card.front, TILE, bare);
  setText(find(".name", tile), card.name || card.id);
  setText(find(".copies", tile), card.copies > 1 ? `× ${card.copies}` : "");
  setText(find(".note", tile), bare ? say("noBack") : card.kept && faulty && !draft ? say("lastGood") : "");
  tile.dataset.index = String(card.index);
  tile.classList.toggle("error", faulty);
  listFaults(find(".faults", tile), faults);
}
