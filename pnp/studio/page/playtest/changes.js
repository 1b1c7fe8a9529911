// Each changed card: the old one beside the new, and the words that differ.

import { make } from "../../../preview/page/dom.js";
import { say } from "../../../preview/page/language.js";
import { addressOfBytes } from "../actions.js";

const SHORT = 24; // characters, of an old and a new value that share a line

/** The addresses of the pictures on show, by look. @type {Map<string, string>} */
const addresses = new Map();
let drawn = "";

/** @param {HTMLElement} list @param {SincePrinted} now */
export function showChanges(list, { cards, pictures }) {
  if (drawn === JSON.stringify(cards)) return;
  drawn = JSON.stringify(cards);
  for (const [look, address] of addresses) {
    if (!(look in pictures) && addresses.delete(look)) URL.revokeObjectURL(address);
  }
  for (const [look, data] of Object.entries(pictures)) {
    if (!addresses.has(look)) addresses.set(look, addressOfBytes(data, "image/jpeg"));
  }
  list.replaceChildren(...cards.map(entry));
}

/** @param {ChangedCard} card */
function entry(card) {
  const pair = card.kind === "changed" || card.kind === "renamed";
  const sides = card.sides.map(([old, now]) =>
    make(
      "div",
      { className: "sides" },
      (pair || old) && picture(old, "playtestOld"),
      pair && make("span", { className: "arrow", ariaHidden: "true" }, "→"),
      (pair || now) && picture(now, "playtestNew"),
    ),
  );
  const words = card.words.map(([label, old, now]) =>
    make(
      "div",
      { className: [...old, ...now].map(([part]) => part).join("").length <= SHORT ? "short" : "" },
      make("dt", {}, label),
      make("dd", { className: "old" }, ...marked(old, "del")),
      make("dd", { className: "new" }, ...marked(now, "ins")),
    ),
  );
  return make(
    "li",
    { className: `${card.kind} ${pair ? "pair-of-cards" : ""}` },
    make("h3", {}, card.name, make("span", { className: "kind" }, card.kind_name)),
    make("p", { className: "task" }, card.task),
    ...sides,
    words.length > 0 && make("dl", {}, ...words),
    ...card.remarks.map((remark) => make("p", { className: "advice" }, remark)),
  );
}

/** @param {string | null} look @param {string} caption */
function picture(look, caption) {
  const face = look ? make("img", { src: addresses.get(look), alt: "" }) : make("p", {}, say("noBack"));
  return make("figure", {}, face, make("figcaption", {}, say(caption)));
}

/** @param {MarkedText} text @param {"del" | "ins"} tag */
function marked(text, tag) {
  if (!text.length) return [make("i", {}, say("playtestEmpty"))];
  return text.map(([words, differs]) => (differs ? make(tag, {}, words) : words));
}
