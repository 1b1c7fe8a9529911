// The keys of the selected element. Its fields are made from the definitions that pnp sends.

import { findAll, make, setText } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { contentControl } from "./content.js";
import { makeField } from "./field.js";
import { contentOf, nameOf } from "./names.js";
import { edit, partAt, same, selectedPart, state } from "./state.js";
import { makeCardFields } from "./whole-card.js";

const PAINT = ["fill", "stroke", "stroke_width", "radius"];
/** What is shown first. Any other key is under More. @type {Record<string, string[]>} */
const COMMON = {
  card: ["background"],
  "": ["shape", "opacity", ...PAINT],
  text: ["font", "colour", "size", "line_height", "bold", "italic", "align", "valign", "fill"],
  picture: ["fit", "focus", "shape", "opacity", "stroke", "radius"],
  icon: ["colour", "fill", "shape", "opacity"],
};
const GROUP = [...PAINT, "across", "gap", "padding", "align", "valign"];
const PLACE = ["x", "y", "right", "bottom", "width", "height", "rotate"];
/** @type {Record<string, string>} */
const USUAL = { font: "body", colour: "ink", safe: "3mm", dpi: "300" };

const [heading, note] = [make("h2"), make("p", { className: "advice" })];
const body = make("div");
const more = make("details");
/** By kind of element. @type {Record<string, KeyDefinition[]> | null} */
let definitions = null;
/** @type {((part: Part) => void)[]} */
let updates = [];
let built = "";

export async function loadDefinitions() {
  definitions ??= await act("design/controls");
}

export function makePanel() {
  on("design", draw);
  on("spoken", () => {
    built = "";
  });
  on("opened", () => {
    const fields = findAll("textarea, select, input", body).filter((each) => each.checkVisibility());
    const words = fields.find((each) => each instanceof HTMLTextAreaElement);
    (words ?? fields[0])?.focus();
    words?.select();
  });
  return [heading, note, body];
}

function draw() {
  const part = selectedPart();
  if (!definitions) return;
  const wanted = `${state.back} ${part?.address} ${part?.kind}`;
  if (wanted !== built) build(part);
  built = wanted;
  setText(heading, part ? nameOf(part) : say(state.back ? "designBack" : "designFront"));
  setText(note, part?.address.length ? noteOn(part) : "");
  for (const update of updates) update(/** @type {Part} */ (part));
}

/** @param {Part} part */
function noteOn(part) {
  if (!part.copies.length) return say("designNotShown");
  if (!same(part.dragged_by, part.address)) return say("designRepeated");
  const parent = partAt(part.address.slice(0, -1))?.kind;
  return parent === "card" || parent === "layers" ? "" : say("designPlaced");
}

/** @param {Part | undefined} part */
function build(part) {
  const card = part?.address.length ? null : makeCardFields();
  updates = card ? [card.show] : [];
  if (!part) return body.replaceChildren(card?.choices ?? "");
  const keys = definitions?.[part.kind] ?? [];
  const isLayer = ["card", "layers"].includes(partAt(part.address.slice(0, -1))?.kind ?? "");
  const [common, place] = [COMMON[part.kind] ?? GROUP, PLACE.slice(isLayer ? 0 : 4)];
  const fieldsOf = (/** @type {KeyDefinition[]} */ chosen) =>
    make("div", { className: "fields" }, ...chosen.map((key) => fieldFor(key)));
  const named = (/** @type {string[]} */ names) => names.flatMap((name) => keys.filter((key) => key.name === name));
  const rest = keys.filter(
    ({ name, control }) => ![...common, ...PLACE].includes(name) && (control !== "yaml" || part.keys[name]),
  );
  more.replaceChildren(saying(make("summary"), "designMore"), fieldsOf(rest));
  const content =
    contentOf(part) === null ? "" : fieldFor({ name: part.kind, about: "", control: "content" }, contentControl);
  const middle = card ? [card.theme] : [saying(make("h3"), "designPlace"), fieldsOf(named(place))];
  body.replaceChildren(card?.choices ?? content, fieldsOf(named(common)), ...middle, more);
}

/** @param {KeyDefinition} key @param {typeof contentControl} [maker] */
function fieldFor(key, maker) {
  const { name } = key;
  const element = state.selected;
  const field = makeField(key, (value) => edit("set", { element, key: name, value }, `set ${element} ${name}`), {
    maker,
  });
  updates.push((part) => {
    const otherwise = part.inherited[name] ?? measured(part, name) ?? USUAL[name] ?? key.default;
    field.show({ value: part.keys[name], otherwise, colour: part.colours[name] });
  });
  return field.element;
}

/** How large it is, when no key says so. @param {Part} part @param {string} name */
function measured(part, name) {
  const side = ["width", "height"].indexOf(name);
  const length = side < 0 ? undefined : part.copies[0]?.pose[side + 2];
  return length === undefined ? undefined : `${Math.round((length / (state.view?.scale ?? 1)) * 10) / 10}mm`;
}
