// The messages of templates/messages, filled in as Go would fill them.
import { config, tileColor } from "./config.js";
import { make } from "./dom.js";

/** The forms that the explorer's messages may use: {{.Name}}, {{n .Name}} and {{count .Name "noun"}}. */
const BLANK = /\{\{(?:(n|count) )?\.(\w+)(?: "(\w+)")?\}\}/g;
/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };
const numbers = new Intl.NumberFormat("en");

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return messages()[key].replace(BLANK, (_, form, name, noun) => {
    const value = values[name];
    const text = form ? number(Number(value)) : String(value);
    return noun ? `${text} ${noun}${value === 1 ? "" : "s"}` : text;
  });
}

/** For a key made from a name that comes from outside the program. @param {string} key */
export function sayIfKnown(key) {
  return key in messages() ? say(key) : "";
}

function messages() {
  return config.messages[document.documentElement.lang];
}

/**
 * Fills in the fixed words of the page. An element names a message for its text (data-say),
 * its tooltip (data-hint), its name to a screen reader (data-name), or both of those (data-label).
 * @param {string} lang
 */
export function speak(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-say], [data-hint], [data-name], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, hint = label, name = label } = element.dataset;
    if (text) element.textContent = say(text);
    if (hint) element.title = say(hint);
    if (name) element.ariaLabel = say(name);
  }
}

/** @param {number} count */
export function number(count) {
  return numbers.format(count);
}

/** @param {Line} line */
export function arrows(line) {
  return Array.from(line, (move) => ARROWS[move]).join(" ");
}

/** A line as a screen reader should say it. @param {Line} line */
export function spoken(line) {
  return Array.from(line, (move) => say(`dir.${move}`)).join(", ") || say("start");
}

/** Reads moves typed as letters or arrows, and gives null for any other text. @param {string} text */
export function readLine(text) {
  let line = text.toUpperCase().replace(/[\s,]/g, "");
  for (const [move, arrow] of Object.entries(ARROWS)) line = line.replaceAll(arrow, move);
  return /^[UDLR]*$/.test(line) ? line : null;
}

/** A tile's number on its colour. @param {number} tile */
export function chip(tile) {
  const color = tileColor(tile);
  const style = `background: var(--tt-${color}); color: var(--tt-on-${color}, var(--tt-ink))`;
  return make("b", { className: "chip", style }, String(tile));
}
