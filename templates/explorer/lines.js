// Lines of moves as places in the tree.

export const MOVES = ["U", "D", "L", "R"];

/** The lines that lead up to one, from the root's. @param {Line} line */
export function ancestors(line) {
  return Array.from(line, (_, length) => line.slice(0, length));
}

/** @param {Line} line */
export function extensions(line) {
  return MOVES.map((move) => line + move);
}

/**
 * A line and all that extend it by fewer than some number of moves.
 * @param {Line} line
 * @param {number} moves
 * @returns {Line[]}
 */
export function subtree(line, moves) {
  return moves > 0 ? [line, ...extensions(line).flatMap((child) => subtree(child, moves - 1))] : [];
}
