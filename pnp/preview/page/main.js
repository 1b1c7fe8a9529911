// Starts the page, and hands each event from pnp to the view that shows it.

import { goToCard, showCards, showFronts, turnCards } from "./cards.js";
import { find, findAll, isTyping, plainKey, setText } from "./dom.js";
import { switchGuides } from "./face.js";
import { fillTray } from "./faults.js";
import { showHeader } from "./header.js";
import { showHome } from "./home.js";
import { offerModels, showForm, startLike } from "./newcard.js";
import { awaitPages, showPages } from "./pages.js";
import { showPrinting } from "./printing.js";
import { choose, get, listen, query } from "./server.js";
import { say, speak } from "./language.js";
import { onNewLike } from "./zoom.js";

const VIEWS = ["cards", "print", "rulebook", "new"];
const scrolled = {}; // where each view was left

let view = null;
let cardsState = null;
let rulebookFaults = [];
let askedLang = query.get("lang");
let offline = false;

const hasPages = () => view === "print" || view === "rulebook";

function showView() {
  const next = VIEWS.includes(query.get("view")) ? query.get("view") : "cards";
  if (next !== view) {
    scrolled[view] = scrollY;
    view = next;
    for (const name of VIEWS) {
      find(`#${name}`).hidden = name !== view;
      find(`[data-view=${name}]`).ariaCurrent = name === view ? "page" : null;
    }
    scrollTo(0, scrolled[view] ?? 0);
  }
  if (hasPages()) awaitPages(view);
}

function showCard(id) {
  choose({ view: "cards" });
  goToCard(id);
}

function onCards(state) {
  const { game } = state;
  cardsState = state;
  if (game) showHeader(game);
  showCards(state);
  offerModels(state);
  if (view === "new") showForm();
  if (view === "rulebook" && game && !game.rulebook) choose({ view: "cards" });
  showTray();
}

function onRulebook(faults) {
  rulebookFaults = faults;
  showTray();
}

function showTray() {
  const faults = [...cardsState.diagnostics, ...(view === "cards" ? rulebookFaults : [])];
  if (!hasPages()) fillTray(faults, cardsState.cards.some((card) => card.kept) && "keptUntil", showCard);
}

async function onChosen() {
  showView();
  if (askedLang === query.get("lang")) return;
  askedLang = query.get("lang");
  await get("start").then(useLanguage, () => {}); // the stream reports a server that is gone
}

async function useLanguage({ lang }) {
  await speak(lang);
  find("#home-link").search = query.has("lang") ? new URLSearchParams({ lang: query.get("lang") }) : "";
}

async function onConnected(is) {
  const returned = is && offline;
  offline = !is;
  setText(find("#offline"), say("offline", start.command));
  find("#offline").hidden = is;
  // Another command may serve another game, for which this page's choices mean nothing.
  if (returned && (await get("start")).command !== start.command) location.assign("/");
}

function onPages(state) {
  showPages(view, state);
  if (view === "print") showPrinting(state);
  fillTray(state.diagnostics, state.kept && "keptUntil", showCard);
}

function toggleGuides() {
  switchGuides();
  showCards();
  if (view === "new") showForm();
}

function onKey(event) {
  const key = isTyping(event) || view !== "cards" ? "" : plainKey(event);
  if (key === "g") toggleGuides();
  if (find("#zoom").open) return;
  if (key === "t") turnCards();
  if (key === "/") {
    event.preventDefault();
    find("#search").focus();
  }
}

const start = await get("start");
await useLanguage(start);
if (start.games && !query.has("game")) {
  showHome(start);
} else {
  switchGuides(false);
  for (const button of findAll(".guides-switch")) button.onclick = toggleGuides;
  document.addEventListener("keydown", onKey);
  onNewLike((key) => {
    choose({ view: "new" });
    startLike(key);
  });
  showView();
  showCards();
  listen({
    chosen: onChosen,
    connected: onConnected,
    fronts: showFronts,
    cards: onCards,
    pages: onPages,
    rulebook: onRulebook,
    trouble: fillTray,
  });
}
