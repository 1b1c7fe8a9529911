// The page's own words, from the files `words-<language>.js`.

import { findAll, setText } from "./dom.js";
import { tell } from "./events.js";

const folders = [import.meta.url];

/** @type {Words} */
let words = {};

/** @param {string} key @param {...unknown} details */
export function say(key, ...details) {
  const phrase = words[key];
  return typeof phrase === "function" ? phrase(...details) : phrase;
}

/** Before `speak`: also takes the words in these folders. @param {string[]} addresses */
export function addWords(addresses) {
  folders.push(...addresses);
}

/** @param {string} lang */
export async function speak(lang) {
  const load = (/** @type {string} */ each) =>
    Promise.all(folders.map(async (folder) => (await import(new URL(`words-${each}.js`, folder).href)).default));
  const [english, own] = await Promise.all([load("en"), load(lang).catch(() => [])]);
  words = Object.assign({}, ...english, ...own);
  document.documentElement.lang = own.length ? lang : "en";
  for (const element of findAll("[data-say]")) saying(element, element.dataset.say ?? "");
  for (const element of findAll("[data-label]")) labelled(element, element.dataset.label ?? "");
  tell("spoken", lang);
}

/**
 * Gives the element those words, now and in any language that is chosen later.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} key
 */
export function saying(element, key) {
  element.dataset.say = key;
  setText(element, say(key));
  return element;
}

/**
 * The same for the name of a control that shows no words.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} key
 */
export function labelled(element, key) {
  element.dataset.label = key;
  element.ariaLabel = element.title = say(key);
  if (element instanceof HTMLInputElement) element.placeholder = element.title;
  return element;
}
