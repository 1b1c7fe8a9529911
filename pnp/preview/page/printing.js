// The print options. Only those that were changed are sent, so the rest follow pnp and a saved printer.

import { find, findAll, setOptions, setText } from "./dom.js";
import { say } from "./language.js";
import { choose, query } from "./server.js";

/** @type {HTMLFormElement} */
const form = find("#printing");
const fields = /** @type {Record<string, HTMLInputElement & HTMLSelectElement>} */ (
  /** @type {unknown} */ (form.elements)
);
const OWN = "own";
const BY_HAND = ["manual_duplex", "reverse_backs"];

form.onsubmit = (event) => event.preventDefault();
form.onchange = (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  showRelevant();
  if (target === fields.paper && target.value === OWN) {
    fields.own_paper.focus();
    if (fields.own_paper.value) choose(changesOf(target));
  } else choose(changesOf(target));
};

/** @param {HTMLInputElement} field @returns {Record<string, string>} */
function changesOf({ name, type, value, checked }) {
  if (name === "paper" || name === "own_paper")
    return { paper: (fields.paper.value === OWN ? fields.own_paper : fields.paper).value };
  if (name === "right" || name === "down")
    return { back_offset: `${fields.right.value.trim() || 0};${fields.down.value.trim() || 0}` };
  if (BY_HAND.includes(name))
    return Object.fromEntries(BY_HAND.map((each) => [each, fields[each].checked ? "yes" : "no"]));
  if (name === "box" && !checked) return { box: "", sleeved: "", card_thickness: "" };
  return { [name]: type === "checkbox" ? (checked ? "yes" : "") : value };
}

/** @param {PagesState} state */
export function showPrinting(state) {
  const { options } = state;
  fields.draft.checked = query.has("draft");
  find("#draft").hidden = !state.forgivable;
  if (options) fill(options);
  else if (!fields.paper.length)
    fill({ papers: ["a4"], paper: "a4", back_offset: [0, 0], ...Object.fromEntries(query) });
  showRelevant();
  const what = state.ok && say("pieces", state.counts);
  const headline =
    state.ok && say(options.layout === "single" ? "onPages" : "onSheets", what, state.sheets, options.paper_name);
  setText(find(".headline", form), headline || "");
  setText(find(".advice", form), state.ok ? advice(options, state.two_sided) : "");
  showSavedPrinter(options?.saved ?? [], state.diagnostics);
}

/** @param {string[]} saved @param {Fault[]} faults */
function showSavedPrinter(saved, faults) {
  const box = fields.no_saved_printer;
  box.checked = query.has(box.name);
  find(`label:has([name=${box.name}])`).hidden = !(
    box.checked ||
    saved.length ||
    faults.some((fault) => fault.code === "saved-printer")
  );
  setText(find(".saved", form), saved.length ? say("savedPrinter", saved.join(" ")) : "");
}

/** @param {PrintOptions} options */
function fill(options) {
  const named = options.papers.includes(query.get("paper") ?? options.paper);
  const papers = options.papers.map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  setOptions(fields.paper, [...papers, [OWN, say("ownPaper")]], named ? options.paper : OWN);
  const [right, down] = query.get("back_offset")?.split(";") ?? options.back_offset;
  /** @type {Record<string, unknown>} */
  const values = {
    ...options,
    right: blankIfZero(right),
    down: blankIfZero(down),
    ...(named ? {} : { own_paper: query.get("paper") ?? options.paper }),
  };
  for (const field of /** @type {HTMLInputElement[]} */ ([...form.elements])) {
    if (!(field.name in values) || field === fields.paper) continue;
    if (field.type === "checkbox") field.checked = values[field.name] === true || values[field.name] === "yes";
    else if (field !== document.activeElement) field.value = String(values[field.name] ?? "");
  }
}

/** An empty field shows a grey 0, which is not in the way of what is typed. @param {string | number} length */
const blankIfZero = (length) => (Number(length) === 0 ? "" : length);

function showRelevant() {
  find("label:has([name=own_paper])").hidden = fields.paper.value !== OWN;
  /** @type {Record<string, boolean>} */
  const relevant = { box: fields.box.checked, duplex: fields.layout.value === "duplex" };
  for (const part of findAll("[data-for]", form)) part.hidden = !relevant[part.dataset.for ?? ""];
}

/** @param {PrintOptions} options @param {boolean} twoSided */
export function advice(options, twoSided) {
  if (twoSided) return say(BY_HAND.some((each) => options[each]) ? "printTwice" : "printBoth", options.flip);
  return say({ single: "printShop", gutterfold: "printFolded" }[String(options.layout)] ?? "printOne");
}
