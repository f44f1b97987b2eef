/**
 * Gives the test for the nodes that a mark picks out.
 * @param {Mark} mark
 * @param {Summary} summary
 * @param {Cells} board the one that "equal" looks for
 * @returns {(node: TreeNode) => boolean}
 */
export function marker(mark, summary, board) {
  /** @type {Record<Mark, (node: TreeNode) => boolean>} */
  const tests = {
    "": () => false,
    winning: (node) => node.max === summary.answer,
    unchanged: (node) => node.line !== "" && !node.changed,
    cut: (node) => Boolean(node.visit?.cut),
    equal: (node) => node.board === board,
  };
  return (node) => Boolean(node.visit) && tests[mark](node);
}
