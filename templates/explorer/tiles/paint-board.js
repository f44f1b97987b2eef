// A board in the tree, with the tiles of the trail marked.
import { labelShare, tileLabel } from "../board-view.js";
import { center, clamp, config, grow } from "../dom.js";
import { currentTrail, ranksOf } from "./ancestry.js";
import { rankOf } from "./moves.js";

/** The sizes in pixels below which each detail is left out. */
const SMALLEST = { board: 14, cell: 1.4, number: 5.5, outlinedCell: 9 };
const CALLOUT_FONT = 10;

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {TileNode} node
 */
export function paintBoard(pen, box, node) {
  const ranks = ranksOf(node);
  const size = Math.sqrt(ranks.length);
  const side = Math.min(box.width, box.height) / size;
  if (side * size < SMALLEST.board || side < SMALLEST.cell) return pen.fill(box, config.tiles[rankOf(node.max)]);
  const gap = side < 6 ? 0 : Math.min(side * 0.035, 2);
  /** @param {number} cell */
  const boxOf = (cell) => {
    const [x, y] = [box.x + (cell % size) * side, box.y + Math.floor(cell / size) * side];
    return grow({ x, y, width: side, height: side }, -gap);
  };
  const lit = currentTrail()?.cells.get(node.key);
  // An outline would be lost among tiny cells, so there the other tiles turn grey.
  const dims = lit && side < SMALLEST.outlinedCell && size > 4;
  pen.fill(grow(box, gap), gap ? "grid" : "panel", 2);
  for (const [cell, rank] of ranks.entries()) {
    if (dims && rank && !lit.has(cell)) pen.fill(boxOf(cell), "dim");
    else if (rank || gap) paintTile(pen, boxOf(cell), rank, rank && side * labelShare(tileLabel(rank)));
  }
  for (const cell of lit ?? []) pen.outline(boxOf(cell), "accent", 1, clamp(side / 9, 1, 2.5));
  if (lit?.size === 1 && side * size > 4 * CALLOUT_FONT) {
    const [cell] = lit;
    if (side * labelShare(tileLabel(ranks[cell])) < SMALLEST.number) paintCallout(pen, box, boxOf(cell), ranks[cell]);
  }
}

/** @param {Pen} pen @param {Box} box @param {number} rank @param {number} font */
function paintTile(pen, box, rank, font) {
  pen.fill(box, config.tiles[rank]);
  if (font >= SMALLEST.number) pen.text(tileLabel(rank), center(box), font, `on-${config.tiles[rank]}`);
}

/** Paints a tile large enough to read, over its cell and within its board. @param {Pen} pen @param {Box} board @param {Box} cell @param {number} rank */
function paintCallout(pen, board, cell, rank) {
  const [width, height] = [CALLOUT_FONT * (0.7 * tileLabel(rank).length + 0.5), CALLOUT_FONT * 1.5];
  const x = clamp(center(cell).x - width / 2, board.x, board.x + board.width - width);
  const y = clamp(center(cell).y - height / 2, board.y, board.y + board.height - height);
  paintTile(pen, { x, y, width, height }, rank, CALLOUT_FONT);
  pen.outline({ x, y, width, height }, "accent", 1, 1.5);
}

/** @param {TileNode} node @param {Box} box @param {Point} at */
export function tileAt(node, box, at) {
  const ranks = ranksOf(node);
  const size = Math.sqrt(ranks.length);
  const place = (/** @type {number} */ offset) => clamp(Math.floor((offset / box.width) * size), 0, size - 1);
  const cell = place(at.y - box.y) * size + place(at.x - box.x);
  return ranks[cell] ? { key: node.key, cell } : null;
}
