// The buttons that put something new on the card.

import { make } from "../../../preview/page/dom.js";
import { on, tell } from "../../../preview/page/events.js";
import { say, saying } from "../../../preview/page/language.js";
import { current } from "../deck.js";
import { pick, storePhoto } from "../photos/index.js";
import { symbol } from "../symbols.js";
import { chooseFile, PICTURES } from "./content.js";
import { columnName, columnOf, columnsFor, plainName } from "./names.js";
import { stage } from "./stage.js";
import { edit, state } from "./state.js";
import { SYMBOLS } from "./tree.js";

/** @type {Record<string, string>} */
const SHAPES = {
  rect: "M3 5h18v14H3z",
  ellipse: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
  diamond: "M12 2l10 10-10 10L2 12z",
  hexagon: "M12 2l9 5v10l-9 5-9-5V7z",
  shield: "M4 3h16v9q0 7-8 10-8-3-8-10z",
  ribbon: "M1 7h22l-3 5 3 5H1l3-5z",
  arch: "M4 21V11q0-6 8-9 8 3 8 9v10z",
};

const menu = make("div", { id: "design-menu", popover: "auto" });

/** @param {string} kind @param {string} content */
async function add(kind, content) {
  await edit("add", { kind, content });
  stage.focus();
}

/** @param {string} words @param {() => unknown} use @param {string} [path] */
function item(words, use, path) {
  const onclick = () => {
    menu.hidePopover();
    use();
  };
  return make("button", { onclick }, path && symbol(path), words);
}

/** @param {string} kind */
const columns = (kind) =>
  columnsFor(kind).map((each) => item(say("designColumn", columnName(each)), () => add(kind, each.expression)));

/** @type {Record<string, (button: HTMLElement) => HTMLElement[]>} */
const MENUS = {
  text: () => [
    item(say("designFixed"), () => add("text", say("designNewText")).then(() => tell("opened", null))),
    ...columns("text"),
  ],
  picture: (button) => [
    item(say("designChooseFile"), () => chooseFile(PICTURES, async (file) => add("picture", await storePhoto(file)))),
    item(say("designEmoji"), async () => {
      const chosen = await pick(button);
      if (chosen) await (chosen.startsWith("{") ? add("icon", chosen.slice(1, -1)) : add("picture", chosen));
    }),
    ...columns("picture"),
  ],
  shape: () => Object.entries(SHAPES).map(([name, path]) => item(plainName(name), () => add("shape", name), path)),
};

// A dropped picture is this card's own if the design prints a column of pictures. Else it goes on every card.
const hasArt = () => state.view?.elements.some((part) => part.kind === "picture" && columnOf(part));
stage.addEventListener("dragover", (event) => {
  if (hasArt()) stage.dataset.index = String(current);
  else if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
stage.addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || hasArt()) return;
  event.preventDefault();
  await add("picture", await storePhoto(file));
});

export function makeAdders() {
  const buttons = Object.entries(MENUS).map(([kind, items]) => {
    const button = make(
      "button",
      { ariaHasPopup: "true" },
      symbol(SYMBOLS[kind]),
      saying(make("span"), `designAdd_${kind}`),
    );
    button.onclick = () => {
      const { left, bottom } = button.getBoundingClientRect();
      Object.assign(menu.style, { left: `${left}px`, top: `${bottom + 4}px` });
      menu.replaceChildren(...items(button));
      button.after(menu);
      menu.showPopover();
      menu.querySelector("button")?.focus();
    };
    return button;
  });
  on("design", () => {
    for (const button of buttons) button.disabled = !state.view?.elements.length;
  });
  return make("div", { className: "adders" }, ...buttons);
}
