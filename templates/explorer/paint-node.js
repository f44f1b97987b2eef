// One node of the tree: a bar from afar, then a board, then a board with its caption and handle.
import { labelShare, tileLabel, unpack } from "./board-view.js";
import { BOARD } from "./camera.js";
import { config, rankOf, tileColor } from "./config.js";
import { arrows, say } from "./words.js";

/** The sizes in pixels below which each detail is left out. */
const SMALLEST = { board: 14, cell: 1.4, captionedBoard: 44, number: 5.5, id: 7 };
const BAR_LENGTH = 14;

/** @type {WeakMap<TreeNode, Uint8Array>} */
const unpacked = new WeakMap();

/** The shapes that the nodes of one level share. */
export class NodeShape {
  /** @param {number} zoom @param {boolean} sideways */
  constructor(zoom, sideways) {
    this.side = BOARD * zoom;
    this.sideways = sideways;
    this.captioned = this.side >= SMALLEST.captionedBoard;
    this.font = Math.min(Math.max(12.5 * zoom, 9.5), 18);
    this.caption = this.captioned ? this.font * 1.6 : 0;
    /** Lines grow finer with the boards, so that crowded edges do not turn into one blot. */
    this.stroke = Math.min(1, 0.25 + this.side / 40);
  }

  /** @param {Point} center @returns {Box} */
  board(center) {
    const [along, across] = [Math.max(this.side, BAR_LENGTH), Math.max(this.side, 1)];
    const [width, height] = this.sideways ? [along, across] : [across, along];
    return {
      x: center.x - width / 2,
      y: center.y - height / 2 + (this.sideways ? this.caption / 2 : 0),
      width,
      height,
    };
  }

  /** The board with its caption. @param {Box} board */
  card(board) {
    return { ...board, y: board.y - this.caption, height: board.height + this.caption };
  }

  /** The button that folds a node, on the side of its children. @param {Box} board @param {string} label */
  handle(board, label) {
    const height = this.font * 1.45;
    const width = Math.max(height, this.font * (0.56 * label.length + 0.8));
    if (this.sideways) return { x: board.x + board.width + 5, y: board.y + (board.height - height) / 2, width, height };
    return { x: board.x + (board.width - width) / 2, y: board.y + board.height + 5, width, height };
  }
}

/** @param {Box} box @param {number} by */
export function grow({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** What a node's handle says: the rule that cut it, or how many nodes it hides. @param {import("./layout.js").Place} place */
export function handleLabel({ node, children }) {
  if (node.visit?.cut) return node.visit.cut.rule;
  if (children.length > 0) return "−";
  return node.children && `+${node.visit ? abridge(node.visit.below) : ""}`;
}

/** @param {number} count */
function abridge(count) {
  return count < 10_000 ? String(count) : `${Math.round(count / 1000)}k`;
}

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {TreeNode} node
 */
export function paintBoard(pen, box, node) {
  const ranks = unpacked.get(node) ?? unpack(node.board);
  unpacked.set(node, ranks);
  const size = Math.sqrt(ranks.length);
  const cell = Math.min(box.width, box.height) / size;
  if (cell * size < SMALLEST.board || cell < SMALLEST.cell) return pen.fill(box, tileColor(node.max));
  const gap = cell < 6 ? 0 : Math.min(cell * 0.035, 2);
  pen.fill(grow(box, gap), gap ? "grid" : "panel", 2);
  for (const [i, rank] of ranks.entries()) {
    const [x, y] = [box.x + (i % size) * cell, box.y + Math.floor(i / size) * cell];
    if (rank || gap) pen.fill(grow({ x, y, width: cell, height: cell }, -gap), config.tiles[rank]);
    const font = rank && cell * labelShare(tileLabel(rank));
    if (font >= SMALLEST.number)
      pen.text(tileLabel(rank), { x: x + cell / 2, y: y + cell / 2 }, font, `on-${config.tiles[rank]}`);
  }
}

/**
 * Paints the move and number above a board, and as a tile what the node can still reach.
 * @param {Pen} pen
 * @param {NodeShape} shape
 * @param {Box} board
 * @param {TreeNode} node
 */
export function paintCaption(pen, { font, caption }, board, node) {
  const y = board.y - caption * 0.56;
  const reach = node.reach ? tileLabel(rankOf(node.reach)) : "0";
  const width = font * (0.56 * reach.length + 0.5);
  const chip = { x: board.x + board.width - width, y: y - font * 0.58, width, height: font * 1.16 };
  pen.fill(chip, tileColor(node.reach), 3);
  pen.text(reach, { x: chip.x + width / 2, y }, font * 0.88, `on-${tileColor(node.reach)}`);
  if (!node.line) return pen.text(say("start"), { x: board.x, y }, font, "ink", "start");
  pen.text(arrows(node.line.slice(-1)), { x: board.x + font * 0.5, y }, font * 1.2, "ink");
  const label = node.visit ? `#${node.visit.id}` : "";
  const size = Math.min(font * 0.92, (board.width - width - font * 1.4) / (0.72 * label.length));
  if (label && size >= SMALLEST.id) pen.text(label, { x: board.x + font * 1.25, y }, size, "muted", "start");
}

/**
 * @param {Pen} pen
 * @param {NodeShape} shape
 * @param {Box} board
 * @param {import("./layout.js").Place} place
 */
export function paintHandle(pen, shape, board, place) {
  const label = handleLabel(place);
  if (!label) return;
  const box = shape.handle(board, label);
  const rule = place.node.visit?.cut?.rule;
  pen.fill(box, rule ?? "paper", box.height / 2);
  pen.outline(box, rule ?? "grid", box.height / 2, 1);
  pen.text(label, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, shape.font * 0.88, rule ? "paper" : "muted");
}
