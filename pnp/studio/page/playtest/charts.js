// How each field is spread over the deck: numbers as a curve of columns, and words as bars.

import { make, setOptions, setText } from "../../../preview/page/dom.js";
import { say, saying } from "../../../preview/page/language.js";
import { act, follow } from "../actions.js";

const MOST_COLUMNS = 16;

export function chartsPanel() {
  const by = make("select", { onchange: refresh });
  const choice = make("label", {}, saying(make("span"), "playtestBy"), by);
  const count = make("p", { className: "advice" });
  const key = make("ul", { className: "key" });
  const charts = make("div", { className: "charts" });
  const title = make("div", {}, saying(make("h2"), "playtestStats"), count);
  const panel = make("div", { className: "stats" }, make("div", { className: "top" }, title, choice), key, charts);

  async function refresh() {
    /** @type {DeckStats} */
    const stats = await act("playtest/stats", { by: by.value });
    setOptions(by, [["", say("playtestNoSplit")], ...stats.splits], stats.by);
    choice.hidden = stats.charts.length < 2 || !stats.splits.length;
    setText(count, say(stats.charts.length ? "playtestCounted" : "playtestNoCharts", stats.pieces));
    key.replaceChildren(...stats.groups.map(([group, colour]) => make("li", {}, coloured(colour), named(group))));
    charts.replaceChildren(...stats.charts.map((each) => chart(each, stats.groups)));
  }

  follow(panel, refresh);
  return panel;
}

/** @param {string} value */
const named = (value) => value || say("playtestNoValue");

/** @param {string} className */
const coloured = (className) => make("i", { className });

/** @param {FieldChart} field @param {[string, string][]} groups */
function chart({ label, most, average, bars }, groups) {
  const isCurve = average !== null && bars.length <= MOST_COLUMNS;
  const rows = bars.map(({ value, copies, parts }) => {
    const bar = make("span", { className: "bar" });
    const told = parts.flatMap((part, n) => {
      if (!part) return [];
      bar.appendChild(coloured(groups[n][1])).style.flexGrow = String(part);
      return `${named(groups[n][0])} ${part}`;
    });
    const row = make(
      "li",
      { title: told.join(" · "), className: copies && value ? "" : "gap" },
      make("span", { className: "value" }, named(value)),
      make("span", { className: "track" }, bar, make("b", {}, String(copies))),
      told.length > 0 && make("span", { className: "spoken" }, told.join(", ")),
    );
    row.style.setProperty("--share", String(value ? copies / most : 0));
    return row;
  });
  const mean = average !== null && make("small", {}, say("playtestAverage", Math.round(average * 100) / 100));
  const drawing = make("ul", { className: isCurve ? "curve" : "bars" }, ...rows);
  return make("div", { className: "chart" }, make("h3", {}, label, mean), drawing);
}
