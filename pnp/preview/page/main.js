// Starts the page, and hands each event from pnp to the view that shows it.

import { goToCard, showCards, showFronts, turnCards } from "./cards.js";
import { find, findAll, isTyping, plainKey, setText } from "./dom.js";
import { on, tell } from "./events.js";
import { switchGuides } from "./face.js";
import { fillTray } from "./faults.js";
import { showHeader } from "./header.js";
import { showHome } from "./home.js";
import { say, speak } from "./language.js";
import { offerModels, showForm, startLike } from "./newcard.js";
import { awaitPages, showPages } from "./pages.js";
import { showPrinting } from "./printing.js";
import { choose, get, listen, query } from "./server.js";
import { hasPages, showView, view } from "./views.js";
import { onNewLike } from "./zoom.js";

/** @type {CardsState} */
let cardsState;
/** @type {Fault[]} */
let rulebookFaults = [];
let askedLang = query.get("lang");
let offline = false;

/** @param {string} id */
function showCard(id) {
  choose({ view: "cards" });
  goToCard(id);
}

/** @param {CardsState} state */
function onCards(state) {
  const { game } = state;
  cardsState = state;
  if (game) showHeader(game);
  showCards(state);
  if (!addOn) offerModels(state);
  if (view === "new") showForm();
  if (view === "rulebook" && game && !game.rulebook) choose({ view: "cards" });
  showTray();
}

/** @param {Fault[]} faults */
function onRulebook(faults) {
  rulebookFaults = faults;
  showTray();
}

function showTray() {
  const faults = [...cardsState.diagnostics, ...(view === "cards" ? rulebookFaults : [])];
  if (!hasPages()) fillTray(faults, cardsState.cards.some((card) => card.kept) ? "keptUntil" : "", showCard);
}

async function onChosen() {
  showView();
  if (hasPages()) awaitPages(view);
  if (askedLang !== query.get("lang")) {
    askedLang = query.get("lang");
    await get("start").then(useLanguage, () => {}); // the stream reports a server that is gone
  }
  tell("chosen", null);
}

/** @param {Start} start */
async function useLanguage({ lang }) {
  await speak(lang);
  const home = new URLSearchParams(addOn ? { view: "home" } : {});
  if (askedLang) home.set("lang", askedLang);
  /** @type {HTMLAnchorElement} */ (find("#home-link")).search = String(home);
}

/** @param {boolean} is */
async function onConnected(is) {
  const returned = is && offline;
  offline = !is;
  setText(find("#offline"), say("offline", start.command));
  find("#offline").hidden = is;
  if (!returned) return;
  // Another command may serve another game, for which this page's choices mean nothing.
  const now = await get("start");
  if (now.command !== start.command && !(addOn && now.add_on)) location.assign("/");
}

/** @param {PagesState} state */
function onPages(state) {
  showPages(view, state);
  if (view === "print") showPrinting(state);
  fillTray(state.diagnostics, state.kept ? "keptUntil" : "", showCard);
}

function toggleGuides() {
  switchGuides();
  showCards();
  if (view === "new") showForm();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = isTyping() || event.defaultPrevented || view !== "cards" ? "" : plainKey(event);
  if (key === "g") toggleGuides();
  if (find("dialog[open]")) return;
  if (key === "t") turnCards();
  if (key === "/") {
    event.preventDefault();
    find("#search").focus();
  }
}

/** @type {Start} */
const start = await get("start");
/** @type {typeof import("../../studio/page/main.js") | null} */
const addOn = start.add_on ? await import(start.add_on) : null;
await useLanguage(start);
if (addOn?.isHome(start)) {
  addOn.showHome();
} else if (start.games && !query.has("game")) {
  showHome(start);
} else {
  switchGuides(false);
  for (const button of findAll(".guides-switch")) button.onclick = toggleGuides;
  document.addEventListener("keydown", onKey);
  onNewLike((/** @type {string} */ key) => {
    choose({ view: "new" });
    startLike(key);
  });
  on("connected", onConnected);
  on("fronts", showFronts);
  on("cards", onCards);
  on("pages", onPages);
  on("rulebook", onRulebook);
  on("trouble", (faults) => fillTray(faults));
  await addOn?.showGame(start);
  showView();
  if (hasPages()) awaitPages(view);
  showCards();
  listen(onChosen);
}
