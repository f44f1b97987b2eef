// The searches of a single file. Go wrote every position once, and for each choice of rules
// an overlay that says where they cut; all that is left to do here is to walk and count.
import { unpack } from "./board-view.js";
import { config } from "./config.js";
import { marker } from "./marks.js";
import { say } from "./words.js";

/** The overview tells nodes apart by this many moves, as the server's does. */
const SPLIT_LEVELS = 5;

/** @typedef {Position & {visit: Visit, column: number}} Visited */

/** @type {Promise<Bundle> | undefined} */
let bundle;

/**
 * @param {Choice} choice
 * @returns {Promise<Source>}
 */
export async function openFile({ rules }) {
  bundle ??= decompress(config.bundle ?? "");
  const { positions, overlays } = await bundle;
  const overlay = overlays.find(({ summary }) => !rules || String(summary.rules) === String(rules));
  if (!overlay) throw new Error(say("rules.fixed-file"));
  const { summary } = overlay;
  /** @type {Map<Line, TreeNode>} */
  const nodes = new Map(positions.map((position) => [position.line, position]));
  const visited = walk(nodes, overlay);
  for (const node of visited) nodes.set(node.line, node);
  return {
    summary,
    nodes: async (lines) => lines.flatMap((line) => nodes.get(line) ?? []),
    lineOf: async (id) => visited[id].line,
    next: async (after, mark, board) => visited.slice(after + 1).find(marker(mark, summary, board))?.line ?? null,
    overview: async (mark, board) => overview(visited, summary.levels, marker(mark, summary, board)),
  };
}

/** @param {string} packed gzip in base64 */
function decompress(packed) {
  return new Response(new Blob([unpack(packed)]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Numbers the positions depth first, going no further where the overlay has a cut.
 * @param {Map<Line, Position>} positions
 * @param {Overlay} overlay
 */
function walk(positions, { summary, cuts }) {
  /** @type {Visited[]} */
  const visited = [];
  const rises = new Map(summary.rises.map(({ id, best }) => [id, best]));
  const soFar = { visited: 0, unchanged: 0, cuts: 0, saved: 0 };
  let best = 0;

  /** @param {Line} line @param {number} column */
  function enter(line, column) {
    const position = /** @type {Position} */ (positions.get(line));
    const id = soFar.visited++;
    const cut = cuts[id];
    best = rises.get(id) ?? best;
    if (line && !position.changed) soFar.unchanged++;
    if (cut) soFar.cuts++;
    soFar.saved += cut?.saved ?? 0;
    const visit = { id, below: 0, best, cut, soFar: { ...soFar } };
    visited.push({ ...position, visit, column });
    for (const [slot, move] of [...(cut ? "" : position.children)].entries()) {
      enter(line + move, line.length < SPLIT_LEVELS ? 4 * column + slot : column);
    }
    visit.below = soFar.visited - id - 1;
  }

  enter("", 0);
  return visited;
}

/**
 * @param {Visited[]} visited
 * @param {number} levels
 * @param {(node: TreeNode) => boolean} isMarked
 * @returns {Overview}
 */
function overview(visited, levels, isMarked) {
  /** @type {(Bar | null)[][]} */
  const rows = Array.from({ length: levels }, (_, depth) => Array(4 ** Math.min(depth, SPLIT_LEVELS)).fill(null));
  for (const node of visited) {
    const bar = { id: node.visit.id, max: node.max, marked: isMarked(node) };
    const held = rows[node.line.length][node.column];
    const outranks = !held || (bar.marked === held.marked ? bar.max > held.max : bar.marked);
    if (outranks) rows[node.line.length][node.column] = bar;
  }
  return { rows, marked: visited.filter(isMarked).length };
}
