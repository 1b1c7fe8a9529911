// The game's name, and the choice of view, players, edition and language.

import { find, findAll, setOptions, setText } from "./dom.js";
import { say } from "./language.js";
import { choose } from "./server.js";

const ALL = "all";

/** @type {HTMLSelectElement[]} */
const selects = findAll("#choices select");
for (const select of selects) select.onchange = () => choose({ [select.name]: select.value });
find("#only button").onclick = () => choose({ only: ALL });

/** @param {Game} game */
export function showHeader(game) {
  document.title = `${game.name} · pnp`;
  setText(find("#title"), game.name);
  find("#views").hidden = find("#choices").hidden = false;
  find("[data-view=rulebook]").hidden = !game.rulebook;
  find("#only").hidden = !game.only.length;
  setText(find("#only span"), say("only", game.only.join(", ")));
  const counts = game.player_counts.map((count) => [String(count), say("playerCount", String(count))]);
  offer("players", [[ALL, say("wholeBox")], ...counts], game.players ?? ALL, (range) => say("playerCount", range));
  offer("edition", Object.entries(game.editions), game.edition, String);
  offer(
    "lang",
    game.languages.map((lang) => [lang, languageName(lang)]),
    game.lang,
    String,
  );
}

/**
 * What is chosen is always listed, even a range, or an edition that the game has just lost.
 * @param {string} name
 * @param {string[][]} options
 * @param {string} chosen
 * @param {(value: string) => string} wordsFor
 */
function offer(name, options, chosen, wordsFor) {
  /** @type {HTMLSelectElement} */
  const select = find(`#choices [name=${name}]`);
  if (!options.some(([value]) => value === chosen)) options.push([chosen, wordsFor(chosen)]);
  setOptions(select, options, chosen);
  select.hidden = options.length < 2;
}

/** @param {string} lang */
function languageName(lang) {
  try {
    return lang === "zh-TW" ? "繁體中文" : (new Intl.DisplayNames([lang], { type: "language" }).of(lang) ?? lang);
  } catch {
    return lang; // pnp takes some tags that browsers do not
  }
}
