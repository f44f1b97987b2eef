// The search as a running program: its call stack and its counts.
import { jumpFromAfar, selecting } from "./actions.js";
import { byId, fill, make } from "./dom.js";
import { subscribe } from "./store.js";
import { chip, number, say } from "./words.js";

/** @typedef {import("./store.js").State} State */

export function mountProgram() {
  subscribe(showStack);
  subscribe(showCounts);
}

/** @param {State} state */
function showStack({ search, selected }) {
  const { presenter, summary } = search;
  const path = search.path(selected);
  const frames = path.flatMap((node) => {
    if (!node.visit || node.depth < 0) return [];
    const button = make(
      "button",
      { onclick: () => jumpFromAfar((state) => selecting(state, node.key)), title: presenter.spoken(node) },
      make("span", {}, `#${node.visit.id}`),
      make("b", {}, presenter.call?.(node) ?? (node.parent === null ? "" : presenter.label(node))),
      make("small", {}, presenter.frame(node, summary)),
    );
    return [make("li", {}, button)];
  });
  if (path[0].depth > 0) frames.unshift(make("li", {}, say("more.above", { Count: path[0].depth })));
  fill("stack", ...frames);
  byId("stack").scrollTop = byId("stack").scrollHeight;
}

/** @param {State} state */
function showCounts({ search, selected }) {
  const { presenter, summary } = search;
  const { id, best, soFar } = search.lastVisited(selected).visit;
  const counts = { ...soFar, visited: id + 1 };
  /** @type {(name: string, value: Node | string) => HTMLElement[]} */
  const row = (name, value) => [make("dt", {}, say(`program.${name}`)), make("dd", {}, value)];
  fill(
    "counts",
    ...(summary.lastRise < 0 ? [] : row("best", best === undefined ? "–" : chip(presenter.scoreBadge(best)))),
    ...presenter.counts(summary).flatMap((name) => row(name, number(counts[name]))),
  );
}
