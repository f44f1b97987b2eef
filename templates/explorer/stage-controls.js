// What the pointer and the keys do to the tree on its canvas.
import { pinCell, select, selecting, selectSibling, sibling, toggle } from "./actions.js";
import { byId, saveFile } from "./dom.js";
import { Folding } from "./folding.js";
import { watchGestures } from "./gestures.js";
import { svgPen, widthOf } from "./pens.js";
import { layout, picture, steer } from "./stage.js";
import { act, state } from "./store.js";
import { say } from "./words.js";

const canvas = byId("tree");

export function mountStageControls() {
  watchGestures(canvas, { drag: (from, to, zoom) => layout && steer(from, to, zoom, true), tap, hover });
}

/** @param {Point} at */
function tap(at) {
  const hit = layout && picture().hit(at);
  if (!hit) return;
  const { node, more } = hit.place;
  if (more === "above") return select(node.parent ?? node.key);
  if (more) return selectSibling(node, more === "later" ? 1 : -1);
  if (!hit.onHandle && node.key !== state.selected) return select(node.key);
  return hit.cell ? pinCell(hit.cell) : toggle(node.key);
}

/** @param {Point | null} at */
function hover(at) {
  if (!layout) return;
  const hit = at && picture().hit(at);
  canvas.style.cursor = hit ? "pointer" : "";
  state.search.presenter.pointAt?.(hit?.cell ?? null);
}

/** @param {number} factor */
export function zoomBy(factor) {
  const middle = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
  steer(middle, middle, factor);
}

/** @param {Point} direction */
export function pan({ x, y }) {
  steer({ x: (x * canvas.clientWidth) / 5, y: (y * canvas.clientHeight) / 5 }, { x: 0, y: 0 }, 1);
}

/** Selects the neighbour in a direction on the screen. @param {Point} direction */
export function selectToward({ x, y }) {
  const [along, across] = picture().camera.sideways ? [x, y] : [y, x];
  return act(async (state) => selecting(state, (await neighbour(state, along, across)) ?? state.selected));
}

/** @param {import("./store.js").State} state @param {number} along @param {number} across */
async function neighbour(state, along, across) {
  const { search, selected } = state;
  const node = search.node(selected);
  if (along < 0) return node.parent;
  if (along > 0) {
    const children = new Folding(state).children(node);
    return (children.find((child) => search.isOnWinningLine(child)) ?? children[0])?.key;
  }
  const row = [...layout.places.values()].filter((place) => place.level === node.depth).map((place) => place.node);
  return (await sibling(search, node, across)) ?? row[row.indexOf(node) + across]?.key;
}

export function saveView() {
  const view = picture();
  const { width, height } = view.camera;
  const pen = svgPen(width, height, document.title);
  view.paint(pen);
  const [warning] = state.search.presenter.warning(state.search) ?? [];
  if (warning) {
    pen.fill({ x: 0, y: 0, width, height: 20 }, "alert-soft");
    pen.text(warning, { x: 8, y: 10 }, Math.min(12, (width - 16) / widthOf(warning)), "ink", "start");
  }
  const { omitted } = state.search.summary;
  if (omitted)
    pen.text(say("omitted-note", { Names: omitted.join(", ") }), { x: 8, y: height - 10 }, 11, "muted", "start");
  saveFile("tree.svg", pen.file());
}
