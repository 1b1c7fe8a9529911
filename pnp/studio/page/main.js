// Adds the studio to the preview's page. Each folder here is one part, with its own words and style.

import { find, make } from "../../preview/page/dom.js";
import { addWords } from "../../preview/page/language.js";
import { query } from "../../preview/page/server.js";
import "./notices.js";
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

// The parts are loaded only now, when their words have come.

export async function showHome() {
  showToolbar(false);
  (await import("./home/index.js")).start(find("main").appendChild(make("section", { id: "studio-home" })));
}

/** @param {Start} start */
export async function showGame(start) {
  showToolbar(true);
  (await import("./game.js")).showGame(start);
}
