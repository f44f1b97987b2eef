// 2048's moves and tiles in words. A node's key is its moves as letters, such as "RDL"; the root's is "".
import { tileLabel } from "../board-view.js";
import { config } from "../dom.js";
import { say } from "../words.js";

export const MOVES = ["U", "D", "L", "R"];
/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {string} moves */
export function arrows(moves) {
  return Array.from(moves, (move) => ARROWS[move]).join(" ");
}

/** Moves as a screen reader should say them. @param {string} moves */
export function spoken(moves) {
  return Array.from(moves, (move) => say(`dir.${move}`)).join(", ") || say("start");
}

/** Reads moves typed as letters or arrows, and returns null for any other text. @param {string} text */
export function readMoves(text) {
  let moves = text.toUpperCase().replace(/[\s,]/g, "");
  for (const [move, arrow] of Object.entries(ARROWS)) moves = moves.replaceAll(arrow, move);
  return /^[UDLR]*$/.test(moves) ? moves : null;
}

/** A tile's one-byte form, as in a board's cells. @param {number} tile */
export function rankOf(tile) {
  return tile === 0 ? 0 : Math.round(Math.log2(tile)) + 1;
}

/** A tile's number on its colour. @param {number} tile @param {boolean} short 16K stands for 16384 @returns {Badge} */
export function tileBadge(tile, short = false) {
  const color = config.tiles[rankOf(tile)];
  return { text: short && tile ? tileLabel(rankOf(tile)) : String(tile), color, ink: `on-${color}` };
}
