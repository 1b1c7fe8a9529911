// The New card view: a form for a card like another, redrawn as one types. Several such cards make one set.

import { find, findAll, keep, make, setOptions, setText } from "./dom.js";
import { MEDIUM, makeFace, paint } from "./face.js";
import { faultList, listFaults } from "./faults.js";
import { say } from "./language.js";
import { download, get, post, Refusal } from "./server.js";

/**
 * @typedef {{chosen: string, kept: string}} Picture The user's name for a file, and pnp's.
 * @typedef {object} Typed What the user has typed, and nothing of the model's.
 * @property {string} like
 * @property {string} [name]
 * @property {string} [text]
 * @property {string} [copies]
 * @property {Record<string, string>} fields
 * @property {Record<string, Picture>} pictures
 * @typedef {{card: Typed, others: Typed[]}} Work
 * @typedef {HTMLInputElement & HTMLSelectElement} Input
 */

/** @type {HTMLFormElement} */
const form = find("#new-form");
const inputs = /** @type {Record<string, Input>} */ (/** @type {unknown} */ (form.elements));
const face = makeFace();

/** @param {string} like @returns {Typed} */
const emptyCard = (like) => ({ like, fields: {}, pictures: {} });
/** @param {Typed} card */
const isBlank = ({ name, text, copies, fields, pictures }) =>
  !(name || text || copies || Object.keys({ ...fields, ...pictures }).length);

/** @type {Work} */
let work = { card: emptyCard(""), others: [] };
let storageKey = "";
/** @type {Card[]} */
let cards = [];
let drawing = false;
let behind = false;

/** @param {Typed} card */
const modelOf = (card) => cards.find((each) => each.id === card.like);

form.onsubmit = (event) => event.preventDefault();
form.oninput = (event) => {
  const target = /** @type {Input} */ (event.target);
  if (target.matches("[type=file]")) return;
  if (target === inputs.like) return startFrom(target.value);
  if (target.name) Object.assign(work.card, { [target === inputs.title ? "name" : target.name]: target.value });
  else work.card.fields[target.closest("[data-key]")?.getAttribute("data-key") ?? ""] = target.value;
  draw();
};
for (const button of findAll("[data-part]", form)) {
  button.onclick = () => download(button, `new/${button.dataset.part}`, filledIn(wholeSet())).catch(refused);
}
find("#new-another").onclick = () => {
  const { name, text } = described(work.card);
  use({ card: emptyCard(work.card.like), others: [...work.others, { ...work.card, name, text }] });
  focusName();
};

/** @param {CardsState} state */
export function offerModels({ game, cards: all }) {
  cards = all.filter((card) => card.key === `${card.id}:1`);
  form.hidden = !cards.length;
  if (!cards.length) return;
  if (!storageKey) {
    storageKey = `new cards for ${game.id}`;
    work = JSON.parse(sessionStorage.getItem(storageKey) ?? "null") ?? work;
  }
  keep(
    inputs.like,
    [...Map.groupBy(cards, (card) => card.deck)],
    ([deck]) => deck,
    () => make("optgroup"),
    (group, [deck, own]) => {
      group.label = game.decks[deck].name || game.name;
      setOptions(
        /** @type {HTMLSelectElement} */ (/** @type {HTMLElement} */ (group)),
        own.map((card) => [card.id, nameAmong(own, card)]),
      );
    },
  );
}

/** @param {Card[]} own @param {Card} card */
function nameAmong(own, card) {
  const shared = own.some((other) => other !== card && other.name === card.name);
  return card.name && shared ? `${card.name} (${card.id})` : card.name || card.id;
}

/** @param {string} key */
export function startLike(key) {
  startFrom(key.slice(0, key.lastIndexOf(":")));
  focusName();
}

function focusName() {
  inputs.title.select();
  inputs.title.focus();
}

/** The name, text and pictures stay. Another field's value may make no sense beside the new model's. @param {string} like */
function startFrom(like) {
  work.card = { ...work.card, like, fields: like === work.card.like ? work.card.fields : {} };
  showForm();
}

export async function showForm() {
  if (cards.length && !modelOf(work.card)) {
    const { like } = await get("new/model");
    if (!modelOf(work.card)) work.card.like = like; // unless the user has chosen one meanwhile
  }
  const [card, model] = [work.card, modelOf(work.card)];
  if (!model) return;
  setValue(inputs.like, card.like);
  setValue(inputs.title, card.name ?? model.name);
  setValue(inputs.text, card.text ?? model.text);
  setValue(inputs.copies, card.copies ?? "1");
  keep(find("#new-pictures"), model.blanks.pictures, (name) => name, makePictureField, showPictureField);
  keep(
    find("#new-fields"),
    Object.entries(model.blanks.fields),
    ([name]) => name,
    makeField,
    (field, [name, value]) => {
      const choices = model.blanks.choices[name];
      const tag = choices ? "select" : "input";
      if (!find(tag, field)) find("input, select", field).replaceWith(make(tag));
      if (choices)
        setOptions(
          find(tag, field),
          choices.map((each) => [each, each]),
        );
      setValue(find(tag, field), card.fields[name] ?? value);
    },
  );
  find("#new-set").hidden = !work.others.length;
  find("#new-set ul").replaceChildren(...work.others.map(makeOther));
  draw();
}

/** Setting the same value again would move the cursor. @param {Input} input @param {string} value */
function setValue(input, value) {
  if (input.value !== value) input.value = value;
}

/** @param {Work} changed */
function use(changed) {
  work = changed;
  showForm();
}

/** @param {Typed} card */
function makeOther(card) {
  /** @param {string} key @param {() => Work} change */
  const button = (key, change) =>
    make("button", { type: "button", className: "link", onclick: () => use(change()) }, say(key));
  const rest = () => work.others.filter((each) => each !== card);
  return make(
    "li",
    {},
    make("span", {}, described(card).name || card.like),
    button("edit", () => ({ card, others: isBlank(work.card) ? rest() : [...rest(), work.card] })),
    button("remove", () => ({ ...work, others: rest() })),
  );
}

/** @param {string[]} field */
const makeField = ([name]) =>
  make("div", {}, make("label", {}, make("span", {}, name), make("input")), faultList(name));

/** @param {string} name */
function makePictureField(name) {
  const input = make("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg" });
  const remove = make("button", { type: "button" });
  const set = (/** @type {Picture | null} */ picture) => {
    if (picture) work.card.pictures[name] = picture;
    else delete work.card.pictures[name];
    showForm();
  };
  input.onchange = async () => {
    if (input.files?.[0]) await upload(input.files[0]).then(set, (error) => refused(error, name));
    input.value = "";
  };
  remove.onclick = () => {
    input.focus();
    set(null);
  };
  return make(
    "div",
    {},
    make("div", { className: "picture-blank" }, make("label", {}, make("span"), input, make("output")), remove),
    faultList(name),
  );
}

/** @param {HTMLElement} field @param {string} name */
function showPictureField(field, name) {
  const picture = work.card.pictures[name];
  setText(find("span", field), say("picture", name));
  setText(find("output", field), picture?.chosen ?? say("choosePicture"));
  setText(find("button", field), say("remove"));
  find("button", field).hidden = !picture;
}

/** @param {File} file */
async function upload(file) {
  const response = await post(
    "new/picture",
    file,
    new URLSearchParams({ name: file.name, lang: document.documentElement.lang }),
  );
  return { chosen: file.name, kept: (await response.json()).name };
}

/** As pnp takes it. The model of one of the other cards may not be among those that the page shows now. @param {Typed} card */
function described(card) {
  const model = modelOf(card);
  const pictures = Object.entries(card.pictures).filter(([name]) => model?.blanks.pictures.includes(name) ?? true);
  return {
    like: card.like,
    name: card.name ?? model?.name ?? "",
    text: card.text ?? model?.text ?? "",
    copies: card.copies ?? 1,
    fields: Object.fromEntries(
      Object.entries(card.fields).filter(([name, value]) => value !== model?.blanks.fields[name]),
    ),
    pictures: Object.fromEntries(pictures.map(([name, picture]) => [name, picture.kept])),
  };
}

/** A form that is still untouched after "make another" is no card of the set. */
const wholeSet = () => (work.others.length && isBlank(work.card) ? work.others : [...work.others, work.card]);
/** @param {Typed[]} set */
const filledIn = (set) =>
  JSON.stringify({ ...described(set[set.length - 1]), others: set.slice(0, -1).map(described) });

/** One request at a time; whatever is typed meanwhile is drawn next. */
async function draw() {
  sessionStorage.setItem(storageKey, JSON.stringify(work));
  behind = drawing;
  if (drawing) return;
  drawing = true;
  find("#new-preview").ariaBusy = "true";
  try {
    show(await (await post("new/card", filledIn([...work.others, work.card]))).json());
  } catch (error) {
    refused(error);
  }
  drawing = false;
  if (behind) draw();
  else find("#new-preview").ariaBusy = "false";
}

/** @param {{card: Card | null, ok: boolean, diagnostics: Fault[]}} tried */
function show({ card, ok, diagnostics }) {
  if (card) paint(face.isConnected ? face : find("#new-face").appendChild(face), card.front, MEDIUM);
  for (const button of findAll(".downloads button", form)) button.toggleAttribute("disabled", !ok);
  showFaults(diagnostics);
}

/** Each beside its field, and one that has none beside the text. @param {Fault[]} faults */
function showFaults(faults) {
  const lists = findAll("[data-field]", form);
  const fieldOf = (/** @type {Fault} */ fault) =>
    lists.some((list) => list.dataset.field === fault.field) ? fault.field : "text";
  for (const list of lists) {
    listFaults(
      list,
      faults.filter((fault) => fieldOf(fault) === list.dataset.field),
    );
    if (list.children.length) list.closest("details")?.setAttribute("open", "");
  }
}

/** @param {unknown} error @param {string} [field] */
const refused = (error, field) =>
  showFaults((error instanceof Refusal ? error : new Refusal()).diagnostics.map((fault) => ({ ...fault, field })));
