// The tree on its canvas: lays it out, aims the camera, and eases both toward their goals.
import { select, selecting, toggle } from "./actions.js";
import { prefersStillness } from "./board-view.js";
import { Camera } from "./camera.js";
import { byId, saveFile } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { layOut } from "./layout.js";
import { canvasPen, svgPen } from "./pens.js";
import { Picture } from "./picture.js";
import { act, isOpen, state, subscribe } from "./store.js";

/** @typedef {import("./layout.js").Place} Place */

/** In this time, whatever moves goes about two thirds of its way. */
const EASE_MS = 70;

const canvas = byId("tree", HTMLCanvasElement);
const camera = new Camera();
const goal = new Camera();
/** @type {import("./layout.js").Layout | undefined} */
let layout;
/** Where each node is drawn just now. @type {Map<Place, number>} */
let slots = new Map();
/** Once the reader has moved the camera, it no longer frames the tree by itself. */
let steered = false;
let lastFrame = 0;
let frameRequested = false;

export function mountStage() {
  subscribe(update);
  new ResizeObserver(resize).observe(canvas);
  watchGestures(canvas, {
    drag(from, to, zoom) {
      steer(from, to, zoom);
      camera.approach(goal, 1);
    },
    tap(at) {
      const hit = picture().hit(at);
      if (hit) (hit.onHandle || hit.line === state.selected ? toggle : select)(hit.line);
    },
    hover(at) {
      canvas.style.cursor = layout && picture().hit(at) ? "pointer" : "";
    },
  });
}

/** @param {number} factor */
export function zoomBy(factor) {
  const center = { x: goal.width / 2, y: goal.height / 2 };
  steer(center, center, factor);
}

/** @param {Point} direction */
export function pan({ x, y }) {
  steer({ x: (x * goal.width) / 5, y: (y * goal.height) / 5 }, { x: 0, y: 0 }, 1);
}

export function fit() {
  steered = !goal.fit(farCorner());
  redraw();
}

/** Lets the camera frame the tree again, at a legible size. */
export function unsteer() {
  steered = false;
  aim();
}

/** Selects the neighbour in a direction on the screen. @param {Point} direction */
export function selectToward({ x, y }) {
  const [along, across] = goal.sideways ? [x, y] : [y, x];
  return act((state) => {
    const { selected, search } = state;
    const { children } = search.node(selected);
    const { winner } = search.summary;
    if (along < 0) return selecting(state, selected.slice(0, -1));
    if (along > 0)
      return selecting(
        state,
        selected + ((winner.startsWith(selected) && winner[selected.length]) || children.charAt(0)),
      );
    const row = layout?.levels[selected.length].map((place) => place.node.line) ?? [];
    return selecting(state, row[row.indexOf(selected) + across] ?? selected);
  });
}

export function saveView() {
  const pen = svgPen(camera.width, camera.height, document.title);
  picture().paint(pen);
  const warning = byId("mistake-label").textContent;
  if (warning) {
    pen.fill({ x: 0, y: 0, width: camera.width, height: 20 }, "alert-soft");
    pen.text(warning, { x: 8, y: 10 }, Math.min(12, (1.6 * camera.width) / warning.length), "ink", "start");
  }
  saveFile("tree.svg", pen.file());
}

/** @type {import("./store.js").View} */
function update({ search, selected, open }, before) {
  if (search !== before.search || selected !== before.selected || open !== before.open) {
    const isNewPuzzle = search.choice.puzzle !== before.search?.choice.puzzle;
    steered &&= !isNewPuzzle;
    goal.levels = search.summary.levels;
    rearrange();
    aim();
    if (!before.search) resize();
  }
  redraw();
}

/** Lays the tree out anew. Each node sets off from where it, or its parent, was; the selected one stays put. */
function rearrange() {
  const { search, selected } = state;
  const before = layout?.places ?? new Map();
  layout = layOut(search.node(""), (node) => (isOpen(state, node.line) ? search.children(node) : []));
  /** @type {typeof slots} */
  const starts = new Map();
  for (const [line, place] of layout.places) {
    const fromParent = before.size > 0 && place.parent ? starts.get(place.parent) : undefined;
    starts.set(place, slots.get(before.get(line)) ?? fromParent ?? place.slot);
  }
  slots = starts;
  const [was, is] = [before.get(selected), layout.places.get(selected)];
  if (was && is) goal.slot += is.slot - was.slot;
}

function aim() {
  const place = layout?.places.get(state.selected);
  if (!place) return;
  if (!steered) goal.frame(farCorner());
  for (const shown of [...place.children, place]) goal.reveal(shown);
  redraw();
}

/** The player gets room for every level, so that the picture holds still while the search goes down and up. */
function farCorner() {
  const levels = state.walking ? goal.levels : (layout?.levels.length ?? 1);
  return { level: levels - 1, slot: layout?.breadth ?? 0 };
}

/** @param {Point} from @param {Point} to @param {number} zoom */
function steer(from, to, zoom) {
  steered = true;
  goal.drag(from, to, zoom);
  redraw();
}

function resize() {
  goal.width = canvas.clientWidth;
  goal.height = canvas.clientHeight;
  if (!steered) aim();
  camera.approach(goal, 1);
  redraw();
}

function picture() {
  return new Picture(state, camera, layout?.clearances ?? [], slots);
}

function redraw() {
  if (frameRequested || !layout) return;
  frameRequested = true;
  canvas.ariaBusy = "true";
  lastFrame = performance.now();
  requestAnimationFrame(drawFrame);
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
  picture().paint(canvasPen(canvas));
  canvas.classList.toggle("steered", steered);
  canvas.ariaBusy = String(!settled);
  if (!settled) redraw();
}
