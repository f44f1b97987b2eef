import { config } from "./config.js";
import { ancestors } from "./lines.js";
import { openFile } from "./source-file.js";
import { openServed } from "./source-served.js";

/** One search, with the nodes that have been loaded from its source so far. */
export class Search {
  /** Holds null for a line that the tree lacks. @type {Map<Line, TreeNode | null>} */
  #nodes = new Map();

  /** @param {Choice} choice */
  static async open(choice) {
    return new Search(choice, await (config.bundle ? openFile : openServed)(choice));
  }

  /** @param {Choice} choice @param {Source} source */
  constructor(choice, source) {
    this.choice = choice;
    this.source = source;
    this.summary = source.summary;
  }

  /** @param {Line[]} lines */
  async load(lines) {
    const missing = [...new Set(lines)].filter((line) => !this.#nodes.has(line) && line.length < this.summary.levels);
    const found = await this.source.nodes(missing);
    for (const line of missing) this.#nodes.set(line, null);
    for (const node of found) this.#nodes.set(node.line, node);
  }

  /** @param {Line} line */
  has(line) {
    return Boolean(this.#nodes.get(line));
  }

  /** The loaded nodes along a line, from the root for as far as the tree goes. @param {Line} line */
  path(line) {
    return [...ancestors(line), line].flatMap((step) => this.#nodes.get(step) ?? []);
  }

  /** The node of a line, or its nearest ancestor that is loaded. @param {Line} line */
  node(line) {
    return this.#nodes.get(line) ?? /** @type {TreeNode} */ (this.path(line).at(-1));
  }

  /** The last node of a line that the search visited: its end, or the cut above it. @param {Line} line */
  lastVisited(line) {
    return /** @type {TreeNode & {visit: Visit}} */ (this.path(line).findLast((node) => node.visit));
  }

  /** @param {TreeNode} node */
  children(node) {
    return [...node.children].flatMap((move) => this.#nodes.get(node.line + move) ?? []);
  }

  /** Reports whether a node raised the best so far. @param {TreeNode} node */
  improves(node) {
    return this.summary.rises.some(({ id }) => id === node.visit?.id);
  }
}
