import { clamp } from "./dom.js";

/** A board's side at zoom 1, in pixels. */
export const BOARD = 96;
/** The room for a node with its caption and edges, in a tree that grows sideways and in one that grows down. */
const SIDEWAYS = { level: 176, slot: 126 };
const DOWNWARD = { level: 172, slot: 128 };
/** Levels stay up to this far apart as the boards shrink, so that a broad tree still shows its shape. */
const WIDEST_LEVEL = 230;
const ZOOM = { least: 0.0002, legible: 0.6, roomy: 1.4, most: 24 };
const MARGIN = 12;

/** @typedef {{level: number, slot: number}} Spot a point in the tree's own measure */

/** Maps the tree to a picture. It looks at one spot, which is in the picture's middle. */
export class Camera {
  level = 0;
  slot = 0;
  zoom = 1;
  width = 1;
  height = 1;
  /** The number of levels in the whole tree. */
  levels = 1;

  /** A wide picture has more room for the boards if the tree grows to the right. */
  get sideways() {
    return this.width > this.height;
  }

  /** The picture's size along each of the tree's axes. */
  get #extent() {
    const [level, slot] = this.sideways ? [this.width, this.height] : [this.height, this.width];
    return { level: Math.max(1, level - 2 * MARGIN), slot: Math.max(1, slot - 2 * MARGIN) };
  }

  get #room() {
    return this.sideways ? SIDEWAYS : DOWNWARD;
  }

  /** The pixels from one level to the next, and from one slot to the next. */
  get pitch() {
    const spread = Math.min(this.#extent.level / this.levels, WIDEST_LEVEL);
    return { level: Math.max(this.#room.level * this.zoom, spread), slot: this.#room.slot * this.zoom };
  }

  /** Nodes that have room keep a legible size while crowded ones shrink. @param {number} clearance in slots */
  zoomFor(clearance) {
    return Math.max(this.zoom, Math.min(this.zoom * clearance, this.pitch.level / this.#room.level, ZOOM.legible));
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

  /** Shows a whole tree, and reports whether its boards are still legible. @param {Spot} last its far corner */
  fit(last) {
    const filling = (/** @type {keyof Spot} */ axis) => this.#extent[axis] / ((last[axis] + 1) * this.#room[axis]);
    this.zoom = Math.min(filling("level"), filling("slot"), ZOOM.roomy);
    this.level = last.level / 2;
    this.slot = last.slot / 2;
    return this.zoom >= ZOOM.legible;
  }

  /** Shows as much of a tree as is legible, moving no more than it must. @param {Spot} last its far corner */
  frame(last) {
    const before = { level: this.level, slot: this.slot };
    if (this.fit(last)) return;
    this.zoom = ZOOM.legible;
    for (const axis of /** @type {const} */ (["level", "slot"])) {
      const reach = this.#reach(axis);
      if (last[axis] > 2 * reach) this[axis] = clamp(before[axis], reach, last[axis] - reach);
    }
  }

  /** Moves just far enough to have a spot's whole node in view. @param {Spot} spot */
  reveal(spot) {
    this.level = clamp(this.level, spot.level - this.#reach("level"), spot.level + this.#reach("level"));
    this.slot = clamp(this.slot, spot.slot - this.#reach("slot"), spot.slot + this.#reach("slot"));
  }

  /** How far from the middle a node can be and still be wholly in view. @param {keyof Spot} axis */
  #reach(axis) {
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
