// With no game on the command line, the built-in ones are offered, each with a hand of its cards.

import { find, make } from "./dom.js";
import { makeFace, paint, SMALL } from "./face.js";
import { query } from "./server.js";

/** @param {Start} start */
export async function showHome({ games, lang }) {
  const hands = games.map(({ id, name }) => {
    const link = new URLSearchParams({ ...Object.fromEntries(query), lang, game: id });
    const fan = make("div", { className: "fan" });
    find("#games").append(make("li", {}, make("a", { href: `?${link}` }, fan, make("h2", {}, name))));
    return { fan, link };
  });
  find("#home").hidden = false;
  for (const { fan, link } of hands) {
    /** @type {CardsState} */
    const { cards } = await (await fetch(`/api/cards?${link}`)).json();
    const alike = cards.filter((card) => card.front.width === cards[0].front.width);
    for (const share of alike.length ? [0, 1 / 5, 1 / 2] : []) {
      paint(fan.appendChild(makeFace()), alike[Math.floor(share * alike.length)].front, SMALL);
    }
  }
}
