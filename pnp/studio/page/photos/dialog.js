// Choosing a card's picture, and cropping it.

import { make, setText } from "../../../preview/page/dom.js";
import { listFaults } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { goTo } from "../deck.js";
import { faultsIn } from "../refusals.js";
import { controls, cropper, saveCrop, showCard } from "./cropper.js";
import { pick } from "./picker.js";
import { upload } from "./upload.js";

// Without HEIC in the list, an iPhone hands its photos over as JPEG.
const chooser = make("input", { type: "file", accept: "image/jpeg,image/png,image/webp,image/svg+xml", hidden: true });
const title = make("h2", { id: "photo-title" });
const fields = make("div", { className: "tools" });
const faults = make("ul", { className: "faults", role: "alert" });
const choose = saying(make("button", { onclick: () => chooser.click() }), "photoChoose");
const emoji = saying(make("button", { onclick: pickEmoji }), "photoEmoji");
const remove = saying(make("button", { onclick: () => putEmoji("") }), "remove");
const done = saying(make("button", { className: "primary", onclick: () => dialog.close() }), "done");
const sources = make(
  "div",
  { id: "photo-sources" },
  make("div", { className: "tools" }, choose, emoji, remove, chooser),
  saying(make("p", { className: "advice" }), "photoDrop"),
);
const side = make("div", { id: "photo-side" }, title, fields, faults, controls, sources, done);
const dialog = document.body.appendChild(make("dialog", { id: "photo", onclose: saveCrop }, cropper, side));
dialog.setAttribute("aria-labelledby", title.id);

let of = { index: 0, field: "" };

export const isOpen = () => dialog.open;

chooser.onchange = () => {
  if (chooser.files?.[0]) takePhoto(chooser.files[0]);
  chooser.value = "";
};

/** @param {number} index @param {string} [field] Its main picture's by default. @param {File} [file] */
export async function editPhoto(index, field = "", file = undefined) {
  of = { index, field };
  goTo(index);
  setText(title, say("photoTitle", ""));
  cropper.classList.add("empty");
  controls.hidden = sources.hidden = fields.hidden = true;
  dialog.showModal();
  await (file ? takePhoto(file) : change(async () => {}));
}

/** @param {File} file */
export const takePhoto = (file) => change(async () => act("photos/put", { ...of, ...(await upload(file)) }));

/** @param {string} chosen */
const putEmoji = (chosen) => change(() => act("photos/put_emoji", { ...of, emoji: chosen }));

async function pickEmoji() {
  const chosen = await pick(emoji, { icons: false });
  if (chosen) await putEmoji(chosen);
}

/** Shows the card afterwards, even if the edit is refused. @param {() => Promise<unknown>} edit */
async function change(edit) {
  listFaults(faults, []);
  cropper.ariaBusy = "true";
  await saveCrop();
  await edit().catch(showRefusal);
  await show().catch(showRefusal);
  cropper.ariaBusy = "false";
}

/** @param {Error} error */
function showRefusal(error) {
  listFaults(faults, faultsIn(error));
}

async function show() {
  const shown = await act("photos/show", of);
  of.field = shown.field;
  const { index, field } = of;
  setText(title, say("photoTitle", shown.name));
  fields.replaceChildren(...Object.entries(shown.fields).map(fieldButton));
  fields.hidden = fields.children.length < 2;
  remove.hidden = !shown.is_own;
  sources.hidden = false;
  cropper.classList.remove("empty");
  await showCard(shown.front, shown.crop, ([across, down, zoom]) =>
    act("photos/crop", { index, field, across, down, zoom }, { group: `crop ${index} ${field}` }).catch(showRefusal),
  );
  if (!shown.crop) choose.focus();
}

/** @param {[string, string]} entry */
function fieldButton([field, label]) {
  const onclick = () => change(async () => Object.assign(of, { field }));
  return make(
    "button",
    { onclick, ariaPressed: String(field === of.field) },
    field === "art" ? say("photoMain") : label,
  );
}
