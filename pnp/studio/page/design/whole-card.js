// What holds for the whole deck: its design, its back, its size, and the theme's colours and fonts.

import { make, setOptions, whileBusy } from "../../../preview/page/dom.js";
import { makeFace, paint, SMALL } from "../../../preview/page/face.js";
import { labelled, say } from "../../../preview/page/language.js";
import { act, asBytes } from "../actions.js";
import { current } from "../deck.js";
import { chooseFile } from "./content.js";
import { textControl } from "./controls.js";
import { makeField } from "./field.js";
import { plainName } from "./names.js";
import { edit, state } from "./state.js";

const FONTS = ".ttf,.otf,.ttc,.woff,.woff2";

/** @param {string} key @param {string} value */
const choose = (key, value) => edit("choose", { key, value }, `choose ${key}`);

export function makeCardFields() {
  const words = { label: say("designSize"), help: say("designSizeHelp") };
  const size = makeField({ name: "card-size", about: "", control: "text" }, (value) => choose("size", String(value)), {
    words,
    maker: sizeControl,
  });
  const button = make("button");
  const [colours, others, fonts] = [
    make("div", { className: "theme-colours" }),
    make("div", { className: "theme-colours" }),
    make("div"),
  ];
  const scheme = labelled(
    make("select", { onchange: () => edit("choose_theme", { key: scheme.value }) }),
    "designScheme",
  );
  const theme = make(
    "div",
    { className: "theme" },
    make("h3", {}, say("designTheme")),
    scheme,
    colours,
    make("details", {}, make("summary", {}, say("designTypeColours")), others),
    fonts,
    make("button", { onclick: () => chooseFile(FONTS, (file) => addFont(file, "")) }, say("designAddFont")),
  );
  let listed = "";
  const show = () => {
    const view = /** @type {DesignView} */ (state.view);
    size.show({ value: view.size });
    button.textContent = say(state.back ? (view.face ? "designNoBack" : "designAddBack") : "designGallery");
    button.onclick = () =>
      state.back ? choose("back", view.face ? "none" : "default-back") : whileBusy(button, showGallery);
    setOptions(scheme, [["", say("designScheme")], ...view.theme.built_in.map((name) => [name, plainName(name)])], "");
    const now = JSON.stringify(view.theme);
    if (now === listed || colours.contains(document.activeElement) || others.contains(document.activeElement)) return;
    listed = now;
    const isOfType = (/** @type {string} */ name) => /^(hue_|tint_|on_hue)/.test(name);
    const names = Object.keys(view.theme.colours);
    colours.replaceChildren(...names.filter((name) => !isOfType(name)).map(chip));
    others.replaceChildren(...names.filter(isOfType).map(chip));
    if (!fonts.contains(document.activeElement)) fonts.replaceChildren(...Object.keys(view.theme.fonts).map(fontRow));
  };
  return { choices: make("div", { className: "choices" }, button, size.element), theme, show };
}

/** @param {KeyDefinition} key @param {Save} save @returns {Control} */
function sizeControl(key, save) {
  const text = textControl(key, () => {});
  const named = make("select", { onchange: () => save(named.value) });
  const input = labelled(/** @type {HTMLInputElement} */ (text.element), "designOtherSize");
  input.onchange = () => save(input.value); // half a size would be a size too
  const sizes = act("design/sizes", { index: current });
  const show = async (/** @type {Shown} */ shown) => {
    text.show(shown);
    const options = Object.entries(await sizes).map(([name, size]) => [size, plainName(name)]);
    const isNamed = options.some(([size]) => size === shown.value);
    const distinct = [...new Map(options.reverse().map(([size, name]) => [size, name]))].reverse();
    setOptions(named, isNamed ? distinct : [[String(shown.value), say("designOwn")], ...distinct], String(shown.value));
  };
  return { element: make("div", { className: "pair" }, named, input), show };
}

/** @param {string} name */
function chip(name) {
  const value = state.view?.theme.colours[name]?.slice(0, 7) ?? "#ffffff";
  const oninput = () => edit("set_colour", { key: name, value: input.value }, `theme ${name}`);
  const input = make("input", { type: "color", value, oninput });
  return make("label", { className: "tick" }, input, plainName(name));
}

/** @param {string} name */
function fontRow(name) {
  const { fonts, bundled } = /** @type {DesignView} */ (state.view).theme;
  const own = Object.entries(fonts).filter(([, family]) => !bundled.includes(family) && family !== fonts[name]);
  const families = [...new Set([...bundled, fonts[name]])].map((family) => [family, family]);
  const select = make("select");
  setOptions(select, [...families, ...own, ["", say("designFontFile")]], fonts[name]);
  for (const option of select.options)
    if (bundled.includes(option.value)) option.style.fontFamily = `"${option.value}", serif`;
  select.onchange = () => {
    if (select.value) return edit("set_font", { key: name, value: select.value });
    select.value = fonts[name];
    select.blur();
    chooseFile(FONTS, (file) => addFont(file, name));
  };
  return make("label", {}, make("span", {}, say("designFontFor", plainName(name))), select);
}

/** @param {File} file @param {string} name */
const addFont = async (file, name) => edit("add_font", { file: file.name, data: await asBytes(file), key: name });

async function showGallery() {
  /** @type {{name: string, about: string, face: Face}[]} */
  const designs = await act("design/gallery", { index: current });
  const close = labelled(make("button", { className: "tool", onclick: () => dialog.close() }, "×"), "close");
  const buttons = designs.map(({ name, about, face }) => {
    const picture = makeFace();
    paint(picture, face, SMALL);
    const onclick = () => {
      dialog.close();
      choose("template", name);
    };
    return make("button", { onclick, title: about }, picture, make("b", {}, say("designName", name)));
  });
  const heading = make("div", { className: "heading" }, make("h2", {}, say("designGalleryTitle")), close);
  const dialog = make("dialog", {
    id: "design-gallery",
    ariaLabel: say("designGalleryTitle"),
    onclose: () => dialog.remove(),
  });
  dialog.append(
    heading,
    make("p", { className: "advice" }, say("designGalleryHelp")),
    make("div", { className: "designs" }, ...buttons),
  );
  document.body.appendChild(dialog).showModal();
}
