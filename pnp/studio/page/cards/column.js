// The dialog of one column: its name, what it is for, and copying or deleting it.

import { make, setText } from "../../../preview/page/dom.js";
import { listFaults } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { showingFaults } from "../refusals.js";
import { focusCell } from "./cell.js";
import { EDGE, marksIn } from "./faults.js";
import { at, change, select, sheet } from "./model.js";

const JOBS = ["name", "text", "copies", "art", "cost", "type", "flavour", "power", "attack", "defence", "health"];

/** Null for a new column. @type {number | null} */
let column = null;

const heading = make("h2", { id: "column-heading" });
const title = make("input", { autocomplete: "off" });
const faults = make("ul", { className: "faults", role: "alert" });
const choices = [...JOBS, "back_text", "field", "note"].map((value) =>
  make("input", { type: "radio", name: "purpose", value }),
);
const purposes = make("fieldset");
const copyOrDelete = make("span", { className: "tools" });
const form = make("form", { className: "panel" });
const dialog = document.body.appendChild(make("dialog", { id: "column", onclose: focusCell }, form));
dialog.setAttribute("aria-labelledby", heading.id);

/** @param {string} key @param {() => unknown} onclick */
const button = (key, onclick) => saying(make("button", { type: "button", onclick }), key);

purposes.append(
  saying(make("legend"), "purpose"),
  ...choices.map((choice) => make("label", { className: "tick" }, choice, saying(make("span"), `for_${choice.value}`))),
);
copyOrDelete.append(
  button("copyColumn", () => closeAfter(change("add_column", { column }, ({ title }) => goToColumn(title)))),
  button("deleteColumn", () => closeAfter(change("remove_column", { column }))),
);
form.append(
  heading,
  make("label", {}, saying(make("span"), "columnName"), title),
  purposes,
  faults,
  make(
    "div",
    { className: "tools" },
    copyOrDelete,
    button("cancel", () => dialog.close()),
    saying(make("button", { className: "primary" }), "saveColumn"),
  ),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  closeAfter(save());
});
// A new column is named after its purpose, until it has a name of its own.
purposes.onchange = () => {
  const purpose = chosen();
  const isOwn = title.value && !choices.some(({ value }) => say(`for_${value}`) === title.value);
  if (column === null && !isOwn && JOBS.includes(purpose)) title.value = say(`for_${purpose}`);
};

const chosen = () => choices.find((choice) => choice.checked)?.value ?? "";

export const newColumn = () => openColumn(null);

/** @param {number | null} place */
export function openColumn(place) {
  const old = place === null ? undefined : sheet().columns[place];
  column = place;
  setText(heading, say(old ? "thisColumn" : "addColumn"));
  title.value = old?.title ?? "";
  for (const choice of choices) choice.checked = choice.value === old?.purpose;
  purposes.hidden = Boolean(old) && !chosen(); // one of pnp's own, such as `id`
  copyOrDelete.hidden = !old;
  const marks = marksIn(sheet()).filter((mark) => mark.row === EDGE && mark.column === place);
  listFaults(
    faults,
    marks.map(({ fault }) => fault),
  );
  dialog.showModal();
  title.select();
}

function save() {
  const given = { column, title: title.value, purpose: chosen() };
  return change(column === null ? "add_column" : "change_column", given, ({ title }) => goToColumn(title));
}

/** @param {string} name */
function goToColumn(name) {
  const place = sheet().columns.findIndex((each) => each.title === name);
  select(at.row, place < 0 ? at.column : place);
}

/** @param {Promise<unknown>} work */
async function closeAfter(work) {
  if (await showingFaults(faults, work)) dialog.close();
}
