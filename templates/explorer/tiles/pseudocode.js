// The 2048 search as pseudocode, with the line lit at which it stands.
import { byId, fill, make } from "../dom.js";
import { subscribe } from "../store.js";
import { say } from "../words.js";
import { asTiles } from "./presenter.js";

/** @typedef {"best" | "leaf" | "cut" | "loop" | "turn" | "move" | "call" | ""} CodeLine */

export function mountPseudocode() {
  subscribe((state, before) => {
    const search = asTiles(state.search);
    if (search && (search !== before.search || state.lang !== before.lang)) showCode(search.summary);
  });
}

/** @param {CodeLine} name */
export function light(name) {
  for (const line of byId("code").children) line.ariaCurrent = name && line.className === name ? "step" : null;
}

/** The line at which the program rests once it has entered a node. @param {TileNode} node @param {TileSummary} summary @returns {CodeLine} */
export function restingLine({ visit, depth }, summary) {
  if (!visit) return "";
  if (visit.cut) return "cut";
  if (depth > 0 && visit.marks?.includes("rise")) return "best";
  return depth < summary.depth ? "loop" : "leaf";
}

/** @param {TileSummary} summary */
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
  byId("code-title").textContent = mistake
    ? say("program.code-sound")
    : say("program.code", { Style: say(`style.${style}`) });
}
