// The messages of templates/messages, filled in as Go would fill them.
import { config, make } from "./dom.js";

/** The forms that the explorer's messages may use: {{.Name}}, {{n .Name}} and {{count .Name "noun"}}. */
const BLANK = /\{\{(?:(n|count) )?\.(\w+)(?: "(\w+)")?\}\}/g;
const numbers = new Intl.NumberFormat("en");

/** The prefixes under which the search on show has its own wording for some messages. @type {string[]} */
let wordings = [];
/** The variables that its states leave out, which {{.Except}} names wherever a message speaks of equal states. */
let omitted = "";

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(key, values = {}) {
  return (message(key) ?? key).replace(BLANK, (_, form, name, noun) => {
    if (name === "Except") return omitted && ` (${say("not-compared", { Names: omitted })})`;
    const value = values[name];
    const text = form ? number(Number(value)) : String(value);
    return noun ? `${text} ${noun}${value === 1 ? "" : "s"}` : text;
  });
}

/** For a key made from a name that comes from outside the program. @param {string} key */
export function sayIfKnown(key) {
  return message(key) ? say(key) : "";
}

/** @param {string} key @returns {string | undefined} */
function message(key) {
  const messages = config.messages[document.documentElement.lang];
  return wordings.map((prefix) => messages[`${prefix}.${key}`]).find(Boolean) ?? messages[key];
}

/**
 * Fills in the fixed words of the page. An element names a message for its text (data-say),
 * its tooltip (data-hint), its name to a screen reader (data-name), both of those (data-label), or its data-placeholder.
 * @param {string} lang
 * @param {Search} [search] the one on show from now on
 */
export function speak(lang, search) {
  document.documentElement.lang = lang;
  if (search)
    [wordings, omitted] = [search.presenter.wordings(search.summary), search.summary.omitted?.join(", ") ?? ""];
  for (const element of document.querySelectorAll("[data-say], [data-hint], [data-name], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, label, hint = label, name = label, placeholder } = element.dataset;
    if (text) element.textContent = say(text);
    if (hint) element.title = say(hint);
    if (name) element.ariaLabel = say(name);
    if (placeholder) element.setAttribute("placeholder", say(placeholder));
  }
}

/** @param {number} count */
export function number(count) {
  return numbers.format(count);
}

/** @param {Badge} badge */
export function chip({ text, color, ink }) {
  const style = `background: var(--tt-${color}); color: var(--tt-${ink}, var(--tt-ink))`;
  return make("b", { className: "chip", style }, text);
}
