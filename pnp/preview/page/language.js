// The page's own words, from the file `words-<language>.js`.

import { findAll, setText } from "./dom.js";
import english from "./words-en.js";

let words = english;

export function say(key, ...details) {
  return typeof words[key] === "function" ? words[key](...details) : words[key];
}

export async function speak(lang) {
  const own = await import(`./words-${lang}.js`).catch(() => null);
  words = { ...english, ...own?.default };
  document.documentElement.lang = own ? lang : "en";
  for (const element of findAll("[data-say]")) setText(element, say(element.dataset.say));
  for (const element of findAll("[data-label]")) {
    element.ariaLabel = element.title = say(element.dataset.label);
    if (element.matches("input")) element.placeholder = element.title;
  }
}
