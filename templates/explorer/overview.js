// The overview: every node of the search as a bar under its parent. Go has placed and coloured the bars.
import { selecting } from "./actions.js";
import { byId, clamp } from "./dom.js";
import { TAP_SLACK } from "./gestures.js";
import { canvasPen } from "./pens.js";
import { seek } from "./player.js";
import { complain, jump, state, subscribe } from "./store.js";
import { say } from "./words.js";

const canvas = byId("icicle", HTMLCanvasElement);
/** The bars, painted once for all the player's steps. */
const backdrop = document.createElement("canvas");
/** @type {{search: Search, all: Bars, marked: Bars | null} | null} */
let loaded = null;
/** What was last asked of the source, and what the backdrop was last painted from. @type {unknown[]} */
let asked = [];
/** @type {unknown[]} */
let painted = [];
let waiting = false;

export function mountOverview() {
  subscribe(paint);
  subscribe(refresh);
  new ResizeObserver(paint).observe(canvas);
  // A finger that lands here may be about to scroll the page, so only a click or a sideways drag goes anywhere.
  let drag = { from: 0, moved: false };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag = { from: event.offsetX, moved: false };
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    drag.moved ||= Math.abs(event.offsetX - drag.from) > TAP_SLACK[event.pointerType === "touch" ? "finger" : "mouse"];
    const bar = drag.moved && barAt(event);
    if (bar) seek(bar.id);
  });
  canvas.addEventListener("click", (event) => {
    const bar = !drag.moved && barAt(event);
    if (bar) jump(async (state) => selecting(state, await state.search.source.keyOf(bar.id)));
  });
}

/** @param {unknown[]} a @param {unknown[]} b */
function same(a, b) {
  return a.every((part, i) => part === b[i]);
}

/** Keeps the bars those of the state. It asks one question at a time, however fast the state changes. */
async function refresh() {
  const { search, mark, selected } = state;
  const like = search.node(selected);
  const question = [search, mark, mark === "equal" && search.presenter.identity(like)];
  if (waiting || same(question, asked)) return;
  [asked, waiting] = [question, true];
  byId("marked").textContent = "…";
  try {
    const all = loaded?.search === search ? loaded.all : await search.source.bars("", like);
    loaded = { search, all, marked: mark ? await search.source.bars(mark, like) : null };
  } catch (error) {
    complain(/** @type {Error} */ (error).message);
    [asked, waiting] = [[], false]; // the next change asks again
    loaded &&= { ...loaded, marked: null };
    return paint();
  }
  waiting = false;
  paint();
  refresh();
}

/** Returns the bar nearest a pointer. @param {MouseEvent} event */
function barAt({ offsetX, offsetY }) {
  const off = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ length) =>
    Math.abs(at - clamp(at, from, from + length));
  const boxOf = barBoxes();
  let nearest = null;
  let least = Infinity;
  for (const bar of loaded?.search === state.search ? (loaded.marked ?? loaded.all).bars : []) {
    const { x, y, width, height } = boxOf(bar);
    const distance = off(offsetX, x, width) + 4 * off(offsetY, y, height);
    if (distance < least) [least, nearest] = [distance, bar];
  }
  return nearest;
}

/** Returns the function that scales a bar to the canvas. */
function barBoxes() {
  const { extent, levels } = state.search.summary;
  const [unit, row] = [canvas.clientWidth / extent, canvas.clientHeight / levels];
  return (/** @type {Pick<Bar, "span" | "depth">} */ { span: [from, length], depth }) => {
    const width = length * unit;
    return {
      x: from * unit,
      y: depth * row,
      width: width > 6 ? width - 1 : Math.ceil(width + 0.5),
      height: row > 4 ? row - 1 : Math.ceil(row + 1),
    };
  };
}

function paint() {
  if (!state) return;
  const { search, selected, walking, lang } = state;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pen = canvasPen(canvas);
  byId("overview-title").textContent = say(state.mark ? "player.overview-marked" : "player.overview");
  if (loaded?.search !== search) return;
  if (loaded.marked && !waiting) byId("marked").textContent = say("mark.count", { Count: loaded.marked.count });
  if (width === 0 || height === 0) return; // it is put away
  const picture = [loaded, width, height, document.documentElement.dataset.theme, lang];
  if (!same(picture, painted)) paintBackdrop(canvasPen(backdrop, [width, height]), loaded);
  painted = picture;
  canvas.getContext("2d")?.drawImage(backdrop, 0, 0, width, height);
  const { depth, visit } = search.lastVisited(selected);
  const here = barBoxes()({ depth: Math.max(depth, 0), span: visit.span });
  if (walking) {
    pen.fade(0.6);
    pen.fill({ x: here.x + (visit.below > 0 ? 0 : here.width), y: here.y + here.height, width, height }, "paper");
    pen.fill({ x: here.x + here.width, y: 0, width, height: here.y + here.height }, "paper");
    pen.fade(1);
  }
  pen.outline({ ...here, height: Math.max(height - here.y - 1, 2) }, "ink", 1, 2);
}

/** Winners and marked nodes come last, so that no neighbour covers them. @param {Pen} pen @param {{all: Bars, marked: Bars | null}} bars */
function paintBackdrop(pen, { all, marked }) {
  const boxOf = barBoxes();
  for (const bar of all.bars) pen.fill(boxOf(bar), marked ? "dim" : bar.color);
  for (const bar of marked?.bars ?? all.bars.filter(({ color }) => color === "accent")) pen.fill(boxOf(bar), "accent");
}
