// The chosen card's effect: words from the referee's list, each with the numbers or choices that it takes.

import { find, findAll, keep, make, setOptions, setText } from "../../../preview/page/dom.js";
import { faultList } from "../../../preview/page/faults.js";
import { labelled, say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { isTypedIn, refusalIn, setUnlessTyping } from "./fields.js";

/** @type {NewCard} */
let card;

const rows = make("ul");
const list = make("select", { onchange: addChosen });
const wording = make("q");
const use = make("button", { type: "button", className: "link", onclick: useWording });
const reading = make("p", { className: "advice" });
const faults = faultList("effect");

export const effects = make(
  "fieldset",
  { id: "effects" },
  saying(make("legend"), "effect"),
  rows,
  labelled(list, "addEffect"),
  faults,
  reading,
);

// On a closed list an arrow key would choose the next effect, and so add it.
list.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (!event.key.startsWith("Arrow") || !list.showPicker) return;
  event.preventDefault();
  list.showPicker();
};

/** @param {string | null} id */
const offerWith = (id) => card.effect?.offers.find((offer) => offer.id === id);

/** @param {string} word @param {EffectValue | null} value */
function save(word, value) {
  const given = { index: card.index, word, value };
  return refusalIn(faults, act("extension/set_effect", given, { group: `effect ${card.id} ${word}` }));
}

function useWording() {
  return refusalIn(faults, act("extension/use_wording", { index: card.index }));
}

function addChosen() {
  const offer = offerWith(list.value);
  list.value = "";
  if (offer) save(offer.word, offer.start);
}

/** @param {NewCard} shown */
export function showEffects(shown) {
  card = shown;
  effects.hidden = !card.effect;
  if (!card.effect) return;
  const { offers, words } = card.effect;
  const left = offers.filter((offer) => !words.some((each) => each.offer === offer.id));
  const prompt = say(words.length ? "addEffect" : "chooseEffect");
  setOptions(list, [["", prompt], ...left.map((offer) => [offer.id, offer.name])], "");
  keep(rows, words, (each) => `${card.id} ${each.word} ${each.offer} ${say("effect")}`, makeRow, showRow);
  setText(wording, card.effect.wording.replaceAll("*", "").replace(/\s?\{\w+\}/g, ""));
  const isOnCard = card.effect.wording === card.values.text;
  if (!words.length) reading.replaceChildren(say("noEffect"));
  else if (!card.effect.wording) reading.replaceChildren();
  else
    reading.replaceChildren(
      ...(isOnCard ? [say("playedAsSaid")] : [say("playedAs"), wording, " ", saying(use, "useWording")]),
    );
}

/** @param {EffectWord} typed */
function makeRow({ word, value, offer: id }) {
  const offer = offerWith(id);
  const name = offer?.name ?? `${word}: ${JSON.stringify(value).replaceAll('"', "")}`;
  const remove = make("button", { type: "button", ariaLabel: say("removeEffect", name) }, "×");
  remove.onclick = () => {
    list.focus();
    save(word, null);
  };
  const controls = make("div", { role: "group", ariaLabel: name }, ...(offer ? controlsFor(offer) : []));
  controls.oninput = () => offer && save(word, valueIn(controls, offer));
  return make("li", {}, make("b", {}, name), remove, controls);
}

/** @param {Offer} offer */
function controlsFor({ takes, options, name }) {
  const pairs = Object.entries(options);
  if (takes === "number") return [make("input", { type: "number", ariaLabel: name })];
  if (takes === "numbers") return [make("input", { ariaLabel: name, placeholder: say("someNumbers") })];
  if (takes === "choice")
    return [make("select", { ariaLabel: name }, ...pairs.map(([id, own]) => new Option(own, id)))];
  return pairs.map(([id, own]) => {
    const input = make("input", takes === "choices" ? { type: "checkbox" } : { type: "number", placeholder: "0" });
    input.dataset.option = id;
    return make("label", { className: "tick" }, input, make("span", {}, own));
  });
}

/** @param {HTMLElement} row @param {EffectWord} typed */
function showRow(row, { value }) {
  const listed = [value].flat().map(String);
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("input, select", row))) {
    const option = input.dataset.option;
    if (isTypedIn(input)) continue;
    if (!option) setUnlessTyping(input, listed.join(", "));
    else if (input.type === "checkbox") input.checked = listed.includes(option);
    else setUnlessTyping(input, Object(value)[option] ?? "");
  }
}

/** @param {HTMLElement} controls @param {Offer} offer @returns {EffectValue} */
function valueIn(controls, { takes }) {
  const inputs = /** @type {HTMLInputElement[]} */ (findAll("input", controls));
  const optionOf = (/** @type {HTMLElement} */ input) => input.dataset.option ?? "";
  if (takes === "choices") return inputs.filter((input) => input.checked).map(optionOf);
  if (takes === "amounts") {
    return Object.fromEntries(
      inputs.filter((input) => input.valueAsNumber).map((each) => [optionOf(each), each.value]),
    );
  }
  const { value } = /** @type {HTMLInputElement} */ (find("input, select", controls));
  return takes === "numbers" ? (value.normalize("NFKC").match(/[^\s,、;]+/g) ?? []) : value;
}
