// Building the page. Strings always become text, and never markup.

/**
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {E}
 */
export const find = (selector, within = document) => /** @type {E} */ (within.querySelector(selector));

/**
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {E[]}
 */
export const findAll = (selector, within = document) => /** @type {E[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {...(Node | string | false | null | undefined)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} tag @param {Record<string, string | number | boolean>} attributes */
export function drawn(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Gives `parent` a child for each item. One that it already has stays where it is, with the focus and the scroll.
 * @template Item
 * @template {HTMLElement} E
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, place: number) => string | number} keyOf
 * @param {(item: Item) => E} create
 * @param {(child: E, item: Item, place: number) => unknown} update
 */
export function keep(parent, items, keyOf, create, update) {
  const old = new Map(/** @type {E[]} */ ([...parent.children]).map((child) => [child.dataset.key ?? "", child]));
  const wanted = new Set(items.map((item, place) => String(keyOf(item, place))));
  for (const [key, child] of old) if (!wanted.has(key)) child.remove();
  let next = parent.firstElementChild;
  items.forEach((item, place) => {
    const key = String(keyOf(item, place));
    const child = old.get(key) ?? create(item);
    child.dataset.key = key;
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, item, place);
  });
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} options Pairs of a value and its words.
 * @param {string} [chosen]
 */
export function setOptions(select, options, chosen) {
  const update = (/** @type {HTMLOptionElement} */ option, /** @type {string[]} */ [value, words]) => {
    option.value = value;
    setText(option, words);
  };
  keep(
    select,
    options,
    ([value]) => value,
    () => make("option"),
    update,
  );
  if (chosen !== undefined) select.value = chosen;
}

/**
 * The button shows that it waits, and a press meanwhile does nothing. Unlike a disabled one, it keeps the focus.
 * @template T
 * @param {HTMLElement} button
 * @param {() => Promise<T>} work
 */
export async function whileBusy(button, work) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    return await work();
  } finally {
    button.ariaBusy = "false";
  }
}

export const isTyping = () => Boolean(document.activeElement?.matches("input:not([type=checkbox]), textarea, select"));

/** @param {KeyboardEvent} event */
export const plainKey = (event) => (event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase());
