// The search as a program: its pseudocode, its call stack and its counts.
import { select } from "./actions.js";
import { byId, fill, make } from "./dom.js";
import { subscribe } from "./store.js";
import { arrows, chip, number, say, spoken } from "./words.js";

/** @typedef {import("./store.js").State} State */
/** @typedef {"best" | "leaf" | "cut" | "loop" | "turn" | "move" | "call" | ""} CodeLine */

export function mountProgram() {
  subscribe((state, before) => {
    if (state.search !== before.search || state.lang !== before.lang) showCode(state.search.summary);
    showStack(state);
    showCounts(state);
  });
}

/** @param {CodeLine} name */
export function light(name) {
  for (const line of byId("code").children) line.ariaCurrent = name && line.className === name ? "step" : null;
}

/** The line at which the program rests once it has entered the selected node. @param {State} state @returns {CodeLine} */
export function restingLine({ search, selected }) {
  const node = search.node(selected);
  if (!node.visit) return "";
  if (node.visit.cut) return "cut";
  if (selected && search.improves(node)) return "best";
  return selected.length < search.summary.depth ? "loop" : "leaf";
}

/** @param {Summary} summary */
function showCode({ style, order, rules, mistake }) {
  /** @type {[CodeLine, string][]} */
  const loop =
    style === "rotate"
      ? [
          ["loop", "  repeat 4 times:"],
          ["turn", "    board = turnClockwise(board)"],
          ["move", "    next = slideLeft(copy(board))"],
        ]
      : [
          ["loop", `  for dir in ${order ? [...order].join(", ") : "directions"}:`],
          ["move", "    next = move(copy(board), dir)"],
        ];
  /** @type {[CodeLine, string][]} */
  const lines = [
    ["", "search(board, left):"],
    ["best", "  best = max(best, largest(board))"],
    ["leaf", "  if left == 0: return"],
    ["cut", rules.length > 0 ? `  if ${rules.join("|")}: return` : ""],
    ...loop,
    ["call", "    search(next, left - 1)"],
  ];
  fill("code", ...lines.filter(([, text]) => text).map(([className, text]) => make("div", { className }, text)));
  byId("code-title").textContent = mistake ? say("program.code-sound") : say("program.code", { Style: style });
}

/** @param {State} state */
function showStack({ search, selected }) {
  const frames = search.path(selected).flatMap(({ line, visit }) => {
    if (!visit) return [];
    const button = make(
      "button",
      { onclick: () => select(line), title: spoken(line) },
      make("b", {}, arrows(line.slice(-1))),
      make("span", {}, `#${visit.id}`),
      make("small", {}, `left = ${search.summary.depth - line.length}`),
    );
    return [make("li", {}, button)];
  });
  fill("stack", ...frames);
  byId("stack").scrollTop = byId("stack").scrollHeight;
}

/** @param {State} state */
function showCounts({ search, selected }) {
  const { best, soFar } = search.lastVisited(selected).visit;
  fill("count-best", chip(best));
  for (const [name, count] of Object.entries(soFar)) fill(`count-${name}`, number(count));
}
