// What a reader can do to the tree.
import { config } from "./config.js";
import { ancestors, subtree } from "./lines.js";
import { Search } from "./search.js";
import { act, isOpen } from "./store.js";
import { readLine, say } from "./words.js";

/** @typedef {import("./store.js").State} State */

/** Unfolding everything stops at 1,365 nodes. */
const MOST_LEVELS_UNFOLDED = 5;

/** The state in which a search opens: on its winning line. @param {Search} search */
export function opening(search) {
  const { winner } = search.summary;
  return { search, selected: winner, open: new Set(ancestors(winner)), walking: false, playing: false };
}

/** Selects a node, and keeps the way to it unfolded. @param {State} state @param {Line} line */
export function selecting({ open }, line) {
  return { selected: line, open: new Set([...open, ...ancestors(line)]), walking: false, playing: false };
}

/** @param {Line} line */
export function select(line) {
  return act((state) => selecting(state, line));
}

/** @param {number} id */
export function selectNumber(id) {
  return act(async (state) => {
    const { source, summary } = state.search;
    const last = summary.total.visited - 1;
    if (id > last) throw new Error(say("go.no-number", { Last: last }));
    return selecting(state, await source.lineOf(id));
  });
}

/** Selects the node that a number or some moves name. @param {string} text */
export function goTo(text) {
  const digits = text.replace(/[#,\s]/g, "");
  if (/^\d+$/.test(digits)) return selectNumber(Number(digits));
  return act(async (state) => {
    const line = readLine(text);
    if (line === null) throw new Error(say("go.unreadable"));
    await state.search.load([line]);
    if (!state.search.has(line)) throw new Error(say("go.no-line", { Line: line }));
    return selecting(state, line);
  });
}

/** Plays one more move from the selected node. @param {string} move */
export function playMove(move) {
  return act((state) =>
    state.search.node(state.selected).children.includes(move) ? selecting(state, state.selected + move) : {},
  );
}

export function showWinner() {
  return act(({ search }) => opening(search));
}

/** Folds or unfolds a node; by default, the selected one. @param {Line} [target] */
export function toggle(target) {
  return act((state) => {
    const line = target ?? state.selected;
    const change = selecting(state, line);
    if (!isOpen(state, line)) return { ...change, open: change.open.add(line) };
    return { ...change, open: new Set([...change.open].filter((other) => !other.startsWith(line))) };
  });
}

/** Unfolds the whole tree, or of a deep one five levels around the selected node. */
export function unfoldAll() {
  return act(({ search, selected, open }) => {
    const { depth, levels } = search.summary;
    const top = selected.slice(0, Math.max(0, depth - MOST_LEVELS_UNFOLDED));
    const strayLevels = Math.min(levels - 1 - depth, 1); // a faulty search may go one move too deep
    const moves = Math.min(depth, MOST_LEVELS_UNFOLDED) + strayLevels;
    return { open: new Set([...open, ...ancestors(top), ...subtree(top, moves)]) };
  });
}

export function foldAll() {
  return act(() => ({ open: new Set() }));
}

/** @param {string} rule */
export function switchRule(rule) {
  return act(async ({ search: before, open }) => {
    if (before.summary.fixed) return {};
    const rules = config.rules.filter((name) => before.summary.rules.includes(name) !== (name === rule));
    const search = await Search.open({ ...before.choice, rules });
    // The rule may cut the winning line on show; then the one that the search still finds unfolds beside it.
    const showsWinner = ancestors(before.summary.winner).every((line) => open.has(line));
    return { search, open: new Set([...open, ...(showsWinner ? ancestors(search.summary.winner) : [])]) };
  });
}

/** Selects the next marked node, starting over after the last. */
export function nextMarked() {
  return act(async (state) => {
    const { search, selected, mark } = state;
    const after = (/** @type {number} */ id) => search.source.next(id, mark, search.node(selected).board);
    const line = (await after(search.lastVisited(selected).visit.id)) ?? (await after(-1));
    return line === null ? {} : selecting(state, line);
  });
}
