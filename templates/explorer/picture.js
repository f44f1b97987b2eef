import { marker } from "./marks.js";
import { grow, handleLabel, NodeShape, paintBoard, paintCaption, paintHandle } from "./paint-node.js";

/** @typedef {import("./layout.js").Place} Place */

const OPACITY = { cutAway: 0.25, notYetVisited: 0.45 };
/** How far a caption, a handle or a pointer may be from its board. */
const OVERHANG = 80;
const POINTER_SLACK = 5;

/** The tree as one camera sees it at one moment. */
export class Picture {
  /** @type {Map<Place, Box>} */
  #boards = new Map();

  /**
   * @param {import("./store.js").State} state
   * @param {import("./camera.js").Camera} camera
   * @param {number[]} clearances for each level, the slots between its two closest nodes
   * @param {Map<Place, number>} slots where each node is on its way to its place
   */
  constructor(state, camera, clearances, slots) {
    const { search, selected, mark, walking } = state;
    this.state = state;
    this.camera = camera;
    this.shapes = clearances.map((clearance) => new NodeShape(camera.zoomFor(clearance), camera.sideways));
    this.isMarked = marker(mark, search.summary, search.node(selected).board);
    this.lastVisited = walking ? search.lastVisited(selected).visit.id : Infinity;
    for (const [place, slot] of slots)
      this.#boards.set(place, this.shapes[place.level].board(camera.project({ level: place.level, slot })));
  }

  /** @param {Pen} pen */
  paint(pen) {
    const { selected, search } = this.state;
    const all = [...this.#boards.keys()];
    const along = (/** @type {Line} */ line) => all.filter(({ node }) => line.startsWith(node.line));
    const winning = along(search.summary.winner);
    for (const place of all) this.#paintEdge(pen, place, "line", this.shapes[place.level].stroke);
    for (const place of along(selected)) this.#paintEdge(pen, place, "ink", 2);
    for (const place of winning) this.#paintEdge(pen, place, "accent", 3);
    for (const place of all) this.#paintNode(pen, place);
    pen.fade(1);
    for (const place of winning) this.#paintRing(pen, place, "accent", 2);
    for (const place of all.filter(({ node }) => node.line && !node.slides)) this.#paintRing(pen, place, "alert", 3);
    for (const place of along(selected).slice(-1)) this.#paintSelection(pen, place);
  }

  /** Gives the node at a point, and whether the point is on its handle. @param {Point} point */
  hit({ x, y }) {
    const distance = (/** @type {Box} */ box) =>
      Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    let nearest = null;
    let least = POINTER_SLACK;
    for (const [place, board] of this.#boards) {
      const shape = this.shapes[place.level];
      const label = shape.captioned && handleLabel(place);
      const toHandle = label ? distance(shape.handle(board, label)) : Infinity;
      const toCard = distance(shape.card(board));
      if (Math.min(toHandle, toCard) >= least) continue;
      least = Math.min(toHandle, toCard);
      nearest = { line: place.node.line, onHandle: toHandle < toCard };
    }
    return nearest;
  }

  /** @param {Place} place */
  #board(place) {
    return /** @type {Box} */ (this.#boards.get(place));
  }

  /** @param {Box} box */
  #inView({ x, y, width, height }) {
    return x < this.camera.width && y < this.camera.height && x + width > 0 && y + height > 0;
  }

  /** @param {TreeNode} node */
  #opacity({ visit }) {
    if (!visit) return OPACITY.cutAway;
    return visit.id > this.lastVisited ? OPACITY.notYetVisited : 1;
  }

  /** @param {Pen} pen @param {Place} place @param {string} color @param {number} width */
  #paintEdge(pen, place, color, width) {
    if (!place.parent) return;
    const [above, shape] = this.shapes.slice(place.level - 1);
    const parent = this.#board(place.parent);
    const start = above.captioned ? above.handle(parent, handleLabel(place.parent)) : parent;
    const end = shape.sideways ? this.#board(place) : shape.card(this.#board(place));
    const points = shape.sideways ? curveRight(start, end) : curveDown(start, end);
    const [from, , , to] = points;
    const span = {
      x: Math.min(from.x, to.x),
      y: Math.min(from.y, to.y),
      width: Math.abs(to.x - from.x),
      height: Math.abs(to.y - from.y),
    };
    if (!this.#inView(span)) return;
    pen.fade(this.#opacity(place.node));
    pen.curve(points, color, width);
  }

  /** @param {Pen} pen @param {Place} place */
  #paintNode(pen, place) {
    const shape = this.shapes[place.level];
    const { node } = place;
    const board = this.#board(place);
    if (!this.#inView(grow(board, OVERHANG))) return;
    pen.fade(this.#opacity(node));
    if (this.isMarked(node))
      pen.fill(grow(shape.card(board), shape.captioned ? 5 : 3), shape.captioned ? "accent-soft" : "accent", 6);
    paintBoard(pen, board, node);
    if (shape.captioned) {
      paintCaption(pen, shape, board, node);
      paintHandle(pen, shape, board, place);
    } else if (node.visit?.cut) {
      this.#paintRing(pen, place, node.visit.cut.rule, 1);
    }
  }

  /** @param {Pen} pen @param {Place} place @param {string} color @param {number} width */
  #paintRing(pen, place, color, width) {
    const ring = grow(this.#board(place), width / 2);
    if (this.#inView(ring)) pen.outline(ring, color, 3, width);
  }

  /** @param {Pen} pen @param {Place} place */
  #paintSelection(pen, place) {
    pen.outline(grow(this.shapes[place.level].card(this.#board(place)), 4.5), "ink", 7, 2);
  }
}

/**
 * @param {Box} start
 * @param {Box} end
 * @returns {[Point, Point, Point, Point]}
 */
function curveRight(start, end) {
  const from = { x: start.x + start.width, y: start.y + start.height / 2 };
  const to = { x: end.x, y: end.y + end.height / 2 };
  const x = from.x * 0.35 + to.x * 0.65;
  return [from, { x: to.x - 4, y: from.y }, { x: Math.min(x, to.x - 24), y: to.y }, to];
}

/**
 * @param {Box} start
 * @param {Box} end
 * @returns {[Point, Point, Point, Point]}
 */
function curveDown(start, end) {
  const from = { x: start.x + start.width / 2, y: start.y + start.height };
  const to = { x: end.x + end.width / 2, y: end.y };
  return [from, { x: from.x, y: to.y }, { x: to.x, y: from.y }, to];
}
