// Where the unfolded nodes stand. The fullest level is packed tight, and every other level
// keeps as near its relatives as it can within that breadth: a single line with all its
// alternatives is then one family broad however deep it goes, and a full tree is the usual one.
import { clamp } from "./dom.js";

/** The extra room between two families, in slots. */
const FAMILY_GAP = 0.3;

/**
 * @typedef {object} Place
 * @property {TreeNode} node
 * @property {"above" | "earlier" | "later"} [more] the place is a stub, for what is not shown on that side of the node
 * @property {Place | null} parent
 * @property {Place[]} children
 * @property {number} level the depth at which it stands
 * @property {number} slot the place along the level
 * @property {number} breadth the slots that it takes up: 1, or less for a low node
 */

/**
 * @typedef {object} Layout
 * @property {Place[][]} levels from the first on show
 * @property {Map<Key, Place>} places without the stubs
 * @property {number} breadth the last slot
 * @property {Map<number, number>} clearances for each level, the slots between its two closest nodes
 */

/**
 * @param {import("./folding.js").Folding} folding
 * @param {(node: TreeNode) => number} breadthOf
 * @returns {Layout}
 */
export function layOut(folding, breadthOf) {
  const { top } = folding;
  /** @type {Place} */
  const root = { node: top, parent: null, children: [], level: top.depth, slot: 0, breadth: 1 };
  /** @type {Place[][]} */
  const levels = [];
  /** @type {Place[]} */
  let row = [top.parent === null ? root : { ...root, more: "above", level: top.depth - 1 }];
  while (row.length > 0) {
    for (const place of row) place.breadth = breadthOf(place.node);
    levels.push(pack(row));
    for (const parent of row) parent.children = placesBelow(parent, folding);
    row = row.flatMap((parent) => parent.children);
  }
  const breadths = levels.map((row) => row[row.length - 1].slot);
  const breadth = Math.max(...breadths);
  const fullest = breadths.lastIndexOf(breadth);
  for (const row of levels.slice(0, fullest).reverse()) spread(row, overChildren(row), breadth);
  for (const row of levels.slice(fullest + 1)) spread(row, underParents(row), breadth);
  const places = new Map(levels.flat().flatMap((place) => (place.more ? [] : [[place.node.key, place]])));
  return { levels, places, breadth, clearances: new Map(levels.map((row) => [row[0].level, clearance(row)])) };
}

/** @param {Place} parent @param {import("./folding.js").Folding} folding */
function placesBelow(parent, folding) {
  /** @type {(node: TreeNode, more?: Place["more"]) => Place} */
  const place = (node, more) => ({ node, more, parent, children: [], level: parent.level + 1, slot: 0, breadth: 1 });
  if (parent.more === "above") return [place(parent.node)];
  if (parent.more || !folding.isOpen(parent.node)) return [];
  const children = folding.children(parent.node);
  const [first, last] = [children[0], children[children.length - 1]];
  return [
    ...(first.index > 0 ? [place(first, "earlier")] : []),
    ...children.map((child) => place(child)),
    ...(last.index < parent.node.fan - 1 ? [place(last, "later")] : []),
  ];
}

/** The least distance of two neighbours. @param {Place} a @param {Place} b */
function closest(a, b) {
  return (a.breadth + b.breadth) / 2;
}

/** @param {Place[]} row */
function clearance(row) {
  return row
    .slice(1)
    .reduce((least, place, i) => Math.min(least, (place.slot - row[i].slot) / closest(place, row[i])), Infinity);
}

/** @param {Place[]} row */
function pack(row) {
  for (let i = 1; i < row.length; i++) {
    row[i].slot =
      row[i - 1].slot + closest(row[i], row[i - 1]) + (row[i].parent === row[i - 1].parent ? 0 : FAMILY_GAP);
  }
  return row;
}

/** @param {Place[]} family */
function middle(family) {
  return (family[0].slot + family[family.length - 1].slot) / 2;
}

/** The shifts that centre parents on their children. A folded node goes along with its nearest unfolded sibling. @param {Place[]} row */
function overChildren(row) {
  const hasChildren = (/** @type {Place} */ place) => place.children.length > 0;
  let leader = /** @type {Place} */ (row.find(hasChildren));
  return row.map((place) => {
    if (hasChildren(place)) leader = place;
    else if (leader.parent !== place.parent) leader = place.parent?.children.find(hasChildren) ?? leader;
    return middle(leader.children) - leader.slot;
  });
}

/** The shifts that centre families on their parents. @param {Place[]} row */
function underParents(row) {
  return row.map(({ parent }) => (parent ? parent.slot - middle(parent.children) : 0));
}

/**
 * Shifts a packed row. Neighbours whose shifts would make them overlap move together, by their mean.
 * @param {Place[]} row
 * @param {number[]} shifts
 * @param {number} breadth
 */
function spread(row, shifts, breadth) {
  /** @type {{places: Place[], shift: number}[]} */
  const blocks = [];
  for (const [i, place] of row.entries()) {
    let block = { places: [place], shift: shifts[i] };
    for (let last = blocks.at(-1); last && last.shift > block.shift; last = blocks.at(-1)) {
      blocks.pop();
      const places = last.places.concat(block.places);
      block = { places, shift: (last.shift * last.places.length + block.shift * block.places.length) / places.length };
    }
    blocks.push(block);
  }
  const room = breadth - row[row.length - 1].slot;
  for (const { places, shift } of blocks) {
    for (const place of places) place.slot += clamp(shift, 0, room);
  }
}
