// The home page: the user's own games, a place to drop files, the gallery and the built-in games.

import { find, make } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { labelled, say, saying } from "../../../preview/page/language.js";
import { query } from "../../../preview/page/server.js";
import { act } from "../actions.js";
import { dropZone } from "./drop.js";
import { folderLine, openFromDisk } from "./folders.js";
import { makeHand, showHand } from "./hand.js";
import { askForDeck } from "./newdeck.js";

const MOST_RECENT = 8;

/** @param {HTMLElement} section */
export async function start(section) {
  find("#toolbar").before(otherLanguage());
  on("answer", ({ game }) => game && location.assign(addressOf(game)));
  /** @type {Offers} */
  const offers = await act("home/offers");
  const open = saying(make("button", { onclick: openFromDisk }), "openGame");
  const fromFiles = make("section", {}, saying(make("h2"), "fromFiles"), dropZone(open));
  section.append(
    offers.recent.length ? offerList("yourGames", offers.recent.slice(0, MOST_RECENT).map(recentTile)) : "",
    make("div", { className: "two" }, offerList("builtIn", offers.built_in.map(builtInTile), "built-in"), fromFiles),
    offerList(
      "startDeck",
      offers.designs.map((design) => designTile(design, offers)),
    ),
    folderLine(offers),
  );
}

/** With no `lang`, the page follows the browser and the cards follow their game. @param {string} game */
function addressOf(game, lang = query.get("lang")) {
  return `?${new URLSearchParams(lang ? { game, lang } : { game })}`;
}

function otherLanguage() {
  const [lang, name] = document.documentElement.lang === "en" ? ["zh-TW", "繁體中文"] : ["en", "English"];
  return make("a", { id: "other-language", lang, href: `?view=home&lang=${lang}` }, name);
}

/** @param {string} heading @param {HTMLElement[]} tiles */
function offerList(heading, tiles, className = "") {
  return make("section", { className }, saying(make("h2"), heading), make("ul", { className: "offers" }, ...tiles));
}

/** @param {Offers["recent"][0]} game */
function recentTile({ key, name, path }) {
  const [hand, title] = [makeHand(), make("b", {}, name)];
  const link = make(
    "a",
    { href: `?game=${key}`, title: path },
    hand,
    title,
    make("small", {}, path.split(/[\\/]/).slice(-2).join("/")),
  );
  const forget = labelled(make("button", { className: "forget" }, "×"), "forgetGame");
  const tile = make("li", {}, link, forget);
  forget.onclick = async () => {
    await act("home/forget", { game: key });
    const neighbour = tile.nextElementSibling ?? tile.previousElementSibling;
    tile.remove();
    (neighbour ? find("a", neighbour) : find(".built-in a")).focus();
  };
  showHand(hand, { game: key }).then((read) => read && title.replaceChildren(read));
  return tile;
}

/** @param {Design} design @param {Offers} offers */
function designTile(design, offers) {
  const hand = makeHand();
  showHand(hand, { design: design.id, theme: design.theme });
  const words = [make("b", {}, say("designName", design.id)), make("small", {}, say("designAbout", design.id))];
  return make("li", {}, make("button", { onclick: () => askForDeck(design, offers) }, hand, ...words));
}

/** @param {Offers["built_in"][0]} game */
function builtInTile({ id, name }) {
  const hand = makeHand();
  showHand(hand, { game: id });
  return make("li", {}, make("a", { href: addressOf(id, document.documentElement.lang) }, hand, make("b", {}, name)));
}
