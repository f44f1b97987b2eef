// The overview: every node of the search as a bar under its parent, in the colour of its largest tile.
import { tileColor } from "./config.js";
import { byId, clamp } from "./dom.js";
import { complain } from "./notice.js";
import { canvasPen } from "./pens.js";
import { seek } from "./player.js";
import { state, subscribe } from "./store.js";
import { say } from "./words.js";

/** @type {Overview} */
const NOTHING = { rows: [], marked: 0 };

const canvas = byId("icicle", HTMLCanvasElement);
let overview = NOTHING;
let size = { width: 0, height: 0 };
/** What the overview was last asked for. @type {unknown[]} */
let asked = [];
let waiting = false;

export function mountIcicle() {
  subscribe(paint);
  subscribe(refresh);
  new ResizeObserver(paint).observe(canvas);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    jump(event);
  });
  canvas.addEventListener("pointermove", (event) => canvas.hasPointerCapture(event.pointerId) && jump(event));
}

/** Keeps the overview that of the state. It asks one question at a time, however fast the state changes. */
async function refresh() {
  const { search, mark, selected } = state;
  const board = mark === "equal" ? search.node(selected).board : "";
  const question = [search, mark, board];
  if (waiting || question.every((part, i) => part === asked[i])) return;
  [asked, waiting] = [question, true];
  overview = await search.source.overview(mark, board).catch((error) => {
    complain(error.message);
    return NOTHING;
  });
  waiting = false;
  paint();
  refresh();
}

/** Goes to the bar nearest the pointer in its row, or in the lowest row above that has any. @param {PointerEvent} event */
function jump({ offsetX, offsetY }) {
  const { rows } = overview;
  const depth = clamp(Math.floor((offsetY / size.height) * rows.length), 0, rows.length - 1);
  const row = rows.slice(0, depth + 1).findLast((bars) => bars.some(Boolean)) ?? [];
  const column = clamp(Math.floor((offsetX / size.width) * row.length), 0, row.length - 1);
  for (let distance = 0; distance < row.length; distance++) {
    const bar = row[column - distance] ?? row[column + distance];
    if (bar) return seek(bar.id);
  }
}

function paint() {
  const pen = canvasPen(canvas);
  if (overview === NOTHING) return;
  size = canvas.getBoundingClientRect();
  const { search, selected, mark, walking } = state;
  for (const depth of overview.rows.keys()) pen.fill({ ...barBox(depth, 0), width: size.width }, "panel");
  if (mark) {
    paintBars(pen, () => "dim");
    paintBars(pen, ({ marked }) => marked && "accent");
  } else {
    paintBars(pen, ({ max }) => tileColor(max));
    veil(pen, 0, 0.45);
    paintBars(pen, ({ max }) => max === search.summary.answer && tileColor(max));
  }
  const path = boxesAlong(selected);
  const here = path[path.length - 1];
  if (walking) veil(pen, here.x + here.width, 0.6);
  for (const box of boxesAlong(search.summary.winner).slice(1)) pen.outline(box, "accent", 0, 1.5);
  pen.outline({ ...here, height: size.height - here.y - 1 }, "ink", 1, 2);
  byId("marked").textContent = mark && say("mark.count", { Count: overview.marked });
}

/** @param {Pen} pen @param {(bar: Bar) => string | false | undefined} colorOf gives no colour for a bar to leave out */
function paintBars(pen, colorOf) {
  for (const [depth, row] of overview.rows.entries()) {
    for (const [column, bar] of row.entries()) {
      const color = bar && colorOf(bar);
      if (color) pen.fill(barBox(depth, column), color);
    }
  }
}

/** Pales all that is to the right of x. @param {Pen} pen @param {number} x @param {number} opacity */
function veil(pen, x, opacity) {
  pen.fade(opacity);
  pen.fill({ x, y: 0, width: size.width, height: size.height }, "paper");
  pen.fade(1);
}

/** @param {number} depth @param {number} column */
function barBox(depth, column) {
  const { rows } = overview;
  const width = size.width / rows[depth].length;
  const height = size.height / rows.length;
  return {
    x: column * width,
    y: depth * height,
    width: width > 6 ? width - 1 : Math.ceil(width + 0.5),
    height: height - 1,
  };
}

/** The bars of a line's nodes, for as far as they are loaded. @param {Line} line */
function boxesAlong(line) {
  const path = state.search.path(line).slice(0, overview.rows.length);
  let column = 0;
  return path.map((_, depth) => {
    const splits = depth > 0 && overview.rows[depth].length > overview.rows[depth - 1].length;
    if (splits) column = 4 * column + path[depth - 1].children.indexOf(line[depth - 1]);
    return barBox(depth, column);
  });
}
