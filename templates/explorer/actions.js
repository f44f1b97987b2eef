// What a reader can do to the tree.
import { NEARLY_LEGIBLE, roomFor } from "./camera.js";
import { byId, phone } from "./dom.js";
import { Folding, levelsAround, pageOf } from "./folding.js";
import { openSearch } from "./sources.js";
import { act, jump } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").State} State */

/** Unfolding everything stops at a full 2048 tree of depth 5. */
const MOST_UNFOLDED = 1365;
/** About as many nodes as a screen shows legibly. */
const SCREENFUL = 24;

/** The state in which a search opens: on its winning line, else where it was stopped, else on its first levels. @param {Search} search */
export async function opening(search) {
  const { winner, root, stopped, total, kind } = search.summary;
  const selected = winner ?? (stopped ? await search.source.keyOf(total.visited - 1) : root);
  await search.loadPaths([selected]);
  const open = new Set(search.ancestors(selected));
  if (kind !== "tiles" && (selected === root || total.visited <= SCREENFUL)) {
    const fits = (/** @type {TreeNode[]} */ level) => fitsWindow(search.presenter, level);
    for (const key of await levelsAround({ search, selected, open }, SCREENFUL, fits)) open.add(key);
  }
  return { search, selected, open, pin: null, walking: false, playing: false };
}

/** Reports whether a level is legible in the half of the window's height that the tree has at least. @param {Presenter} presenter @param {TreeNode[]} level */
function fitsWindow(presenter, level) {
  const size = presenter.nodeSize(level);
  const height = level.reduce((sum, node) => sum + roomFor(presenter, node, size), 0);
  return height * size.legible * NEARLY_LEGIBLE <= innerHeight / 2;
}

/** Selects a node, and keeps the way to it unfolded. @param {State} state @param {Key} key */
export async function selecting({ search, open }, key) {
  await search.loadPaths([key]);
  return { selected: key, open: new Set([...open, ...search.ancestors(key)]), walking: false, playing: false };
}

/** @param {Key} key */
export function select(key) {
  return jump((state) => selecting(state, key));
}

/**
 * Returns the key of the node that a user names, by its number or in the presenter's own way.
 * @param {Search} search
 * @param {string} text
 */
export async function find(search, text) {
  const digits = text.replace(/[#,\s]/g, "");
  if (/^\d+$/.test(digits)) {
    const last = search.summary.total.visited - 1;
    if (Number(digits) > last) throw new Error(say("go.no-number", { Last: last }));
    return search.source.keyOf(Number(digits));
  }
  const key = text === "" ? search.summary.root : search.presenter.readKey(text);
  if (key === null) throw new Error(say("go.unreadable"));
  await search.loadPaths([key]);
  if (!search.has(key)) throw new Error(say("go.no-line", { Line: key }));
  return key;
}

/** @param {string} text */
export function goTo(text) {
  return jumpFromAfar(async (state) => selecting(state, await find(state.search, text)));
}

/** Jumps from a control that a phone has far below the selected node, and brings that into view. @param {import("./store.js").Plan} plan */
export function jumpFromAfar(plan) {
  return jump(async (state) => {
    const change = await plan(state);
    if (phone.matches && change.selected !== undefined) {
      byId("go-to").blur(); // or the keyboard would cover it
      scrollTo({ top: Math.min(scrollY, byId("node").offsetTop) });
    }
    return change;
  });
}

/** Returns the key of the sibling just before or after a node, which may be on another page. @param {Search} search @param {TreeNode} node @param {number} by */
export async function sibling(search, node, by) {
  const index = node.index + by;
  if (node.parent === null || index < 0 || index >= search.node(node.parent).fan) return null;
  const family = { of: node.parent, page: pageOf({ index }) };
  await search.loadFamilies([family]);
  return search.family(family)?.find((child) => child.index === index)?.key ?? null;
}

/** @param {TreeNode} node @param {number} by */
export function selectSibling(node, by) {
  return jump(async (state) => selecting(state, (await sibling(state.search, node, by)) ?? node.key));
}

export function showWinner() {
  return jump(({ search }) => opening(search));
}

/** Folds or unfolds a node; by default, the selected one. @param {Key} [target] */
export function toggle(target) {
  return act(async (state) => {
    const { search } = state;
    const key = target ?? state.selected;
    const change = await selecting(state, key);
    if (!new Folding(state).open.has(key)) return { ...change, open: change.open.add(key) };
    const isBelow = (/** @type {Key} */ other) => search.path(other).some((node) => node.key === key);
    return { ...change, open: new Set([...change.open].filter((other) => !isBelow(other))) };
  });
}

export function unfoldAll() {
  return act(async (state) => ({ open: new Set([...state.open, ...(await levelsAround(state, MOST_UNFOLDED))]) }));
}

export function foldAll() {
  return act(() => ({ open: new Set() }));
}

/** @param {number} place of the rule among the search's reasons */
export function switchRule(place) {
  return act(async ({ search: before, selected, open }) => {
    const { fixed, reasons, rules: on, winner } = before.summary;
    if (fixed || place >= reasons.length) return {};
    const rules = reasons.map(({ name }) => name).filter((name, i) => on.includes(name) !== (i === place));
    const search = await openSearch({ ...before.choice, rules });
    // The rule may cut the selected node away; then the cut above it is selected.
    const path = [...before.ancestors(selected), selected];
    await search.loadPaths(path);
    // It may cut the winning line on show too; then the one that the search still finds unfolds beside it.
    const showsWinner = before.ancestors(winner).every((key) => open.has(key));
    return {
      search,
      selected: path.findLast((key) => search.has(key)) ?? search.summary.root,
      open: new Set([...open, ...(showsWinner ? search.ancestors(search.summary.winner) : [])]),
    };
  });
}

/** Selects the next marked node, starting over after the last. */
export function nextMarked() {
  return jumpFromAfar(async (state) => {
    const { search, selected, mark } = state;
    const after = (/** @type {number} */ id) => search.source.next(id, mark, search.node(selected));
    const key = (await after(search.lastVisited(selected).visit.id)) ?? (await after(-1));
    return key === null ? {} : selecting(state, key);
  });
}

/** @param {Pin | null} pin */
export function pinCell(pin) {
  return act(() => ({ pin }));
}
