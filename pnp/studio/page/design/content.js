// What a text, a picture or an icon shows: a column of the table, or the same on every card.

import { make, setOptions } from "../../../preview/page/dom.js";
import { say } from "../../../preview/page/language.js";
import { pickerButton, storePhoto } from "../photos/index.js";
import { asText, showText } from "./controls.js";
import { columnName, columnsFor } from "./names.js";
import { state } from "./state.js";

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";

/** Opens the browser's file dialog. @param {string} accept @param {(file: File) => unknown} use */
export function chooseFile(accept, use) {
  const input = make("input", { type: "file", accept, onchange: () => input.files?.[0] && use(input.files[0]) });
  input.click();
}

/** @param {KeyDefinition} key @param {Save} save @returns {Control} */
export function contentControl({ name: kind }, save) {
  const words = make("textarea", {
    rows: 2,
    ariaLabel: say("designWords"),
    oninput: () => words.value.trim() && save(words.value),
  });
  const onclick = () => chooseFile(PICTURES, async (file) => save(await storePhoto(file)));
  const tool =
    kind === "text"
      ? pickerButton(() => words)
      : kind === "picture" && make("button", { onclick }, say("designChooseFile"));
  const fixed = make("div", { className: "fixed" }, words, tool);
  const source = make("select");
  source.onchange = () => {
    fixed.hidden = Boolean(source.value);
    if (source.value) return save(source.value);
    if (kind === "picture") return onclick();
    words.value = kind === "text" ? say("designNewText") : words.value;
    words.focus();
    words.select();
    save(words.value);
  };
  const show = (/** @type {Shown} */ { value }) => {
    const typed = asText(value);
    const columns = columnsFor(kind).map((each) => [each.expression, say("designColumn", columnName(each))]);
    const options = [...columns, ...(kind === "icon" ? (state.view?.icons ?? []).map((name) => [name, name]) : [])];
    const chosen = options.find(([each]) => each.replaceAll(" ", "") === typed.replaceAll(" ", ""))?.[0] ?? "";
    setOptions(
      source,
      [["", say(typed.includes("{{") && !chosen ? "designFormulaName" : "designFixed")], ...options],
      chosen,
    );
    fixed.hidden = Boolean(chosen) && words !== document.activeElement;
    words.classList.toggle("formula", typed.includes("{{"));
    showText(words, typed);
  };
  return { element: make("div", { className: "content" }, source, fixed), show };
}
