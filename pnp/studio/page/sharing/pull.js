// The game's online sheets. An address is always on show before anything is fetched from it.

import { make, setOptions, whileBusy } from "../../../preview/page/dom.js";
import { on } from "../../../preview/page/events.js";
import { faultList, listFaults } from "../../../preview/page/faults.js";
import { say, saying } from "../../../preview/page/language.js";
import { act, follow } from "../actions.js";
import { faultsIn } from "../refusals.js";

/** @typedef {"added" | "changed" | "removed"} Kind */
/** @typedef {{file: string, status: string, rows: number | null, kept: string | null} & Record<Kind, string[] | null>} Pulled */

const KINDS = /** @type {const} */ (["added", "changed", "removed"]);
const MOST_NAMED = 12;

export function pullPanel() {
  const about = make("p", { className: "advice" });
  const pasted = make("input", { inputMode: "url", autocomplete: "off", spellcheck: false, oninput: showPasted });
  const table = make("select", { onchange: showPasted });
  const tableLabel = make("label", {}, saying(make("span"), "pullTable"), table);
  const form = make(
    "div",
    { hidden: true },
    make("label", {}, saying(make("span"), "pullAddress"), pasted),
    tableLabel,
  );
  const addresses = make("div", { className: "addresses" });
  const button = saying(
    make("button", { className: "primary", disabled: true, onclick: () => press(false) }),
    "pullButton",
  );
  const replace = saying(make("button", { hidden: true, onclick: () => press(true) }), "pullReplace");
  const outcome = make("div", { className: "outcome", role: "status" });
  const list = faultList();
  const inFile = make("ul", { className: "faults" }); // why the game's own addresses cannot be used
  const heading = saying(make("h2", { className: "headline" }), "pullHeading");
  const panel = make("div", { className: "panel", id: "pull" }, heading, about, form, addresses, button);
  panel.append(inFile, outcome, list, replace);
  pasted.placeholder = "https://docs.google.com/spreadsheets/…";
  pasted.onkeydown = ({ key }) => key === "Enter" && button.click();

  /** @type {string[]} */
  let shown = [];

  /** @param {string[]} found */
  function show(found) {
    shown = found;
    button.disabled = !found.length;
    const lines = found.map((address) => make("code", {}, address));
    addresses.replaceChildren(...(found.length ? [saying(make("span"), "pullFrom"), ...lines] : []));
  }

  function clear() {
    outcome.replaceChildren();
    listFaults(list, []);
    replace.hidden = true;
  }

  const typed = () => ({ address: pasted.value, table: table.value });

  async function showPasted() {
    clear();
    show([]);
    const given = typed();
    if (!given.address.trim()) return;
    const found = await act("sharing/address", given, { group: "address" }).catch(faultsIn);
    if (JSON.stringify(given) !== JSON.stringify(typed())) return; // typing has gone on
    if (typeof found === "string") show([found]);
    else listFaults(list, found ?? []);
  }

  async function refresh() {
    /** @type {{sources: {address: string}[], tables: string[]} | Fault[]} */
    const found = await act("sharing/sources").catch(faultsIn);
    listFaults(inFile, Array.isArray(found) ? found : []);
    if (Array.isArray(found)) return show([]);
    const { sources, tables } = found;
    const wasLinked = form.hidden;
    form.hidden = sources.length > 0;
    saying(about, form.hidden ? "pullAbout" : tables.length ? "pullAboutReplacing" : "pullAboutAdding");
    setOptions(
      table,
      tables.map((name) => [name, name]),
    );
    tableLabel.hidden = tables.length < 2;
    if (form.hidden) show(sources.map(({ address }) => address));
    else if (wasLinked || !shown.length) await showPasted();
  }

  /** @param {boolean} force @returns {Promise<void>} */
  const press = (force) => whileBusy(button, () => pull(force).catch(showRefusal));

  /** @param {boolean} force */
  async function pull(force) {
    clear();
    const [name, given] = form.hidden ? ["pull", { shown }] : ["link", typed()];
    const result = await act(`sharing/${name}`, { ...given, force }, { slow: true });
    const hosts = new Set(result.redirects.map((/** @type {string} */ address) => new URL(address).host));
    outcome.replaceChildren(...result.files.flatMap(report));
    if (hosts.size) outcome.append(make("p", { className: "advice" }, say("pullRedirected", [...hosts])));
  }

  /** @param {unknown} error */
  function showRefusal(error) {
    // A line of the game's file means nothing to one who has only pasted an address.
    const faults = faultsIn(error).map((fault) => ({
      ...fault,
      place: undefined,
      hint: fault.code === "edited" ? say("pullEditedHint") : fault.hint,
    }));
    listFaults(list, faults);
    replace.hidden = !faults.some(({ code }) => code === "edited");
  }

  follow(panel, refresh);
  on("answer", ({ saved }) => saved && button.ariaBusy !== "true" && clear()); // an undo, or another edit
  on("spoken", clear);
  return panel;
}

/** @param {Pulled} pulled */
function report(pulled) {
  const kinds = pulled.status === "new" ? [] : KINDS.filter((kind) => pulled[kind]?.length);
  const same = pulled.status === "unchanged" || (pulled.status === "updated" && pulled.rows !== null && !kinds.length);
  const lines = kinds.map((kind) => {
    const names = pulled[kind] ?? [];
    const some = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "…"] : names;
    return make("p", { className: kind }, make("b", {}, say(`pull_${kind}`, names.length)), say("pullNames", some));
  });
  return [
    make("p", {}, say(same ? "pullSame" : "pullSaved", pulled.file)),
    ...lines,
    ...(pulled.kept ? [make("p", { className: "advice" }, say("pullKept", pulled.kept))] : []),
  ];
}
