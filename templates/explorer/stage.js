// The tree on its canvas: lays it out, aims the camera, and eases both toward their goals.
import { prefersStillness } from "./board-view.js";
import { Camera } from "./camera.js";
import { byId, config, isEmbedded } from "./dom.js";
import { Folding } from "./folding.js";
import { layOut } from "./layout.js";
import { canvasPen } from "./pens.js";
import { Picture } from "./picture.js";
import { state, subscribe } from "./store.js";

/** @typedef {import("./layout.js").Place} Place */

/** In this time, whatever moves goes about two thirds of its way. */
const EASE_MS = 70;

const canvas = byId("tree", HTMLCanvasElement);
const camera = new Camera();
const goal = new Camera();
/** @type {import("./layout.js").Layout} */
export let layout;
/** Where each node is drawn just now. @type {Map<Place, number>} */
let slots = new Map();
/** Once the reader has moved the camera, it no longer frames the tree by itself. */
let steered = false;
/** Otherwise, which part it frames depends on the way there. */
let showsAll = true;
let steeringListener = () => {};
let lastFrame = 0;
let frameRequested = false;

export function mountStage() {
  canvas.classList.toggle("embedded", isEmbedded);
  subscribe(update);
  new ResizeObserver(resize).observe(canvas);
}

/** @param {() => void} listener */
export function onSteering(listener) {
  steeringListener = listener;
}

/** Where the camera is: level and slot, and the zoom if the reader has put it there. Empty if it shows the whole tree by itself. */
export function currentViewpoint() {
  const spot = [goal.level, goal.slot].map((at) => Number(at.toFixed(3)));
  if (steered) return [...spot, Number(goal.zoom.toPrecision(4))];
  return showsAll || canvas.clientWidth === 0 ? [] : spot;
}

/**
 * Zooms, and moves what is at one point of the canvas to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} zoom
 * @param {boolean} atOnce the picture keeps up with a pointer
 */
export function steer(from, to, zoom, atOnce = false) {
  goal.drag(from, to, zoom);
  goal.keepInSight([...layout.places.values()]);
  if (atOnce) camera.approach(goal, 1);
  setSteered(true);
}

export function fit() {
  showsAll = goal.fit(bounds());
  setSteered(!showsAll);
}

/** Lets the camera frame the tree again, at a legible size. */
export function unsteer() {
  steered = false;
  aim();
  steeringListener();
}

export function picture() {
  return new Picture(state, camera, layout.clearances, slots);
}

export function redraw() {
  if (frameRequested || !layout) return;
  frameRequested = true;
  canvas.ariaBusy = "true";
  lastFrame = performance.now();
  requestAnimationFrame(drawFrame);
}

/** @param {boolean} value */
function setSteered(value) {
  steered = value;
  steeringListener();
  redraw();
}

/** @type {import("./store.js").View} */
function update({ search, selected, open, viewpoint }, before) {
  const shown = before.search?.choice;
  const isNewTree = !shown || search.choice.puzzle !== shown.puzzle || search.choice.file !== shown.file;
  if (search !== before.search || selected !== before.selected || open !== before.open) {
    steered &&= !isNewTree && viewpoint === before.viewpoint;
    if (isNewTree) measure();
    rearrange(isNewTree);
    aim();
  }
  if (viewpoint !== before.viewpoint && viewpoint.length > 0) {
    steered = viewpoint.length > 2;
    goal.lookAt(viewpoint);
    if (!steered) aim();
  }
  if (isNewTree) resize();
  redraw();
}

/** Lays the tree out anew. Each node sets off from where it, or its parent, was; the selected one stays put. @param {boolean} isNewTree */
function rearrange(isNewTree) {
  const { search, selected } = state;
  const before = isNewTree ? new Map() : layout.places;
  const folding = new Folding(state);
  const nodes = [folding.top, ...folding.openNodes().flatMap((node) => folding.children(node))];
  // The nodes never shrink while the player runs, so that the picture holds still.
  goal.node = search.presenter.nodeSize(nodes, state.walking && !isNewTree ? goal.node : undefined);
  layout = layOut(folding, (node) => goal.breadthOf(search.presenter, node));
  goal.levels = search.summary.levels - search.node(search.summary.root).depth;
  /** @type {typeof slots} */
  const starts = new Map();
  for (const place of layout.levels.flat()) {
    const own = place.more ? undefined : slots.get(before.get(place.node.key));
    const parents = before.size > 0 && place.parent ? starts.get(place.parent) : undefined;
    starts.set(place, own ?? parents ?? place.slot);
  }
  slots = starts;
  const [was, is] = [before.get(selected), layout.places.get(selected)];
  if (was && is) goal.slot += is.slot - was.slot;
}

function aim() {
  const place = layout?.places.get(state.selected);
  if (!place) return;
  if (!steered) showsAll = goal.frame(bounds());
  for (const shown of [place.parent ?? place, ...[...place.children].reverse(), place]) goal.reveal(shown);
  redraw();
}

/** The player gets room for every level, so that the picture holds still while the search goes down and up. */
function bounds() {
  const first = layout.levels[0][0].level;
  const shown = first + layout.levels.length - 1;
  const deepest = Math.min(state.search.summary.levels - 1, first + config.levelsShown);
  const last = state.walking ? Math.max(shown, deepest) : shown;
  return { first: { level: first, slot: 0 }, last: { level: last, slot: layout.breadth } };
}

/** Reports whether the canvas is on show, which on a phone it is only on request. */
function measure() {
  if (canvas.clientWidth > 0) Object.assign(goal, { width: canvas.clientWidth, height: canvas.clientHeight });
  return canvas.clientWidth > 0;
}

function resize() {
  const wasSideways = goal.sideways;
  if (!layout || !measure()) return;
  if (goal.sideways !== wasSideways) rearrange(false);
  if (steered) goal.keepInSight([...layout.places.values()]);
  else aim();
  camera.approach(goal, 1);
  redraw();
}

function drawFrame() {
  frameRequested = false;
  const share = prefersStillness() ? 1 : 1 - Math.exp(-Math.max(performance.now() - lastFrame, 8) / EASE_MS);
  let settled = camera.approach(goal, share);
  const nearEnough = 0.5 / camera.pitch.slot;
  for (const [place, slot] of slots) {
    const arrived = share === 1 || Math.abs(place.slot - slot) < nearEnough;
    slots.set(place, arrived ? place.slot : slot + (place.slot - slot) * share);
    settled &&= arrived;
  }
  if (canvas.clientWidth > 0) picture().paint(canvasPen(canvas));
  canvas.ariaBusy = String(!settled);
  if (!settled) redraw();
}
