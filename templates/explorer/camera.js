import { clamp } from "./dom.js";

/** The pixels at zoom 1 that a node needs besides its picture: for its caption and its handle. */
const AROUND = { caption: 30, handle: 62 };
/** Levels stay up to this far apart as the nodes shrink, so that a broad tree still shows its shape. */
const WIDEST_LEVEL = 230;
const ZOOM = { least: 0.0002, roomy: 1.4, most: 24 };
/** A tree that fits whole at this share of the legible zoom is shown whole. */
export const NEARLY_LEGIBLE = 0.75;
const MARGIN = 12;
const AXES = /** @type {const} */ (["level", "slot"]);

/** The height of a node's picture at zoom 1. @param {Presenter} presenter @param {TreeNode} node @param {NodeSize} size */
export function heightOf(presenter, node, size) {
  return Math.min(presenter.heightOf?.(node) ?? Infinity, size.height);
}

/** The height that a node needs with its caption, at zoom 1. @param {Presenter} presenter @param {TreeNode} node @param {NodeSize} size */
export function roomFor(presenter, node, size) {
  return heightOf(presenter, node, size) + AROUND.caption;
}

/** @typedef {{level: number, slot: number}} Spot a point in the tree's own measure */
/** @typedef {{first: Spot, last: Spot}} Bounds */

/** Maps the tree to a picture. It looks at one spot, which is in the picture's middle. */
export class Camera {
  level = 0;
  slot = 0;
  zoom = 1;
  width = 1;
  height = 1;
  /** The number of levels in the whole tree. */
  levels = 1;
  /** @type {NodeSize} */
  node = { width: 1, height: 1, gap: 1, legible: 1 };

  /** A wide picture has more room for the nodes if the tree grows to the right. */
  get sideways() {
    return this.width > this.height;
  }

  /** The picture's size along each of the tree's axes. */
  get #extent() {
    const [level, slot] = this.sideways ? [this.width, this.height] : [this.height, this.width];
    return { level: Math.max(1, level - 2 * MARGIN), slot: Math.max(1, slot - 2 * MARGIN) };
  }

  get #room() {
    const { width, height, gap } = this.node;
    if (this.sideways) return { level: width + gap, slot: height + AROUND.caption };
    return { level: height + 0.72 * gap, slot: width + AROUND.handle };
  }

  /** The pixels from one level to the next, and from one slot to the next. */
  get pitch() {
    const spread = Math.min(this.#extent.level / this.levels, WIDEST_LEVEL);
    return { level: Math.max(this.#room.level * this.zoom, spread), slot: this.#room.slot * this.zoom };
  }

  /** The share of a slot that a node takes up. @param {Presenter} presenter @param {TreeNode} node */
  breadthOf(presenter, node) {
    return this.sideways ? roomFor(presenter, node, this.node) / this.#room.slot : 1;
  }

  /** Nodes that have room keep a legible size while crowded ones shrink. @param {number} clearance in slots */
  zoomFor(clearance) {
    return Math.max(this.zoom, Math.min(this.zoom * clearance, this.pitch.level / this.#room.level, this.node.legible));
  }

  /** @param {Spot} spot */
  project(spot) {
    const { pitch } = this;
    const along = (spot.level - this.level) * pitch.level;
    const across = (spot.slot - this.slot) * pitch.slot;
    const [x, y] = this.sideways ? [along, across] : [across, along];
    return { x: x + this.width / 2, y: y + this.height / 2 };
  }

  /** @param {Point} point */
  unproject(point) {
    const [x, y] = [point.x - this.width / 2, point.y - this.height / 2];
    const [along, across] = this.sideways ? [x, y] : [y, x];
    return { level: this.level + along / this.pitch.level, slot: this.slot + across / this.pitch.slot };
  }

  /** Zooms, and moves so that what was at one point of the picture is at another. @param {Point} from @param {Point} to */
  drag(from, to, factor = 1) {
    const held = this.unproject(from);
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    const reached = this.unproject(to);
    this.level += held.level - reached.level;
    this.slot += held.slot - reached.slot;
  }

  /** @param {number[]} viewpoint */
  lookAt([level, slot, zoom = this.zoom]) {
    Object.assign(this, { level, slot, zoom: clamp(zoom, ZOOM.least, ZOOM.most) });
  }

  /** Shows a whole tree, and reports whether its nodes are still legible. @param {Bounds} bounds */
  fit({ first, last }) {
    const filling = AXES.map((axis) => this.#extent[axis] / ((last[axis] - first[axis] + 1) * this.#room[axis]));
    this.zoom = Math.min(...filling, ZOOM.roomy);
    for (const axis of AXES) this[axis] = (first[axis] + last[axis]) / 2;
    return this.zoom >= this.node.legible * NEARLY_LEGIBLE;
  }

  /** Shows as much of a tree as is legible, moving no more than it must, and reports whether that is all. @param {Bounds} bounds */
  frame(bounds) {
    const { first, last } = bounds;
    const before = { level: this.level, slot: this.slot };
    if (this.fit(bounds)) return true;
    this.zoom = this.node.legible;
    for (const axis of AXES) {
      const range = this.#range(axis);
      if (last[axis] - first[axis] > 2 * range)
        this[axis] = clamp(before[axis], first[axis] + range, last[axis] - range);
    }
    return false;
  }

  /** Moves just far enough to have a spot's whole node in view. @param {Spot} spot */
  reveal(spot) {
    for (const axis of AXES)
      this[axis] = clamp(this[axis], spot[axis] - this.#range(axis), spot[axis] + this.#range(axis));
  }

  /** Moves just far enough to have one of some nodes in view. @param {Spot[]} spots */
  keepInSight(spots) {
    const { pitch } = this;
    const [levels, slots] = AXES.map((axis) => {
      // From afar a node is a speck, which must stay well inside. From near, the way to its neighbour must stay open.
      const inset = Math.max(0.4 * pitch[axis], this.#extent[axis] / 8);
      return Math.max((this.#extent[axis] / 2 - inset) / pitch[axis], 0.66);
    });
    let nearest = { level: this.level, slot: this.slot };
    let least = Infinity;
    for (const spot of spots) {
      const level = clamp(this.level, spot.level - levels, spot.level + levels);
      const slot = clamp(this.slot, spot.slot - slots, spot.slot + slots);
      const distance = Math.hypot((level - this.level) * pitch.level, (slot - this.slot) * pitch.slot);
      if (distance < least) [least, nearest] = [distance, { level, slot }];
    }
    Object.assign(this, nearest);
  }

  /** How far from the middle a node can be and still be wholly in view. @param {keyof Spot} axis */
  #range(axis) {
    return Math.max(0, this.#extent[axis] / this.pitch[axis] / 2 - 0.5);
  }

  /** Goes some share of the way to another camera, and reports whether it has arrived. @param {Camera} goal @param {number} share */
  approach(goal, share) {
    const { pitch } = goal;
    const offBy = Math.hypot((goal.level - this.level) * pitch.level, (goal.slot - this.slot) * pitch.slot);
    const arrived = share === 1 || (offBy < 0.5 && Math.abs(goal.zoom / this.zoom - 1) < 0.002);
    const between = {
      level: this.level + (goal.level - this.level) * share,
      slot: this.slot + (goal.slot - this.slot) * share,
      zoom: 1 / (1 / this.zoom + (1 / goal.zoom - 1 / this.zoom) * share),
    };
    Object.assign(this, goal, arrived ? {} : between);
    return arrived;
  }
}
