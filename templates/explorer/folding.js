// Which nodes are on show. Of a deep tree that is some levels around the selected node, and of
// a node with very many children one page of them, so no tree is too large to show.
import { config } from "./dom.js";

/** @typedef {Pick<import("./store.js").State, "search" | "selected" | "open">} Unfolded */

export class Folding {
  /** @param {Unfolded} state */
  constructor({ search, selected, open }) {
    const path = search.path(selected);
    this.search = search;
    this.top = path[0];
    this.deepest = search.node(selected).depth + config.levelsShown;
    this.open = new Set([...open, ...search.ancestors(selected)]);
    /** By parent: the page with the child that leads to the selected node, else to the winner. */
    this.pages = new Map([...search.path(search.summary.winner), ...path].map((node) => [node.parent, pageOf(node)]));
  }

  /** @param {TreeNode} node @returns {Family} */
  familyOf({ key }) {
    return { of: key, page: this.pages.get(key) ?? 0 };
  }

  /** @param {TreeNode} node */
  isOpen(node) {
    return node.fan > 0 && node.depth < this.deepest && this.open.has(node.key);
  }

  /** The page of children that a node shows when it is open. @param {TreeNode} node */
  children(node) {
    return this.search.family(this.familyOf(node)) ?? [];
  }

  /** The open nodes that can be reached through those loaded so far. */
  openNodes() {
    const found = [this.top].filter((node) => this.isOpen(node));
    for (const node of found) found.push(...this.children(node).filter((child) => this.isOpen(child)));
    return found;
  }
}

/** @param {{index: number}} node */
export function pageOf({ index }) {
  return Math.floor(index / config.pageSize);
}

/** Loads all that a state shows, the selected node's children included. @param {Unfolded & {pin: Pin | null}} state */
export async function loadShown(state) {
  const { search, selected, pin } = state;
  await search.loadPaths([selected, pin?.key]);
  const folding = new Folding(state);
  let wanted = search.path(selected).filter((node) => node.fan > 0);
  do {
    await search.loadFamilies(wanted.map((node) => folding.familyOf(node)));
    wanted = folding.openNodes().filter((node) => !search.family(folding.familyOf(node)));
  } while (wanted.length > 0);
}

/**
 * Returns the nodes to open to show whole levels around the selected node.
 * @param {Unfolded} state
 * @param {number} most nodes in all
 * @param {(level: TreeNode[]) => boolean} fits is asked about each level but the first two
 */
export async function levelsAround(state, most, fits = () => true) {
  const { search, selected } = state;
  const folding = new Folding(state);
  const top = search.path(selected).find(({ visit }) => visit && visit.below < most) ?? search.node(selected);
  const keys = [];
  let shown = 1;
  for (let level = [top]; level.length > 0 && level[0].depth < folding.deepest; ) {
    const parents = level.filter((node) => node.fan > 0);
    for (const { fan } of parents) shown += Math.min(fan, config.pageSize);
    if (shown > most) break;
    await search.loadFamilies(parents.map((node) => folding.familyOf(node)));
    level = parents.flatMap((node) => folding.children(node));
    if (keys.length > 0 && !fits(level)) break;
    keys.push(...parents.map((node) => node.key));
  }
  return keys;
}
