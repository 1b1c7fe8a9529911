// New cards: several cards like the game's own, which are saved as one extension of it.

import { find, make, setText } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { say, saying } from "../../../preview/page/language.js";
import { choose, query } from "../../../preview/page/server.js";
import { view } from "../../../preview/page/views.js";
import { onNewLike } from "../../../preview/page/zoom.js";
import { act, follow } from "../actions.js";
import { current, deck, goTo } from "../deck.js";
import { gallery, newCards, preview, showKinds, showLarge, showNewCards, showSimilar } from "./faces.js";
import { afterChanges } from "./fields.js";
import { focusName, form, showFaults, showForm } from "./form.js";
import { printing, showPrinting } from "./printing.js";
import { trial } from "./trial.js";

const heading = make("h2");
const earlier = make("p", { id: "earlier-extensions" });
const intro = saying(make("p", { className: "advice" }), "extensionIntro");
const results = make("div", { id: "extension-results" }, trial, printing);
const editor = make("div", { id: "extension-editor", hidden: true }, form, preview, results);
const more = make("details", { id: "more-kinds" }, saying(make("summary"), "otherKinds"));

/** @type {NewCard[]} */
let cards = [];
/** @type {Kind[]} */
let kinds = [];
let kindsFor = "";

const chosen = () => cards.find((card) => card.index === current) ?? cards.at(-1);

/** @param {HTMLElement} section */
export function start(section) {
  section.append(make("div", { id: "extension-head" }, heading, intro, earlier), newCards, editor, more);
  follow(section, refresh);
  onNewLike((/** @type {string} */ key) => add(key.slice(0, key.lastIndexOf(":"))));
  on("cards", () => refreshKinds().catch(() => {})); // the tray says why a game cannot be read
  on("current", () => view === "extension" && showChosen());
  on("deck", showDeck);
  on("answer", ({ fronts }) => {
    for (const { index, front } of fronts) Object.assign(cards.find((card) => card.index === index) ?? {}, { front });
    if (fronts.length && view === "extension") showFaces();
  });
}

/** They take a while to work out, and typing does not change them. */
async function refreshKinds() {
  const wanted = ["game", "lang", "edition"].map((name) => query.get(name)).join();
  if (wanted === kindsFor && (kinds.length || view !== "extension")) return;
  const found = await act("extension/kinds");
  [kindsFor, kinds] = [wanted, found.kinds];
  find("[data-view=extension]").hidden = find("#zoom-like").hidden = !kinds.length;
  if (!kinds.length) return view === "extension" && choose({ view: "cards" });
  setText(heading, say("makeYourOwn", kinds[0].name));
  showKinds(kinds, add);
  earlier.replaceChildren(...(found.earlier.length ? [say("goOnWith"), ...found.earlier.map(linkTo)] : []));
}

/** @param {{key: string, name: string}} extension */
function linkTo({ key, name }) {
  const asked = new URLSearchParams({ ...Object.fromEntries(query), game: key });
  asked.set("view", "extension");
  return make("a", { href: `?${asked}` }, name);
}

async function refresh() {
  await refreshKinds();
  if (!kinds.length) return;
  const shown = await afterChanges(act("extension/show"));
  cards = shown.cards;
  const hadFocus = [editor, newCards].some((part) => part.contains(document.activeElement));
  editor.hidden = newCards.hidden = more.hidden = !cards.length;
  const home = cards.length ? more : more.parentElement;
  if (gallery.parentElement !== home) home?.append(gallery);
  if (hadFocus && !cards.length) find("button", gallery).focus(); // the last card was removed
  trial.hidden = !shown.refereed;
  showPrinting(shown.options);
  showChosen();
}

/** @param {string} like */
async function add(like) {
  const index = await act("extension/add", { like });
  if (view !== "extension") choose({ view: "extension" });
  more.open = false;
  await refresh();
  goTo(index);
  focusName();
}

function showChosen() {
  const card = chosen();
  if (!card) return;
  goTo(card.index);
  showForm(card);
  showFaces();
  showDeck();
}

function showFaces() {
  const card = chosen();
  if (!card) return;
  const kind = kinds.find((each) => card.similar.includes(each.like)) ?? kinds[0];
  showNewCards(cards, card, kind, add);
  showLarge(card);
}

function showDeck() {
  const card = chosen();
  if (!card || !deck || view !== "extension") return;
  showFaults(card, deck.diagnostics);
  showSimilar(card, cards, deck);
}
