// Starting a deck in one of the gallery's designs.

import { make } from "../../../preview/page/dom.js";
import { say, saying } from "../../../preview/page/language.js";
import { act } from "../actions.js";
import { ask } from "./dialog.js";
import { folderLine } from "./folders.js";
import { makeHand, showHand } from "./hand.js";

/** @param {Design} design @param {Offers} offers */
export function askForDeck(design, offers) {
  const look = { design: design.id, theme: design.theme };
  const hand = makeHand();
  const name = make("input", { value: say("myDeck"), autocomplete: "off", autofocus: true, maxLength: 80 });
  const themes = offers.themes.map((theme) => {
    const choice = make("input", { type: "radio", name: "theme", checked: theme === look.theme });
    choice.onchange = () => showHand(hand, Object.assign(look, { theme }), true);
    return make("label", {}, choice, make("span", {}, say("designWord", theme) || theme));
  });
  const create = saying(make("button", { className: "primary" }), "createDeck");
  const content = [
    make("div", { className: "sample" }, hand),
    make("label", {}, saying(make("span"), "deckName"), name),
    make("fieldset", { className: "chips" }, saying(make("legend"), "deckColours"), ...themes),
    folderLine(offers),
  ];
  const { answer } = ask(say("designName", design.id), content, [create]);
  create.onclick = () => answer(() => act("home/new", { ...look, name: name.value }));
  name.select();
  showHand(hand, look, true);
}
