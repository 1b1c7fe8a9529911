// The control for each type of value.

import { make, setOptions } from "../../../preview/page/dom.js";
import { say } from "../../../preview/page/language.js";
import { plainName } from "./names.js";
import { state } from "./state.js";

const POINTS = ["centre", "top", "bottom", "left", "right"];

/** @param {Typed | undefined} value @returns {string} */
export const asText = (value = "") =>
  typeof value === "string" ? value : Array.isArray(value) ? value.map(asText).join(", ") : JSON.stringify(value);

/** What the user is typing is left alone. @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} text */
export function showText(input, text) {
  const isTyping = input === document.activeElement && input === typedIn;
  if (!isTyping && !input.ariaInvalid && input.value !== text) input.value = text;
}

/** @type {EventTarget | null} */
let typedIn = null;
for (const name of ["input", "keydown", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    typedIn = name === "focusin" ? null : target;
  });
}

/** The up and down arrows change a number. @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function textControl(key, save) {
  let isList = false;
  const input = make("input", { spellcheck: false, autocomplete: "off" });
  input.oninput = () =>
    save(
      isList && !input.value.includes("{{")
        ? input.value
            .split(",")
            .map((each) => each.trim())
            .filter(Boolean)
        : input.value,
    );
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [, number, unit] = (input.value || input.placeholder).match(/^(-?[\d.]+)([a-z%]*)$/) ?? [];
    if (!by || !number) return;
    event.preventDefault();
    const step = key.control === "number" && key.name !== "rotate" && key.name !== "angle" ? 0.1 : key.unit ? 0.5 : 1;
    input.value = `${Math.round((Number(number) + by * step * (event.shiftKey ? 10 : 1)) * 100) / 100}${unit}`;
    save(input.value);
  };
  const show = (/** @type {Shown} */ { value, otherwise }) => {
    isList = Array.isArray(value);
    showText(input, asText(value));
    input.placeholder = asText(otherwise);
    input.classList.toggle("formula", asText(value).includes("{{"));
  };
  return { element: input, show };
}

/** @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function choiceControl(key, save) {
  const select = make("select", { onchange: () => save(select.value) });
  const show = (/** @type {Shown} */ { value, otherwise }) => {
    const options =
      key.control === "font" ? fontOptions() : (key.choices ?? POINTS).map((each) => [each, plainName(each)]);
    const [chosen, usual] = [asText(value), asText(otherwise)];
    const wordsOf = (/** @type {string} */ typed) =>
      options.find(([each]) => each.toLowerCase() === typed.toLowerCase())?.[1] ??
      (/^M[\s\d]|{{/.test(typed) ? say("designOwn") : typed);
    const own = options.some(([each]) => each === chosen)
      ? []
      : [[chosen, chosen ? wordsOf(chosen) : wordsOf(usual) || say("designAutomatic")]];
    setOptions(select, [...own, ...options], chosen);
    select.classList.toggle("unset", !chosen);
    if (key.control !== "font") return;
    const face = (/** @type {string} */ name) =>
      `"${(state.view?.theme.fonts[name] ?? name).replace(/["\\]/g, "")}", serif`;
    for (const option of select.options) option.style.fontFamily = face(option.value || usual);
    select.style.fontFamily = face(chosen || usual);
  };
  return { element: select, show };
}

function fontOptions() {
  const { fonts = {}, bundled = [] } = state.view?.theme ?? {};
  const named = Object.entries(fonts).map(([name, family]) => [name, `${plainName(name)} (${family})`]);
  return [...named, ...bundled.map((name) => [name, name])];
}

/** @param {KeyDefinition} _key @param {Save} save @returns {Control} */
export function flagControl(_key, save) {
  const input = make("input", { type: "checkbox", onchange: () => save(String(input.checked)) });
  const show = (/** @type {Shown} */ { value, otherwise }) => {
    input.checked = /^(true|yes|y|on)$/i.test(asText(value ?? otherwise));
  };
  return { element: input, show };
}

/** @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function severalControl({ choices = [] }, save) {
  const onchange = () => save(choices.filter((_, n) => boxes[n].checked).join(" "));
  const boxes = choices.map(() => make("input", { type: "checkbox", onchange }));
  const labels = boxes.map((box, n) => make("label", { className: "tick" }, box, plainName(choices[n])));
  const show = (/** @type {Shown} */ { value, otherwise }) => {
    for (const [n, box] of boxes.entries()) box.checked = asText(value ?? otherwise).includes(choices[n]);
  };
  return { element: make("div", { className: "several", role: "group" }, ...labels), show };
}
