// Where a search's nodes come from: the file itself, or the engine.
import { unpack } from "./board-view.js";
import { config } from "./dom.js";
import { ask } from "./engine.js";
import { marker, presenterOf, Search } from "./search.js";
import { say } from "./words.js";

const ITEMS_PER_REQUEST = 400;

/** @param {Choice} choice */
export async function openSearch(choice) {
  const source = await (config.bundle ? fileSource : engineSource)(choice);
  const search = new Search(choice, source);
  await search.loadPaths([source.summary.root, source.summary.winner]);
  return search;
}

/** The engine is asked only for what is on show. @param {Choice} choice @returns {Promise<Source>} */
async function engineSource(choice) {
  const query = (/** @type {object} */ question) => ask("ask", { ...choice, question });
  return {
    summary: await query({ ask: "summary" }),
    paths: (keys) => inBatches(keys, (lines) => query({ ask: "paths", lines })),
    families: (all) => inBatches(all, (families) => query({ ask: "families", families })),
    keyOf: (id, depth) => query({ ask: "line", id, depth }),
    next: (id, mark, like) => query({ ask: "next", id, mark, like: like.key }),
    bars: (mark, like) => query({ ask: "bars", mark, like: like.key }),
  };
}

/**
 * @template Item, Answer
 * @param {Item[]} items
 * @param {(batch: Item[]) => Promise<Answer[]>} query
 */
async function inBatches(items, query) {
  const answers = [];
  for (let i = 0; i < items.length; i += ITEMS_PER_REQUEST)
    answers.push(await query(items.slice(i, i + ITEMS_PER_REQUEST)));
  return answers.flat();
}

/** @type {Promise<TreeNode[]> | undefined} */
let shared;

/**
 * Go has worked out every node of a file, so this only looks them up.
 * @param {Choice} choice
 * @returns {Promise<Source>}
 */
async function fileSource({ puzzle, rules }) {
  const bundle = /** @type {Bundle} */ (config.bundle);
  if (puzzle) throw new Error(say("link.one-search"));
  const packed = bundle.searches.find((search) => !rules || String(search.rules) === String(rules));
  if (!packed) throw new Error(say(bundle.searches.length > 1 ? "rules.too-large" : "rules.fixed-file"));
  shared ??= decompress(bundle.shared);
  /** @type {{summary: Summary, nodes: Visited[]}} */
  const { summary, nodes: own } = await decompress(packed.data);
  const nodes = new Map((await shared).map((node) => [node.key, node]));
  for (const node of own) nodes.set(node.key, { ...nodes.get(node.key), ...node });
  const nodeAt = (/** @type {Key} */ key) => /** @type {Visited} */ (nodes.get(key));
  const visited = own.filter(({ visit }) => visit.id >= 0).map(({ key }) => nodeAt(key));
  const children = byParent(nodes.values());
  const presenter = presenterOf(summary);

  /** @param {Key | null} key @param {number} levels */
  function lineage(key, levels) {
    const found = [];
    for (; key !== null && nodes.has(key) && found.length <= levels; key = nodeAt(key).parent) found.push(nodeAt(key));
    return found;
  }

  return {
    summary,
    paths: async (keys) => keys.flatMap((key) => lineage(key, config.levelsShown)),
    families: async (families) =>
      families.map(
        ({ of, page }) => children.get(of)?.slice(page * config.pageSize, (page + 1) * config.pageSize) ?? [],
      ),
    async keyOf(id, depth = visited[id].depth) {
      const levels = visited[id].depth - depth;
      return lineage(visited[id].key, levels)[levels].key;
    },
    next: async (after, mark, like) => visited.slice(after + 1).find(marker(presenter, mark, like))?.key ?? null,
    async bars(mark, like) {
      const marked = mark ? visited.filter(marker(presenter, mark, like)) : visited;
      return { bars: marked.map(({ depth, visit }) => ({ ...visit, depth })), count: marked.length };
    },
  };
}

/** @param {string} packed gzip in base64 */
function decompress(packed) {
  return new Response(new Blob([unpack(packed)]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {Iterable<TreeNode>} nodes */
function byParent(nodes) {
  /** @type {Map<Key | null, TreeNode[]>} */
  const children = new Map();
  for (const node of nodes) {
    const siblings = children.get(node.parent) ?? [];
    siblings[node.index] = node;
    children.set(node.parent, siblings);
  }
  return children;
}
