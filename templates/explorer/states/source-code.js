// The user's own program, with the lines lit at which the selected node was called or cut, and returned.
import { byId, fill, make } from "../dom.js";
import { subscribe } from "../store.js";
import { say } from "../words.js";

const MOST_EMPTY_LINES = 2;

const listing = byId("source-lines");

export function mountSourceCode() {
  subscribe(({ search, selected }, before) => {
    const { source } = /** @type {StateSummary} */ (search.summary);
    if (search !== before.search) showSource(source);
    if (source) lightLines(search.node(selected));
  });
}

/** @param {StateSummary["source"]} source */
function showSource(source) {
  byId("source").hidden = !source;
  fill("source-file", source?.file ?? "");
  listing.replaceChildren();
  const lines = source?.text.trimEnd().split(/\r?\n/) ?? [];
  for (let from = 0, to = 0; from < lines.length; from = ++to) {
    while (lines[to] === "") to++;
    // A trace that carries only some functions has empty lines in place of the rest.
    if (to - from > (from === 0 ? 0 : MOST_EMPTY_LINES)) {
      listing.append(make("li", { className: "gap" }, "⋮"));
      from = to;
    }
    for (let at = from; at <= to; at++) listing.append(make("li", { value: at + 1 }, make("code", {}, lines[at])));
  }
}

/** @param {number} line */
function lineElement(line) {
  return /** @type {HTMLElement} */ (listing.querySelector(`[value="${line}"]`));
}

/** @param {StateNode} node */
function lightLines({ sourceLine = 0, exitLine = 0, value, visit }) {
  for (const line of listing.querySelectorAll("[aria-current]"))
    Object.assign(line, { ariaCurrent: null, className: "" });
  const entry = visit?.cut ? "cut" : "call";
  const events = [
    { line: sourceLine, kind: entry, message: `source.${entry}` },
    { line: exitLine, kind: "return", message: value === undefined ? "source.return" : "source.returns" },
  ].filter(({ line }) => lineElement(line));
  const lit = events.map(({ line }) => lineElement(line));
  for (const [i, element] of lit.entries()) {
    element.ariaCurrent = "step";
    element.classList.add(events[i].kind);
  }
  const notes = events.map(({ line, kind, message }) =>
    make("span", { className: kind }, say(message, { Line: line, Value: value ?? "" })),
  );
  fill("source-notes", ...notes);
  if (lit.length > 0) scrollTo(lit);
}

/** Scrolls the listing, never the page, to show all the lines or else the first. @param {HTMLElement[]} lines */
function scrollTo(lines) {
  const { scrollTop, clientHeight } = listing;
  const top = Math.min(...lines.map((line) => line.offsetTop));
  const bottom = Math.max(...lines.map((line) => line.offsetTop + line.offsetHeight));
  if (bottom - top > clientHeight) listing.scrollTop = lines[0].offsetTop - clientHeight / 2;
  else if (top < scrollTop || bottom > scrollTop + clientHeight) listing.scrollTop = (top + bottom - clientHeight) / 2;
}
