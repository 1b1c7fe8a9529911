// Making a game from a table, pictures, a PDF, or a game's folder or ZIP.

import { make, whileBusy } from "../../../preview/page/dom.js";
import { say, saying } from "../../../preview/page/language.js";
import { Refusal } from "../../../preview/page/server.js";
import { act, asBytes, MOST_MEGABYTES } from "../actions.js";
import { showingFaults } from "../refusals.js";
import { symbol } from "../symbols.js";
import { ask } from "./dialog.js";

/** @typedef {[path: string, file: File]} Dropped */

const TRAY = "M12 3v11M7.5 9.5 12 14l4.5-4.5M4 15v5h16v-5";

/** Files can be dropped anywhere on the page. @param {HTMLElement} otherButton */
export function dropZone(otherButton) {
  const faults = make("ul", { className: "faults", role: "alert" });
  const input = make("input", { type: "file", multiple: true, hidden: true });
  const choose = saying(make("button", { className: "primary", onclick: () => input.click() }), "chooseFiles");
  const words = [saying(make("b"), "dropHere"), saying(make("p", { className: "advice" }), "dropKinds")];
  const zone = make(
    "div",
    { id: "drop" },
    symbol(TRAY),
    ...words,
    make("div", { className: "tools" }, choose, otherButton),
    input,
    faults,
  );
  const take = async (/** @type {Promise<Dropped[]> | Dropped[]} */ dropped) => {
    await whileBusy(choose, async () => {
      if (!(await showingFaults(faults, send(await dropped)))) faults.scrollIntoView({ block: "center" });
    });
    input.value = "";
  };
  input.onchange = () => take([...(input.files ?? [])].map((file) => [file.name, file]));
  document.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  document.ondragleave = () => zone.classList.remove("over");
  document.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    if (items.length) take(Promise.all(items.map(filesOf)).then((lists) => lists.flat()));
  };
  return zone;
}

/** @param {DataTransferItem} item @returns {Promise<Dropped[]>} */
async function filesOf(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry?.isDirectory ? filesIn(entry) : file ? [[file.name, file]] : [];
}

/** @param {FileSystemEntry} entry @returns {Promise<Dropped[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    return [
      [
        entry.fullPath,
        await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed)),
      ],
    ];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, failed) => reader.readEntries(done, failed)); // a hundred at a time
    if (!some.length) return found;
    for (const each of some) found.push(...(await filesIn(each)));
  }
}

/** @param {Dropped[]} dropped */
async function send(dropped) {
  if (dropped.reduce((size, [, file]) => size + file.size, 0) > MOST_MEGABYTES * 1e6) {
    throw Refusal.of("limit", say("dropTooLarge", MOST_MEGABYTES));
  }
  const files = Object.fromEntries(await Promise.all(dropped.map(async ([path, file]) => [path, await asBytes(file)])));
  if ((await act("home/drop", { files })) !== "ask") return;
  const buttons = [false, true].map((finished) => {
    const button = saying(
      make("button", { className: finished ? "" : "primary" }),
      finished ? "wholeCards" : "artForCards",
    );
    button.onclick = () => question.answer(() => act("home/drop", { files, finished }));
    return button;
  });
  const question = ask(say("whatPictures"), [saying(make("p"), "aboutPictures")], buttons);
}
