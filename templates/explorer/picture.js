import { heightOf } from "./camera.js";
import { center, grow } from "./dom.js";
import { handleLabel, NodeShape, paintCaption, paintHandle, paintStub } from "./paint-node.js";
import { marker } from "./search.js";

/** @typedef {import("./layout.js").Place} Place */

const OPACITY = { cutAway: 0.25, notYetVisited: 0.45 };
/** How far a caption, a handle or a pointer may be from its node. */
const OVERHANG = 160;
const POINTER_SLACK = matchMedia("(pointer: coarse)").matches ? 12 : 5;

/** The tree as one camera sees it at one moment. */
export class Picture {
  /** @type {Map<Place, Box>} */
  #boxes = new Map();
  /** @type {Map<number, NodeShape>} */
  #shapes = new Map();

  /**
   * @param {import("./store.js").State} state
   * @param {import("./camera.js").Camera} camera
   * @param {Map<number, number>} clearances for each level, the slots between its two closest nodes
   * @param {Map<Place, number>} slots where each node is on its way to its place
   */
  constructor(state, camera, clearances, slots) {
    const { search, selected, mark, walking } = state;
    this.state = state;
    this.camera = camera;
    this.isMarked = marker(search.presenter, mark, search.node(selected));
    this.lastVisited = walking ? search.lastVisited(selected).visit.id : Infinity;
    for (const [level, clearance] of clearances) this.#shapes.set(level, new NodeShape(camera, clearance));
    for (const [place, slot] of slots) {
      const middle = camera.project({ level: place.level, slot });
      this.#boxes.set(place, this.#shape(place).picture(middle, heightOf(search.presenter, place.node, camera.node)));
    }
  }

  /** @param {Pen} pen */
  paint(pen) {
    const { selected, search } = this.state;
    const all = [...this.#boxes.keys()];
    const nodes = all.filter((place) => !place.more);
    const path = new Set(search.path(selected));
    const toSelected = nodes.filter(({ node }) => path.has(node));
    const winning = nodes.filter(({ node }) => search.isOnWinningLine(node));
    for (const place of all) this.#paintEdge(pen, place, "line", this.#shape(place).stroke);
    for (const place of toSelected) this.#paintEdge(pen, place, "ink", 2);
    for (const place of winning) this.#paintEdge(pen, place, "accent", 3);
    this.#paintTie(pen, nodes);
    for (const place of all) this.#paintNode(pen, place);
    pen.fade(1);
    for (const place of winning) this.#paintRing(pen, place, "accent", 2);
    for (const place of nodes) if (search.presenter.isFaulty?.(place.node)) this.#paintRing(pen, place, "alert", 3);
    for (const place of toSelected.slice(-1)) this.#paintSelection(pen, place);
  }

  /** Returns the node or stub at a point, with the cell there, and whether the point is on its handle. @param {Point} point */
  hit(point) {
    const { x, y } = point;
    const distance = (/** @type {Box} */ box) =>
      Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    let nearest = null;
    let least = POINTER_SLACK;
    for (const [place, box] of this.#boxes) {
      const shape = this.#shape(place);
      const label = shape.captioned && handleLabel(place);
      const toHandle = label ? distance(shape.handle(box, place)) : Infinity;
      const toCard = distance(shape.card(box));
      if (Math.min(toHandle, toCard) >= least) continue;
      least = Math.min(toHandle, toCard);
      const isInside = shape.captioned && !place.more && distance(box) === 0;
      const cell = (isInside && this.state.search.presenter.cellAt?.(place.node, box, point)) || null;
      nearest = { place, cell, onHandle: toHandle < toCard };
    }
    return nearest;
  }

  /** @param {Place} place */
  #box(place) {
    return /** @type {Box} */ (this.#boxes.get(place));
  }

  /** @param {Place} place */
  #shape({ level }) {
    return /** @type {NodeShape} */ (this.#shapes.get(level));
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
    const [above, shape] = [this.#shape(place.parent), this.#shape(place)];
    const parent = this.#box(place.parent);
    const leavesHandle = above.captioned && !place.parent.more && (above.sideways || place.parent.node.visit?.cut);
    const start = leavesHandle ? above.handle(parent, place.parent) : parent;
    const end = shape.sideways || place.more ? this.#box(place) : shape.card(this.#box(place));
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

  /** Ties the selected node to the first one that it repeats, or to its own repeats. @param {Pen} pen @param {Place[]} nodes */
  #paintTie(pen, nodes) {
    const { search, selected } = this.state;
    const firstOf = (/** @type {TreeNode} */ node) => search.presenter.repeated?.(node);
    pen.fade(0.7);
    for (const place of nodes.filter(({ node }) => firstOf(node) !== undefined)) {
      const isSelected = place.node.key === selected;
      if (!isSelected && firstOf(place.node) !== search.node(selected).visit?.id) continue;
      const first = nodes.find(({ node }) => node.visit?.id === firstOf(place.node));
      if (!first) continue;
      const [from, to] = [center(this.#box(place)), center(this.#box(first))];
      // It bows to one side, so that it is not taken for an edge.
      const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 3, y: (from.y + to.y) / 2 + (from.x - to.x) / 3 };
      pen.curve([from, bend, bend, to], "seen", 2, 4);
      for (const end of [place, first]) this.#paintRing(pen, end, "seen", 3);
    }
  }

  /** @param {Pen} pen @param {Place} place */
  #paintNode(pen, place) {
    const { presenter } = this.state.search;
    const { node } = place;
    const [shape, box] = [this.#shape(place), this.#box(place)];
    if (!this.#inView(grow(box, OVERHANG))) return;
    pen.fade(this.#opacity(node));
    if (place.more) return paintStub(pen, shape, box, place);
    if (this.isMarked(node)) {
      pen.fill(grow(shape.card(box), shape.captioned ? 5 : 3), shape.captioned ? "accent-soft" : "accent", 6);
    }
    presenter.paint(pen, box, node, shape.zoom);
    if (shape.captioned) {
      paintCaption(pen, shape, box, node, presenter);
      paintHandle(pen, shape, box, place);
    } else if (node.visit?.cut) {
      this.#paintRing(pen, place, node.visit.cut.color, 1);
    }
  }

  /** @param {Pen} pen @param {Place} place @param {string} color @param {number} width */
  #paintRing(pen, place, color, width) {
    const ring = grow(this.#box(place), width / 2);
    if (this.#inView(ring)) pen.outline(ring, color, 3, width);
  }

  /** @param {Pen} pen @param {Place} place */
  #paintSelection(pen, place) {
    const ring = grow(this.#shape(place).card(this.#box(place)), 4.5);
    if (this.#inView(ring)) pen.outline(ring, "ink", 7, 2);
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
