// What the panel says about the selected node.
import { playMove, select, selectNumber } from "./actions.js";
import { byId, fill, make } from "./dom.js";
import { MOVES } from "./lines.js";
import { subscribe } from "./store.js";
import { arrows, chip, say, spoken } from "./words.js";

/** @typedef {import("./search.js").Search} Search */

export function mountPanel() {
  subscribe(({ search, selected, playing }) => {
    const node = search.node(selected);
    const title = node.visit ? say("node.title", { ID: node.visit.id }) : say("node.unvisited");
    const sentences = [turnSentence(node), moveSentence(node), bestSentence(search, node)].filter(Boolean).join(" ");
    fill("node-title", title);
    fill("node-depth", say("node.depth", { Depth: selected.length, Of: search.summary.depth }));
    fill("node-line", ...search.path(selected).map(({ line }) => lineButton(line)));
    fill("node-facts", sentences);
    showCut(search, node);
    showOptions(search, node);
    const cut = Array.from(byId("node-cut").children, (part) => part.textContent);
    if (!playing) announce([title, spoken(selected), sentences, ...cut].join(". "));
  });
}

/** Tells a screen reader, unless it has just been told. @param {string} text */
function announce(text) {
  if (byId("announcer").textContent !== text) fill("announcer", text);
}

/** @param {Line} line */
function lineButton(line) {
  return make(
    "button",
    { onclick: () => select(line), ariaLabel: spoken(line) },
    line ? arrows(line.slice(-1)) : say("start"),
  );
}

/** @param {TreeNode} node */
function turnSentence({ line, turns }) {
  return turns > 0 ? say("move.turned", { Angle: turns * 90, Move: arrows(line.slice(-1)) }) : "";
}

/** @param {TreeNode} node */
function moveSentence({ line, slides, changed, merges }) {
  if (!line) return say("move.none");
  if (!slides) return say("move.faulty");
  if (!changed) return say("move.unchanged");
  return merges > 0 ? say("move.merged", { Merges: merges }) : say("move.slid");
}

/** @param {Search} search @param {TreeNode} node */
function bestSentence(search, node) {
  if (!node.visit) return "";
  return say(node.line && search.improves(node) ? "node.best-rises" : "node.best", { Best: node.visit.best });
}

/** Explains the cut at the node, or the one above it. @param {Search} search @param {TreeNode} node */
function showCut(search, node) {
  const { line, max, visit } = search.lastVisited(node.line);
  const { cut } = visit;
  byId("node-cut").hidden = !cut;
  if (!cut) return fill("node-cut");
  byId("node-cut").style.setProperty("--rule", `var(--tt-${cut.rule})`);
  const link = (/** @type {number} */ id) =>
    make("button", { className: "link", onclick: () => selectNumber(id) }, say("cut.go", { ID: id }));
  if (line !== node.line)
    return fill("node-cut", make("p", {}, say("cut.above", { Rule: cut.rule }), " ", link(visit.id)));
  const evidence = say(search.summary.mistake ? "cut.faulty" : `cut.${cut.rule}`, {
    Before: arrows(line.slice(-2, -1)),
    Move: arrows(line.slice(-1)),
    Left: search.summary.depth - line.length,
    Max: max,
    Bound: cut.bound ?? 0,
    Best: visit.best,
  });
  fill(
    "node-cut",
    make("h3", {}, say("cut.title", { Rule: cut.rule, Saved: cut.saved })),
    make("p", {}, evidence, " ", cut.rule === "seen" ? link(cut.sameAs ?? 0) : ""),
  );
}

/** @param {Search} search @param {TreeNode} node */
function showOptions(search, { options, children }) {
  fill("options-title", say(options ? "options.title" : "options.none"));
  if (!options) return fill("options");
  const answer = search.node("").reach;
  const buttons = MOVES.map((move) => {
    const wins = options[move] === answer;
    const label = say(wins ? "options.wins" : "options.loses", { Move: spoken(move), Tile: options[move] });
    const properties = {
      className: wins ? "wins" : "",
      title: label,
      ariaLabel: label,
      ariaDisabled: String(!children.includes(move)),
    };
    return make("button", { ...properties, onclick: () => playMove(move) }, arrows(move), chip(options[move]));
  });
  fill("options", ...buttons);
}
