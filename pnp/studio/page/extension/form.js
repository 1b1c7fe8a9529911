// The chosen card's fields, each saved as it is typed, with its faults beside it.

import { find, findAll, keep, make, setOptions, setText } from "../../../preview/page/dom.js";
import { faultList, listFaults } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { editPhoto, pickerButton } from "../photos/index.js";
import { effects, showEffects } from "./effects.js";
import { forgetChanges, refusalIn, setUnlessTyping, withoutPlace } from "./fields.js";

/** @type {NewCard} */
let card;

const name = make("input", { name: "name", autocomplete: "off" });
const text = make("textarea", { name: "text", rows: 4 });
const copies = make("input", { name: "copies", inputMode: "numeric", placeholder: "1", autocomplete: "off" });
const like = make("select", { name: "like" });
const pictures = make("div", { className: "pictures" });
const others = make("div", { className: "others" });
const remove = make("button", { type: "button", className: "link", onclick: removeCard });

const textField = field(text, saying(make("span"), "text"));
const likeField = field(like, saying(make("span"), "looksLike"));
textField.classList.add("with-picker");
find("label", textField).after(
  pickerButton(() => text),
  saying(make("p", { className: "advice" }), "markup"),
);

export const form = make(
  "form",
  { id: "extension-form", className: "panel", onsubmit: (event) => event.preventDefault() },
  field(name, saying(make("span"), "name")),
  effects,
  textField,
  likeField,
  pictures,
  make("div", { className: "pair" }, field(copies, saying(make("span"), "copies")), others),
  remove,
);

/** @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input @param {HTMLElement} label */
function field(input, label) {
  const faults = faultList(input.name);
  input.addEventListener("input", () => {
    const given = { index: card.index, field: input.name, text: input.value };
    refusalIn(faults, act("extension/set", given, { group: `new ${card.id} ${input.name}` }));
  });
  return make("div", {}, make("label", {}, label, input), faults);
}

/** @param {NewCard} shown */
export function showForm(shown) {
  if (shown.id !== card?.id) startAfresh();
  card = shown;
  likeField.hidden = !Object.keys(card.models).length;
  setOptions(like, Object.entries(card.models));
  keep(others, Object.entries(card.others), ([key]) => `${card.id} ${key}`, otherField, showOtherField);
  keep(pictures, Object.entries(card.pictures), ([key]) => key, pictureField, showPictureField);
  for (const input of /** @type {HTMLInputElement[]} */ (findAll("[name]", form))) {
    setUnlessTyping(input, card.values[input.name] ?? "");
  }
  setText(remove, say(card.changed ? "putBack" : "removeCard"));
  showEffects(card);
}

function startAfresh() {
  find(":focus", form)?.blur();
  forgetChanges();
  for (const list of findAll(".refused", form)) list.classList.remove("refused");
}

export function focusName() {
  name.focus();
  name.select();
}

/** @param {[string, string]} entry */
function otherField([key]) {
  const input = Object.hasOwn(card.choices, key)
    ? make("select", { name: key })
    : make("input", { name: key, autocomplete: "off" });
  return field(input, make("span"));
}

/** @param {HTMLElement} element @param {[string, string]} entry */
function showOtherField(element, [key, label]) {
  setText(find("span", element), label);
  if (!Object.hasOwn(card.choices, key)) return;
  const options = card.choices[key].map((each) => [each, each]);
  setOptions(find("select", element), options);
}

/** @param {[string, string]} entry */
function pictureField([key]) {
  return make("div", {}, make("button", { type: "button", onclick: () => editPhoto(card.index, key) }), faultList(key));
}

/** @param {HTMLElement} element @param {[string, string]} entry */
function showPictureField(element, [key, label]) {
  setText(find("button", element), `${key === "art" ? say("photoMain") : label}…`);
}

async function removeCard() {
  await act("extension/remove", { index: card.index });
  find("#another-card").focus();
}

/** Each beside its field, and one that has none beside the text. @param {NewCard} shown @param {Fault[]} all */
export function showFaults({ id, file, places }, all) {
  const lists = findAll("[data-field]:not(.refused)", form);
  const fieldOf = (/** @type {Fault} */ { place }) => {
    const [line, column] = place?.file === file ? [place.line ?? 0, place.column ?? 0] : [0, 0];
    const key = places.findLast((start) => (start[0] - line || start[1] - column) <= 0)?.[2];
    return lists.some((list) => list.dataset.field === key) ? key : "text";
  };
  const faults = all.filter((fault) => fault.cards.includes(id));
  for (const list of lists) {
    listFaults(list, faults.filter((fault) => fieldOf(fault) === list.dataset.field).map(withoutPlace));
  }
}
