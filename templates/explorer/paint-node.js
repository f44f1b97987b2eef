// What surrounds a node's picture in the tree: its caption, and the handle that folds it.
import { center, clamp } from "./dom.js";
import { shorten, widthOf } from "./pens.js";
import { say } from "./words.js";

/** @typedef {import("./layout.js").Place} Place */

/** Below this zoom a node has no caption and no handle. */
const CAPTIONED_ZOOM = 0.41;
const SMALLEST_ID = 7.5;
const BAR_LENGTH = 14;
const SMALL_PRINT = 0.88;

/** The shapes that the nodes of one level share. */
export class NodeShape {
  /** @param {import("./camera.js").Camera} camera @param {number} clearance the slots between the level's closest nodes */
  constructor(camera, clearance) {
    const zoom = camera.zoomFor(clearance);
    this.zoom = zoom;
    this.width = camera.node.width * zoom;
    this.sideways = camera.sideways;
    this.captioned = zoom >= CAPTIONED_ZOOM;
    this.font = Math.min(Math.max(12.5 * zoom, 9.5), 18);
    this.caption = this.captioned ? this.font * 1.6 : 0;
    /** What a level of a tree that grows sideways leaves for a handle. */
    this.gap = camera.pitch.level - this.width - 14;
    /** Lines grow finer with the nodes, so that crowded edges do not turn into one blot. */
    this.stroke = Math.min(1, 0.25 + 2.4 * zoom);
  }

  /** The node's picture, which from afar is a bar. It stands off the middle by half its caption and handle. @param {Point} middle @param {number} fullHeight at zoom 1 @returns {Box} */
  picture(middle, fullHeight) {
    const width = Math.max(this.width, this.sideways ? BAR_LENGTH : 1);
    const height = Math.max(fullHeight * this.zoom, this.sideways ? 1 : BAR_LENGTH);
    const x = middle.x - width / 2 - (this.sideways ? 0 : this.caption);
    return { x, y: middle.y - height / 2 + this.caption / 2, width, height };
  }

  /** The picture with its caption. @param {Box} picture */
  card(picture) {
    return { ...picture, y: picture.y - this.caption, height: picture.height + this.caption };
  }

  /** The button beside a node that folds it. A cut's is longer, so a tree that grows down has it below. @param {Box} picture @param {Place} place */
  handle(picture, place) {
    const isBelow = !this.sideways && place.node.visit?.cut;
    const room = Math.max(this.sideways ? this.gap : 1.4 * this.width, 4.2 * this.font);
    const height = this.font * 1.45;
    const width = Math.max(height, Math.min(this.font * (SMALL_PRINT * widthOf(handleLabel(place)) + 0.7), room));
    const { x, y } = center(picture);
    if (isBelow) return { x: x - width / 2, y: picture.y + picture.height + 2, width, height };
    return { x: picture.x + picture.width + (this.sideways ? 5 : 2), y: y - height / 2, width, height };
  }
}

/** What a node's handle says: the rule that cut it, or how many nodes it hides. @param {Place} place */
export function handleLabel({ node, children, more }) {
  if (more) return "";
  if (node.visit?.cut) return node.visit.cut.rule;
  if (children.length > 0) return "−";
  return node.fan > 0 ? `+${node.visit ? abridge(node.visit.below) : ""}` : "";
}

/** @param {number} count */
function abridge(count) {
  return count < 10_000 ? String(count) : `${Math.round(count / 1000)}k`;
}

/**
 * Paints a node's label, its number where there is room, and its badge.
 * @param {Pen} pen
 * @param {NodeShape} shape
 * @param {Box} picture
 * @param {TreeNode} node
 * @param {Presenter} presenter
 */
export function paintCaption(pen, shape, picture, node, presenter) {
  const { font } = shape;
  const y = picture.y - shape.caption * 0.56;
  const badge = presenter.badge(node);
  let room = picture.width;
  if (badge) {
    const text = shorten(badge.text, (0.6 * room) / font);
    const width = font * (SMALL_PRINT * widthOf(text) + 0.45);
    const box = { x: picture.x + room - width, y: y - font * 0.58, width, height: font * 1.16 };
    pen.fill(box, badge.color, 3);
    pen.text(text, center(box), font * SMALL_PRINT, badge.ink);
    room -= width + 2;
  }
  const caption = presenter.caption(node);
  const labelFont = clamp(room / widthOf(caption), 0.85 * font, font);
  const label = shorten(caption, room / labelFont);
  if (label) pen.text(label, { x: picture.x, y }, labelFont, "ink", "start");
  if (!node.visit || node.visit.id < 0 || (label && node.parent === null)) return;
  const id = `#${node.visit.id}`;
  const indent = label ? font * (widthOf(label) + 0.3) : 0;
  const size = Math.min(font * 0.92, (room - indent) / widthOf(id));
  if (size >= SMALLEST_ID) pen.text(id, { x: picture.x + indent, y }, size, "muted", "start");
  else if (shape.sideways) pen.text(id, { x: picture.x + picture.width + 7, y }, font * SMALL_PRINT, "muted", "start");
}

/**
 * @param {Pen} pen
 * @param {NodeShape} shape
 * @param {Box} picture
 * @param {Place} place
 */
export function paintHandle(pen, shape, picture, place) {
  const label = handleLabel(place);
  if (!label) return;
  const box = shape.handle(picture, place);
  const color = place.node.visit?.cut?.color;
  const size = shape.font * SMALL_PRINT;
  pen.fill(box, color ?? "paper", box.height / 2);
  pen.outline(box, color ?? "grid", box.height / 2, 1);
  pen.text(shorten(label, box.width / size - 0.5), center(box), size, color ? "paper" : "muted");
}

/**
 * Paints the button that stands for the siblings or ancestors that are not shown.
 * @param {Pen} pen
 * @param {NodeShape} shape
 * @param {Box} box
 * @param {Place} place
 */
export function paintStub(pen, shape, box, { node, parent, more }) {
  pen.fill(box, "accent-soft", 6);
  if (!shape.captioned) return;
  const later = (parent?.node.fan ?? 0) - node.index - 1;
  const text = say(`more.${more}`, { Count: more === "above" ? node.depth : more === "earlier" ? node.index : later });
  pen.text(text, center(box), Math.min(shape.font, (box.width - 6) / widthOf(text)), "ink");
}
