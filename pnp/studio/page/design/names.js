// Plain names for elements, keys and columns.

import { say } from "../../../preview/page/language.js";
import { state } from "./state.js";

const CONTENT = ["text", "picture", "icon"];

/** A name from a file, in the page's language if it is a usual one. @param {string} name */
export function plainName(name) {
  const [, stem, number] = name.match(/^(.*?)(?:_(\d+))?$/s) ?? [];
  const words = say("designWord", stem) || stem.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
  return number ? `${words} ${number}` : words;
}

/** @param {DesignView["columns"][0]} column */
export const columnName = ({ key, label }) => label ?? plainName(key);

/** The columns that an element of that kind can print. @param {string} kind */
export const columnsFor = (kind) =>
  state.view?.columns.filter(({ pictures }) => pictures === (kind === "picture")) ?? [];

/** @param {Part} part */
export const contentOf = (part) => (CONTENT.includes(part.kind) ? String(part.keys[part.kind] ?? "") : null);

/** The first column that it prints, or hands on to the elements in it. @param {Part} part */
export function columnOf(part) {
  const typed = contentOf(part) ?? Object.values(part.keys.with ?? {}).join(" ");
  const expressions = typed.match(/{{.*?}}/gs)?.join(" ") ?? "";
  const words = expressions.replace(/(?<!\[)(["']).*?\1(?!\])/g, "").match(/[\p{L}\p{N}_]+/gu) ?? [];
  const columns = state.view?.columns ?? [];
  return (
    columns.find(({ expression }) => expression === expressions) ??
    words.map((word) => columns.find(({ key }) => key === word)).find(Boolean)
  );
}

/** @param {Part} part */
export function nameOf(part) {
  const { id, fill, stroke, shape } = part.keys;
  const [content, column] = [contentOf(part), columnOf(part)];
  if (id) return plainName(String(id));
  if (column) return columnName(column);
  if (part.kind === "picture" && !/[\p{L}\d]/u.test(content ?? "")) return `${plainName("kind-picture")} ${content}`;
  if (content && !content.includes("{{")) return part.kind === "text" ? content : plainName(stemOf(content));
  if (part.component) return plainName(part.component);
  const named = content?.match(/^{{\s*(\w+)\s*}}$/)?.[1];
  if (named || part.kind) return plainName(named ?? `kind-${part.kind}`);
  if (!fill && !stroke) return say("designSpace");
  const [width, height] = part.copies[0]?.pose.slice(2) ?? [9, 9];
  if (Math.min(width, height) < 0.7) return say("designLine");
  if (!fill) return say("designBorder");
  return /^[a-z]*$/.test(String(shape ?? "")) ? plainName(String(shape ?? "rect")) : say("designShape");
}

/** @param {string} file */
const stemOf = (file) => file.replace(/^.*\/|\.\w+$/g, "");

/** A key that the page has no words for goes by its own. @param {KeyDefinition} key @param {string} [map] */
export function wordsFor({ name, about }, map = "") {
  const [label, help] = say("designKey", map ? `${map}.${name}` : name).split("|");
  return { label: label || plainName(name), help: help ?? about.replaceAll("`", "") };
}
