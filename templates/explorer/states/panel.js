// The panel's part for any search but 2048: the selected node's call, whole state and output, and notes on the search.
import { byId, fill, make, phone } from "../dom.js";
import { subscribe } from "../store.js";
import { say } from "../words.js";
import { cellLooks } from "./paint-state.js";

/** The last button of the line shows a label of this length whole. */
const SHORT_LABEL = 10;

export function mountStatePanel() {
  subscribe(({ search, selected, lang }, before) => {
    const isAnother = search !== before.search || lang !== before.lang;
    if (isAnother) showNotes(/** @type {StateSummary} */ (search.summary));
    if (isAnother || selected !== before.selected) showNode(search.node(selected));
  });
}

/** @param {StateNode} node */
function showNode({ label = "", call, value, state = [], triedOn, printed }) {
  byId("node-label").textContent = label.length > SHORT_LABEL && label !== call ? label : "";
  byId("node-call").textContent = call && value !== undefined ? `${call} = ${value}` : (call ?? "");
  byId("state-title").textContent = triedOn ? say("node.tried-on") : "";
  fill("state", ...state.map(partElement));
  fill("node-printed", ...(printed ? [make("h3", {}, say("node.printed")), make("pre", {}, printed.trimEnd())] : []));
}

/** @param {StateSummary} summary */
function showNotes({ recorded, winner, total, printed, repeats }) {
  // On a phone they would stand between the node and the player's buttons.
  /** @type {(title: string, ...content: (Node | string)[]) => HTMLElement} */
  const note = (title, ...content) => make("details", { open: !phone.matches }, make("summary", {}, title), ...content);
  const notes = [];
  const heading = printed?.startsWith("…") ? "notes.printed-last" : "notes.printed";
  if (printed) notes.push(note(say(heading), make("pre", {}, printed.trimEnd())));
  if (recorded && winner === null) {
    const flags = ["--solution 12", "--solution 'k == n'"].flatMap((flag) => [" ", make("code", {}, flag)]);
    notes.push(note(say("notes.no-solutions"), say("notes.how-to-mark"), ...flags));
  }
  if (recorded && total.cuts > 0) notes.push(note(say("notes.no-savings"), say("notes.why-no-savings")));
  fill("notes", ...notes);
  for (const id of ["legend-repeat", "mark-repeat"]) byId(id).hidden = !repeats;
}

/** @param {Part} part */
function partElement(part) {
  const { rows, kind, origin, box } = part;
  const lookOf = cellLooks(part);
  const index = (/** @type {number | string} */ text) => make("span", { className: "index" }, String(text));
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const body = make("div", { className: "cells" });
  if (origin && kind === "grid") {
    body.append(make("div", {}, index(""), ...Array.from({ length: columns }, (_, c) => index(origin[1] + c))));
  }
  for (const [r, row] of rows.entries()) {
    const line = body.appendChild(make("div", {}, origin && kind === "grid" ? index(origin[0] + r) : ""));
    for (const [c, text] of row.entries()) {
      const { fill, isEmpty, isFaded, isChanged } = lookOf(r, c);
      const cell = make("span", { style: kind === "text" ? "" : `background: var(--tt-${fill})` }, text);
      const startsBox = (/** @type {number} */ at) => box !== undefined && at > 0 && at % box === 0;
      const classes = {
        changed: isChanged,
        empty: isEmpty,
        faded: isFaded,
        "box-left": startsBox(c),
        "box-top": startsBox(r),
      };
      for (const [name, applies] of Object.entries(classes)) cell.classList.toggle(name, applies);
      // A row may wrap, so each of its cells carries its own index.
      line.append(origin && kind === "row" ? make("div", { className: "indexed" }, index(origin[0] + c), cell) : cell);
    }
  }
  if (columns === 0) body.replaceChildren(JSON.stringify(kind === "row" ? [] : rows));
  const side = Math.max(columns, rows.length) + (origin ? 1 : 0);
  return make(
    "div",
    { className: `part ${kind}`, style: `--side: ${side}` },
    part.name ? make("h3", {}, part.name) : "",
    body,
  );
}
