// One key in the panel: its name, its control, its help, and what is wrong with what was typed.

import { findAll, make } from "../../../preview/page/dom.js";
import { sentence } from "../../../preview/page/faults.js";
import { say } from "../../../preview/page/language.js";
import { Refusal } from "../../../preview/page/server.js";
import { symbol } from "../symbols.js";
import { colourControl, coloursControl } from "./colours.js";
import { asText, choiceControl, flagControl, severalControl, textControl } from "./controls.js";
import { wordsFor } from "./names.js";

const PAUSE = 600; // ms before a fault is shown, since a value may be only half typed
let count = 0;

/** @param {Typed | undefined} value @returns {value is Record<string, Typed>} */
const isMap = (value) => typeof value === "object" && !Array.isArray(value);

/** What a control cannot show, such as an expression, is text. @param {KeyDefinition} key @param {Typed} [value] */
function makerFor(key, value) {
  if (isMap(value)) return mapControl;
  if (key.control === "colour") return key.list ? coloursControl : colourControl;
  if (asText(value).includes("{{")) return textControl;
  if (key.several) return severalControl;
  if (key.control === "flag") return flagControl;
  const isPlace = key.control === "point" && !asText(value).includes("%");
  return isPlace || key.control === "choice" || key.control === "font" ? choiceControl : textControl;
}

/**
 * @param {KeyDefinition} key
 * @param {(value: Typed | null) => unknown} save A Refusal that it throws is shown beside the control.
 * @param {{map?: string, maker?: typeof textControl, words?: {label: string, help: string}}} [options]
 * @returns {Control}
 */
export function makeField(key, save, { map, maker, words = wordsFor(key, map) } = {}) {
  const id = `design-field-${count++}`;
  const label = make("label", { htmlFor: id, id: `${id}-label`, title: words.help }, words.label);
  const reset = make("button", { className: "tool reset", title: say("designReset"), onclick: () => change(null) });
  reset.ariaLabel = `${say("designReset")}: ${words.label}`;
  reset.append(symbol("undo"));
  const more = make("button", { className: "link", onclick: () => change(otherForm(key, last)) });
  const [help, problem] = [
    make("p", { id: `${id}-help`, className: "help" }, words.help),
    make("div", { role: "alert" }),
  ];
  const holder = make("div");
  const formula = make(
    "p",
    { className: "advice" },
    say(key.control === "colour" ? "designColourFormula" : "designFormula"),
  );
  const element = make(
    "div",
    { className: `field ${key.control}` },
    make("div", {}, label, more, reset),
    holder,
    formula,
    problem,
    help,
  );
  element.dataset.name = key.name;
  /** @type {Control | null} */
  let control = null;
  /** @type {Shown} */
  let last = { value: undefined };
  let [made, timer, latest] = [/** @type {unknown} */ (null), 0, 0];
  const first = () => findAll("input:not([type=color]), select, textarea", holder)[0];

  /** @param {Typed | null} value */
  async function change(value) {
    clearTimeout(timer);
    problem.replaceChildren();
    const input = holder.contains(document.activeElement) ? /** @type {Element} */ (document.activeElement) : first();
    for (const each of findAll("[aria-invalid]", holder)) each.ariaInvalid = null;
    if (input) input.ariaInvalid = "false"; // what was typed stays until pnp has answered
    const asked = ++latest;
    if (value === null) first()?.focus(); // the button that had it is about to go
    try {
      await save(value);
      if (input && asked === latest) input.ariaInvalid = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (asked !== latest) return;
      const [{ message, hint }] = error.diagnostics;
      if (input) input.ariaInvalid = "true";
      const said = [sentence(message, "message"), hint ? sentence(hint, "hint") : ""];
      timer = setTimeout(() => problem.replaceChildren(...said), PAUSE);
    }
  }

  /** @param {Shown} shown */
  function show(shown) {
    last = shown;
    const wanted = maker ?? makerFor(key, shown.value);
    const isTyping = made === textControl && holder.contains(document.activeElement);
    if (!control || (wanted !== made && !isTyping)) {
      [made, control] = [wanted, wanted(key, change)];
      holder.replaceChildren(control.element);
    }
    control.show(shown);
    const isGroup = control.element.role === "group";
    const named = isGroup ? control.element : first();
    named.id = id;
    named.setAttribute("aria-describedby", help.id);
    if (isGroup) named.setAttribute("aria-labelledby", label.id);
    element.classList.toggle("wide", isGroup || key.control === "font" || /{{|.{21}/.test(asText(shown.value)));
    formula.hidden = Boolean(maker) || isGroup || !asText(shown.value).includes("{{");
    reset.hidden = shown.value === undefined || Boolean(maker || key.list);
    more.hidden = !key.parts;
    more.textContent = say(
      isMap(shown.value) ? "designPlain" : key.parts?.[0].list ? "designGradient" : "designDetails",
    );
  }
  return { element, show };
}

/** A plain colour as a map that looks the same, or the other way round. @param {KeyDefinition} key @param {Shown} shown */
function otherForm({ parts = [] }, { value, colour }) {
  const [main] = parts;
  if (isMap(value)) return asText([value[main.name] ?? main.default ?? ""].flat()[0]).replace(/\s+[\d.]+%$/, "");
  const own = asText(value).replace(/^(true|false|yes|no|none)$/i, "") || colour || main.default || "accent";
  return { [main.name]: main.list ? [own, "white"] : own };
}

/** A gradient, a shadow or named values: a field for each of its keys. @param {KeyDefinition} key @param {Save} save */
function mapControl(key, save) {
  /** @type {Record<string, Typed>} */
  let map = {};
  /** @type {Map<string, Control>} */
  const fields = new Map();
  const element = make("div", { className: "fields map", role: "group" });
  const show = (/** @type {Shown} */ { value }) => {
    map = isMap(value) ? value : {};
    /** @type {KeyDefinition[]} */
    const parts = key.parts ?? Object.keys(map).map((name) => ({ name, about: "", control: "text" }));
    for (const part of parts) {
      const change = (/** @type {Typed | null} */ own) => {
        const { [part.name]: _, ...others } = map;
        map = own || !key.parts ? { ...map, [part.name]: own ?? "" } : others;
        save(map);
      };
      const field =
        fields.get(part.name) ?? makeField(part, change, { map: key.parts?.[0].list ? "gradient" : key.name });
      if (!fields.has(part.name)) element.append(field.element);
      fields.set(part.name, field);
      field.show({ value: map[part.name], otherwise: part.default });
    }
  };
  return { element, show };
}
