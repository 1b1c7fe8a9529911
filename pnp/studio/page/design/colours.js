// Choosing a colour: one of the theme's, any other, or none.

import { make } from "../../../preview/page/dom.js";
import { labelled, say } from "../../../preview/page/language.js";
import { asText, textControl } from "./controls.js";
import { plainName } from "./names.js";
import { state } from "./state.js";

/** @param {string} typed */
const cssOf = (typed) => state.view?.theme.colours[typed] ?? (CSS.supports("color", typed) ? typed : "");

/** @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function colourControl(key, save) {
  const text = textControl(key, save);
  const palette = make("div", { className: "palette", hidden: true });
  const swatch = labelled(make("button", { className: "swatch", ariaExpanded: "false" }), "designPickColour");
  const any = labelled(make("input", { type: "color", oninput: () => save(any.value) }), "designAnyColour");
  const toggle = (/** @type {boolean} */ open) => {
    palette.hidden = !open;
    swatch.ariaExpanded = String(open);
  };
  swatch.onclick = () => {
    const swatches = [...Object.keys(state.view?.theme.colours ?? {}), "white", "black", "none"].map((name) => {
      const onclick = () => {
        toggle(false);
        swatch.focus();
        save(name);
      };
      const button = make("button", {
        className: "swatch",
        title: plainName(name),
        ariaLabel: plainName(name),
        onclick,
      });
      button.style.setProperty("--colour", cssOf(name) || null);
      return button;
    });
    palette.replaceChildren(...swatches, make("label", { className: "tick" }, any, say("designAnyColour")));
    toggle(Boolean(palette.hidden));
    palette.scrollIntoView({ block: "nearest" });
  };
  const show = (/** @type {Shown} */ shown) => {
    text.show(shown);
    const colour = shown.colour ?? cssOf(asText(shown.value ?? shown.otherwise).replace(/\s+[\d.]+%$/, ""));
    swatch.style.setProperty("--colour", colour || null);
    if (any !== document.activeElement && colour.startsWith("#")) any.value = colour.slice(0, 7);
  };
  return { element: make("div", { className: "colour" }, swatch, text.element, palette), show };
}

/** The colours of a gradient. @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function coloursControl(key, save) {
  /** @type {string[]} */
  let stops = [];
  /** @type {Control[]} */
  const controls = [];
  const list = make("div");
  const change = (/** @type {string[]} */ next) => {
    stops = next;
    save(next);
  };
  const more = make(
    "button",
    { className: "link", onclick: () => change([...stops, "white"]) },
    say("designMoreColour"),
  );
  const fewer = make(
    "button",
    { className: "link", onclick: () => change(stops.slice(0, -1)) },
    say("designFewerColour"),
  );
  const show = (/** @type {Shown} */ { value = [] }) => {
    stops = [value].flat().map(asText);
    for (const gone of controls.splice(stops.length)) gone.element.remove();
    for (const [n, stop] of stops.entries()) {
      if (!controls[n]) {
        controls[n] = colourControl(key, (colour) =>
          change(stops.map((each, m) => (m === n ? asText(colour ?? "") : each))),
        );
        list.append(controls[n].element);
        for (const input of controls[n].element.querySelectorAll("input")) input.ariaLabel = say("designStop", n + 1);
      }
      controls[n].show({ value: stop });
    }
    fewer.hidden = stops.length < 3;
  };
  return { element: make("div", { className: "stops", role: "group" }, list, more, fewer), show };
}
