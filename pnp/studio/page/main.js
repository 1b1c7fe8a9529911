// Adds the studio to the preview's page. Each folder here is one part, with its own words and style.

import { find, make } from "../../preview/page/dom.js";
import { on } from "../../preview/page/events.js";
import { addWords, saying } from "../../preview/page/language.js";
import { choose, query } from "../../preview/page/server.js";
import "./actions.js";
import * as cards from "./cards/index.js";
import * as design from "./design/index.js";
import * as extension from "./extension/index.js";
import * as home from "./home/index.js";
import { showNoteFromHome } from "./notices.js";
import * as playtest from "./playtest/index.js";
import { showToolbar } from "./toolbar.js";

const PARTS = [".", "cards", "design", "extension", "home", "photos", "playtest", "sharing"];
const folders = PARTS.map((part) => new URL(`${part}/`, import.meta.url).href);

addWords(folders);
await Promise.all(
  folders.map(
    (folder) =>
      new Promise((onload) => {
        document.head.append(make("link", { rel: "stylesheet", href: `${folder}style.css`, onload }));
      }),
  ),
);
document.body.classList.add("studio");

/** @param {Start} start */
export function isHome({ game }) {
  if (!query.has("game") && query.get("view") !== "home" && game) query.set("game", game);
  if (!query.has("game")) query.set("view", "home");
  history.replaceState(null, "", `?${query}`);
  return !query.has("game");
}

export function showHome() {
  showToolbar(false);
  home.start(find("main").appendChild(make("section", { id: "studio-home" })));
}

/** @param {Start} start */
export function showGame(start) {
  showToolbar(true);
  queueMicrotask(showNoteFromHome); // after the first view is shown
  find("[data-view=new]").remove();
  cards.start(find("#cards"));
  extension.start(addView("extension", "cards"));
  design.start(addView("design", "cards"));
  playtest.start(addView("playtest", "rulebook"));
  // An edit may make an extension or a game file, which is then the game.
  on("answer", ({ game }) => {
    if (!game || game === query.get("game")) return;
    const sameOptions = query.has("same_options") || query.get("game") === start.game;
    choose({ game, same_options: sameOptions ? "yes" : "" });
  });
}

/** @param {string} name @param {string} after */
function addView(name, after) {
  const button = saying(make("button"), name);
  button.dataset.view = name;
  find(`[data-view=${after}]`).after(button);
  return find("main").appendChild(make("section", { id: name, hidden: true }));
}
