// What the parts of the form share.

import { listFaults } from "../../../preview/page/faults.js";
import { faultsIn } from "../refusals.js";

/** The field that has been typed in since it got the focus. @type {EventTarget | null} */
let typedIn = null;
/** The last change to each field, until the form has values that were read after it. @type {Map<unknown, Event>} */
const changes = new Map();
addEventListener("input", (event) => {
  typedIn = event.target;
  changes.set(event.target, event);
});
addEventListener("focusout", () => {
  typedIn = null;
});

/** @param {Element} input */
export const isTypedIn = (input) => input === typedIn || changes.has(input);

export const forgetChanges = () => changes.clear();

/**
 * Waits for the form's values. They replace only what was typed before they were asked for.
 * @template T
 * @param {Promise<T>} asked
 */
export async function afterChanges(asked) {
  const earlier = [...changes];
  const values = await asked;
  for (const [input, event] of earlier) if (changes.get(input) === event) changes.delete(input);
  return values;
}

/**
 * Gives the result, or lists why it was refused. The game's own faults do not replace a refusal.
 * @template T
 * @param {HTMLElement} list
 * @param {Promise<T>} asked
 */
export async function refusalIn(list, asked) {
  try {
    const result = await asked;
    if (list.classList.contains("refused")) listFaults(list, []);
    list.classList.remove("refused");
    return result;
  } catch (error) {
    listFaults(list, faultsIn(error).map(withoutPlace));
    list.classList.add("refused");
  }
}

/** The user has never seen the file. @param {Fault} fault */
export const withoutPlace = (fault) => ({ ...fault, place: null });

/** What is being typed is newer than what was saved. @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input @param {string} value */
export function setUnlessTyping(input, value) {
  if (!isTypedIn(input) && input.value !== value) input.value = value;
}
