// The pages of the Print and Rulebook views, and the buttons that download them.

import { find, keep, make, setText } from "./dom.js";
import { MEDIUM, makeFace, paint, SMALL } from "./face.js";
import { fillTray } from "./faults.js";
import { say } from "./language.js";
import { download, Refusal } from "./server.js";
import { offerZoom, zoomOn } from "./zoom.js";

const SHEETS = /^cards(?:-(?!(?:fronts|backs)\.pdf)([^-]+))?(-fronts|-backs)?\.pdf$/; // gives the stock and the side
/** @param {string} name */
const stockOf = (name) => name.match(SHEETS)?.[1] ?? "";

/** @param {string} view */
export function awaitPages(view) {
  const pages = find(`#${view} .pages`);
  pages.ariaBusy = "true";
  pages.dataset.empty = say("waiting");
}

/** @param {string} view @param {PagesState} state */
export function showPages(view, state) {
  const pages = find(`#${view} .pages`);
  const files = Object.entries(state.files)
    .filter(([name]) => !name.match(SHEETS)?.[2]) // the fronts and the backs repeat other pages
    .map(([name, faces]) => ({
      name,
      items: faces.map((front, n) => ({ key: `${name}:${n}`, name: pageName(name, n, state), front })),
    }));
  pages.ariaBusy = "false";
  pages.dataset.empty = say("nothingYet");
  pages.classList.toggle("kept", state.kept);
  keep(
    pages,
    files,
    ({ name }) => name,
    makeFile,
    (element, { name, items }) => {
      setText(find("h2", element), name === "box.pdf" ? say("boxHeading") : stockOf(name));
      find("h2", element).hidden = name !== "box.pdf" && !stockOf(name);
      keep(
        find("ul", element),
        items,
        (item) => item.key,
        (item) => makeTile(view, item),
        (tile, item) => {
          paint(find(".face", tile), item.front, view === "rulebook" || devicePixelRatio > 1.5 ? MEDIUM : SMALL);
          setText(find(".name", tile), item.name);
        },
      );
    },
  );
  offerZoom(
    view,
    files.flatMap(({ items }) => items),
  );
  const book = state.files["rulebook.pdf"];
  if (view === "rulebook") setText(find("#rulebook .headline"), book ? say("pageCount", book.length) : "");
  showDownloads(view, book ? ["rulebook.pdf", "rulebook-booklet.pdf"] : Object.keys(state.files), state);
}

/** @param {string} file @param {number} n @param {PagesState} state */
function pageName(file, n, state) {
  return state.two_sided_files.includes(file) ? say("sheet", Math.floor(n / 2) + 1, n % 2) : say("page", n + 1);
}

const makeFile = () => make("section", {}, make("h2"), make("ul", { className: "spread" }));

/** @param {string} view @param {{key: string}} page */
function makeTile(view, { key }) {
  const button = make(
    "button",
    { onclick: () => zoomOn(view, key) },
    makeFace("page"),
    make("span", { className: "name" }),
  );
  return make("li", { className: "tile" }, button);
}

/** @param {string} view @param {string[]} names @param {PagesState} state */
function showDownloads(view, names, state) {
  keep(
    find(`#${view} .downloads`),
    names,
    (name) => name,
    () => make("button", { type: "button" }),
    (button, name, place) => {
      const stock = stockOf(name);
      setText(button, stock ? `${say(name.replace(`-${stock}`, ""))} · ${stock}` : say(name));
      button.classList.toggle("primary", place === 0);
      button.disabled = !state.ok;
      button.onclick = () =>
        download(button, `pdf/${name}`).then(
          () => fillTray(state.diagnostics),
          (error) => fillTray(error.diagnostics ?? new Refusal().diagnostics, "notDownloaded"),
        );
    },
  );
}
