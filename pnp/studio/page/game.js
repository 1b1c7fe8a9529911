// The studio's views of a game.

import { find, make } from "../../preview/page/dom.js";
import { on } from "../../preview/page/events.js";
import { saying } from "../../preview/page/language.js";
import { choose, query } from "../../preview/page/server.js";
import * as cards from "./cards/index.js";
import * as design from "./design/index.js";
import * as extension from "./extension/index.js";
import { showNoteFromHome } from "./notices.js";
import * as playtest from "./playtest/index.js";

/** @param {Start} start */
export function showGame(start) {
  setTimeout(showNoteFromHome); // after the first view is shown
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
