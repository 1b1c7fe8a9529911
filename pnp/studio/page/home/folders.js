// Choosing a folder or a game on the disk.

import { findAll, make, setText } from "../../../preview/page/dom.js";
import { say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { showingFaults } from "../refusals.js";
import { symbol } from "../symbols.js";
import { ask } from "./dialog.js";

const FOLDER = "M3 6h6l2 2.5h10V19H3z";
const GAME = "M9 3h10v15H9zM6 6.5 3.5 7.2 7 21l7-1.5";
const FILE = "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14";

export const openFromDisk = () => browse("openGame", "openThisFolder", "home/open");

/** Says where new games are saved, and lets that be changed. @param {Offers} offers */
export function folderLine(offers) {
  const change = saying(make("button", { type: "button", className: "link" }), "changeFolder");
  change.onclick = async () => {
    offers.folder = await browse("newGamesFolder", "useThisFolder", "home/choose_folder");
    for (const each of findAll(".saved-in code")) setText(each, offers.folder);
  };
  return make(
    "p",
    { className: "saved-in advice" },
    saying(make("span"), "savedIn"),
    " ",
    make("code", {}, offers.folder),
    " ",
    change,
  );
}

/**
 * Gives the path, once the action has taken it.
 * @param {string} title @param {string} takeWords @param {string} action
 * @returns {Promise<string>}
 */
function browse(title, takeWords, action) {
  const above = make("p", { className: "above" });
  const list = make("ul", { className: "folders", tabIndex: -1 });
  const take = saying(make("button", { className: "primary" }), takeWords);
  const { dialog, faults, answer } = ask(say(title), [above, list], [take]);
  const opening = action === "home/open";
  return new Promise((resolve) => {
    const choose = async (/** @type {string} */ path) => {
      if (!(await answer(() => act(action, { path })))) return;
      dialog.close();
      resolve(path);
    };
    const button = (/** @type {FolderEntry} */ { name, path }, /** @type {typeof choose} */ onclick, drawing = "") =>
      make("button", { type: "button", onclick: () => onclick(path) }, drawing && symbol(drawing), name);
    const show = async (/** @type {string} */ path) => {
      /** @type {Record<string, FolderEntry[]>} */
      const found = await act("home/folder", { path });
      const entries = [
        ...found.folders.map((each) =>
          opening && each.is_game ? button(each, choose, GAME) : button(each, enter, FOLDER),
        ),
        ...(opening ? found.files.map((each) => button(each, choose, FILE)) : []),
      ];
      above.replaceChildren(...found.above.map((each) => button(each, enter)));
      list.replaceChildren(...entries.map((each) => make("li", {}, each)));
      list.focus();
      take.onclick = () => choose(found.above.at(-1)?.path ?? "");
    };
    const enter = async (/** @type {string} */ path) => void (await showingFaults(faults, show(path)));
    enter("");
  });
}
