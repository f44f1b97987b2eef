import { config } from "./dom.js";
import { states } from "./states/presenter.js";
import { tiles } from "./tiles/presenter.js";

/**
 * One search, with the nodes that have been loaded from its source so far.
 * @template {TreeNode} [N=TreeNode]
 * @template {Summary} [S=Summary]
 */
export class Search {
  /** @type {Map<Key, N>} */
  #nodes = new Map();
  /** By page and parent. @type {Map<string, N[]>} */
  #families = new Map();

  /** @param {Choice} choice @param {Source} source */
  constructor(choice, source) {
    this.choice = choice;
    this.source = source;
    this.summary = /** @type {S} */ (source.summary);
    this.presenter = presenterOf(source.summary);
  }

  /** Loads nodes with their nearest ancestors. @param {(Key | null | undefined)[]} keys */
  async loadPaths(keys) {
    const missing = [...new Set(keys)].flatMap((key) => (typeof key === "string" && !this.#hasPath(key) ? key : []));
    if (missing.length > 0) this.#keep(await this.source.paths(missing));
  }

  /** @param {Family[]} families */
  async loadFamilies(families) {
    const missing = families.filter((family) => !this.family(family));
    if (missing.length === 0) return;
    for (const [i, children] of (await this.source.families(missing)).entries()) {
      this.#families.set(`${missing[i].page} ${missing[i].of}`, this.#keep(children));
    }
  }

  /** @param {Key} key */
  has(key) {
    return this.#nodes.has(key);
  }

  /** A node that is loaded. @param {Key} key */
  node(key) {
    return /** @type {N} */ (this.#nodes.get(key));
  }

  /** Undefined until it is loaded. @param {Family} family */
  family({ of, page }) {
    return this.#families.get(`${page} ${of}`);
  }

  /** The nodes down to a key: from the root, or in a deep tree the last few. @param {Key | null} key */
  path(key) {
    const path = [];
    while (key !== null && this.has(key) && path.length <= config.levelsShown) {
      path.push(this.node(key));
      key = this.node(key).parent;
    }
    return path.reverse();
  }

  /** @param {Key | null} key */
  ancestors(key) {
    return this.path(key)
      .slice(0, -1)
      .map((node) => node.key);
  }

  /** The node itself if the search visited it, else the cut above it. @param {Key} key */
  lastVisited(key) {
    return /** @type {N & Visited} */ (this.path(key).findLast((node) => node.visit));
  }

  /** @param {TreeNode} node */
  isOnWinningLine({ visit }) {
    const { winner, winnerId } = this.summary;
    return winner !== null && visit !== undefined && visit.id <= winnerId && winnerId <= visit.id + visit.below;
  }

  /** @param {Key} key */
  #hasPath(key) {
    const path = this.path(key);
    return path[0]?.parent === null || path.length > config.levelsShown;
  }

  /** A node that comes again keeps its first object, on which views hang their caches. @param {TreeNode[]} nodes */
  #keep(nodes) {
    for (const node of nodes) if (!this.has(node.key)) this.#nodes.set(node.key, /** @type {N} */ (node));
    return nodes.map(({ key }) => this.node(key));
  }
}

/**
 * Returns the test for the visited nodes that a mark picks out.
 * @param {Presenter} presenter
 * @param {Mark} mark
 * @param {TreeNode} like the node whose state "equal" looks for
 * @returns {(node: TreeNode) => boolean}
 */
export function marker(presenter, mark, like) {
  if (mark !== "equal") return (node) => node.visit?.marks?.includes(mark) ?? false;
  const wanted = presenter.identity(like);
  return (node) => wanted !== undefined && node.visit !== undefined && presenter.identity(node) === wanted;
}

/** @param {Summary} summary @returns {Presenter} */
export function presenterOf({ kind }) {
  return { tiles, states }[kind];
}
