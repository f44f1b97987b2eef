// What the panel says about the selected node: the line to it, what happened there, and the ways on.
import { goTo, select, selectSibling } from "./actions.js";
import { byId, fill, make, phone } from "./dom.js";
import { Folding } from "./folding.js";
import { canvasPen } from "./pens.js";
import { subscribe } from "./store.js";
import { chip, say } from "./words.js";

/** @typedef {import("./store.js").State} State */

/** The characters that the steps of the line may take; earlier steps are left out. */
const LINE_LENGTH = 64;
/** The room for a thumbnail on a phone, in pixels, and the height of a picture that is only a line of text, which needs none. */
const THUMBNAIL = { line: 48, child: 66, oneLine: 24 };

export function mountPanel() {
  subscribe((state) => {
    const { search, selected, playing } = state;
    const { presenter, summary } = search;
    const node = search.node(selected);
    const sentences = [...presenter.facts(node, summary), bestSentence(node)].filter(Boolean).join(" ");
    fill("node-title", titleOf(node));
    fill("node-depth", presenter.depth(node, summary));
    const first = presenter.repeated?.(node);
    fill("node-facts", ...(sentences ? [sentences] : []), ...(first === undefined ? [] : [" ", link(first)]));
    showLine(state);
    showCut(search, node);
    showNextSteps(state, node);
    const cut = Array.from(byId("node-cut").children, (part) => part.textContent);
    if (!playing) announce([titleOf(node), presenter.spoken(node), sentences, ...cut].join(". "));
  });
}

/** @param {TreeNode} node */
export function titleOf({ visit, depth }) {
  if (depth < 0) return say("node.all");
  return visit ? say("node.title", { ID: visit.id }) : say("node.unvisited");
}

/** Tells a screen reader, unless it has just been told. @param {string} text */
function announce(text) {
  if (byId("announcer").textContent !== text) fill("announcer", text);
}

/** @param {State} state */
function showLine({ search, selected }) {
  const { presenter, summary } = search;
  const path = search.path(selected);
  const lengthOf = (/** @type {TreeNode[]} */ nodes) =>
    nodes.reduce((length, node) => length + Math.min(presenter.label(node).length, 14) + 1, 0);
  const steps = path.slice(path.findIndex((_, i) => lengthOf(path.slice(i)) <= LINE_LENGTH));
  const buttons = steps.map((node) =>
    make(
      "button",
      { onclick: () => select(node.key), ariaLabel: presenter.spoken(node), title: presenter.spoken(node) },
      phone.matches ? thumbnail(presenter, node, THUMBNAIL.line) : "",
      make("span", {}, presenter.label(node)),
    ),
  );
  if (steps[0].parent !== null)
    buttons.unshift(make("button", { onclick: () => select(summary.root) }, say("start"), " …"));
  fill("node-line", ...buttons);
  byId("node-line").scrollLeft = byId("node-line").scrollWidth;
}

/** @param {TreeNode} node */
function bestSentence({ visit, parent }) {
  if (visit?.best === undefined) return "";
  return say(parent !== null && visit.marks?.includes("rise") ? "node.best-rises" : "node.best", { Best: visit.best });
}

/** @param {number} id */
function link(id) {
  return make("button", { className: "link", onclick: () => goTo(String(id)) }, say("cut.go", { ID: id }));
}

/** Explains the cut at the node, or the one above it. @param {Search} search @param {TreeNode} node */
function showCut(search, node) {
  const visited = search.lastVisited(node.key);
  const { cut, id } = visited.visit;
  byId("node-cut").hidden = !cut;
  if (!cut) return fill("node-cut");
  byId("node-cut").style.setProperty("--rule", `var(--tt-${cut.color})`);
  if (visited !== node) return fill("node-cut", make("p", {}, say("cut.above", { Rule: cut.rule }), " ", link(id)));
  fill(
    "node-cut",
    make("h3", {}, say(cut.saved ? "cut.title" : "cut.plain", { Rule: cut.rule, Saved: cut.saved ?? 0 })),
    make(
      "p",
      {},
      search.presenter.evidence(visited, search.summary),
      " ",
      cut.sameAs === undefined ? "" : link(cut.sameAs),
    ),
  );
}

/** @param {State} state @param {TreeNode} node */
function showNextSteps(state, node) {
  const { search } = state;
  const children = new Folding(state).children(node);
  const steps = search.presenter.nextSteps(search, node, children);
  const buttons = steps.map((step) => stepButton(search.presenter, step));
  /** @type {(edge: TreeNode, by: number, text: string) => HTMLButtonElement} */
  const pageButton = (edge, by, text) =>
    make("button", { className: "more", onclick: () => selectSibling(edge, by) }, text);
  const [first, last] = [children[0], children.at(-1)];
  const later = last ? node.fan - last.index - 1 : 0;
  if (first?.index > 0) buttons.unshift(pageButton(first, -1, say("more.earlier", { Count: first.index })));
  if (last && later > 0) buttons.push(pageButton(last, 1, say("more.later", { Count: later })));
  fill("options-title", say(steps.length > 0 ? "options.title" : "options.none", { Count: node.fan }));
  fill("options", ...buttons);
}

/** @param {Presenter} presenter @param {NextStep} step */
function stepButton(presenter, { node, label, badge, description, wins }) {
  const cut = node?.visit?.cut;
  const properties = {
    className: wins ? "wins" : "",
    title: description,
    ariaLabel: description,
    ariaDisabled: String(!node),
    onclick: () => node && select(node.key),
  };
  return make(
    "button",
    properties,
    node && phone.matches ? thumbnail(presenter, node, THUMBNAIL.child) : "",
    make("span", {}, label),
    badge ? chip(badge) : "",
    cut && phone.matches ? make("small", { style: `color: var(--tt-${cut.color})` }, cut.rule) : "",
  );
}

/**
 * Returns a node's picture as the tree shows it, for a phone, which has the tree out of sight.
 * @param {Presenter} presenter
 * @param {TreeNode} node
 * @param {number} room its greatest height in pixels; a flat picture may be wider than that
 */
function thumbnail(presenter, node, room) {
  const size = presenter.nodeSize([node]);
  if (presenter.identity(node) === undefined || size.height <= THUMBNAIL.oneLine) return "";
  const scale = Math.min(room / size.height, (2.2 * room) / size.width, 1);
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const canvas = make("canvas", { ariaHidden: "true", style: `width: ${width}px; height: ${height}px` });
  presenter.paint(
    canvasPen(canvas, [width, height]),
    { x: 1, y: 1, width: width - 2, height: height - 2 },
    node,
    scale,
  );
  return canvas;
}
