// The panel's three boards: the start, the one before the selected node's move, and the one after.
import { BoardView, destinations, tileOf, unpack } from "./board-view.js";
import { config } from "./config.js";
import { ARROW_KEYS, byId, clamp, fill, onClicks } from "./dom.js";
import { light, restingLine } from "./program.js";
import { state, subscribe } from "./store.js";
import { arrows, say } from "./words.js";

const SLIDE_MS = 320;
/** A slide that is any shorter only flickers. */
const SHORTEST_SLIDE_MS = 50;
/** Boards with a longer side than this get the panel's whole width, and are not read out. */
const SMALL_SIZE = 8;

const [start, before, after] = ["start", "before", "after"].map(
  (name) => new BoardView(byId(`board-${name}`), config.tiles),
);
/** The cell of the last board that the keyboard points at, as it lies on the screen. */
let cursor = { x: 0, y: 0 };

export function mountBoards() {
  subscribe((state, was) => {
    if (state.search !== was.search || state.lang !== was.lang) present(start, state.search.node(""));
    if (state.selected !== was.selected || state.search !== was.search || state.lang !== was.lang) replay();
  });
  onClicks({ replay });
  for (const view of [before, after]) {
    view.element.addEventListener("pointerover", ({ target }) => {
      const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
      pointAt(view, cell ? Number(cell) : -1);
    });
    view.element.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && pointAt(view, -1));
  }
  after.element.addEventListener("keydown", moveCursor);
  after.element.addEventListener("blur", () => pointAt(after, -1));
}

/** Shows the selected node's move, and lights each line of the program as it happens. */
export async function replay() {
  const { search, selected, playing, speed } = state;
  const node = search.node(selected);
  const parent = search.node(selected.slice(0, -1));
  const rotates = search.summary.style === "rotate" && selected !== "";
  // Each of the parent's children turns its array once more, and it is never turned back.
  const quarters = rotates ? ((node.turns - parent.turns + 3) % 4) + 1 : 0;
  const duration = playing ? Math.min(SLIDE_MS, (rotates ? 220 : 450) / speed) : SLIDE_MS;

  byId("boards").classList.toggle("large", search.summary.size > SMALL_SIZE);
  byId("boards").classList.toggle("root", selected === "");
  fill("before-title", say("boards.before"), angle(parent));
  fill(
    "after-title",
    selected ? say("boards.after", { Arrow: arrows(selected.slice(-1)) }) : say("start"),
    angle(node),
  );
  present(before, parent);
  present(after, node);
  pointAt(after, -1);
  if (selected && duration >= SHORTEST_SLIDE_MS) {
    after.show(parent.board, parent.turns);
    light("turn");
    if (!(await after.play(node, { duration, quarters, onSlide: () => light("move") }))) return;
    light("call");
    await new Promise((resolve) => setTimeout(resolve, duration / 2));
  }
  if (state.selected === selected) light(restingLine(state));
}

/** @param {TreeNode} node */
function angle({ turns }) {
  return turns > 0 ? ` · ${turns * 90}°` : "";
}

/** @param {BoardView} view @param {TreeNode} node */
function present(view, { board, max, turns }) {
  const { size } = state.search.summary;
  const tiles = Array.from(unpack(board), tileOf);
  const rows = Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size).join(" "));
  view.show(board, turns);
  view.element.ariaLabel = size > SMALL_SIZE ? say("boards.large", { Size: size, Max: max }) : rows.join("; ");
}

/** @param {KeyboardEvent} event */
function moveCursor(event) {
  const direction = ARROW_KEYS[event.key];
  if (!direction) return;
  event.preventDefault();
  const last = state.search.summary.size - 1;
  cursor = { x: clamp(cursor.x + direction.x, 0, last), y: clamp(cursor.y + direction.y, 0, last) };
  let { x, y } = cursor;
  for (let turns = state.search.node(state.selected).turns; turns > 0; turns--) [x, y] = [y, last - x];
  pointAt(after, y * (last + 1) + x);
}

/**
 * Lights a tile and those that it came from, by following Go's motions back to the start.
 * @param {BoardView} view
 * @param {number} cell -1 for none
 */
function pointAt(view, cell) {
  const path = state.search.path(view === after ? state.selected : state.selected.slice(0, -1));
  const tile = tileOf(unpack(path[path.length - 1].board)[cell] ?? 0);
  /** The tile's ancestors on each board of the path. @type {(Set<number> | null)[]} */
  const families = [tile ? new Set([cell]) : null];
  for (let i = path.length - 1; i > 0; i--) families.unshift(origins(path[i - 1], path[i], families[0]));
  start.spotlight(families[0]);
  before.spotlight(families[state.selected.length - 1] ?? null);
  after.spotlight(families[state.selected.length] ?? null);
  byId("ancestry").textContent = describe(tile, families[0]);
}

/**
 * The tiles of a parent's board that a move brings to some cells.
 * @param {TreeNode} parent
 * @param {TreeNode} child
 * @param {Set<number> | null} cells
 */
function origins(parent, child, cells) {
  const targets = destinations(child);
  if (!cells || !targets) return null;
  const ranks = unpack(parent.board);
  return new Set([...ranks.keys()].filter((cell) => ranks[cell] > 0 && cells.has(targets[cell])));
}

/** @param {number} tile @param {Set<number> | null} sources */
function describe(tile, sources) {
  if (!tile) return state.selected ? say("boards.hint") : "";
  if (!sources) return say("boards.untraceable");
  const ranks = unpack(state.search.node("").board);
  const parts = [...sources].map((cell) => tileOf(ranks[cell]));
  if (parts.length === 1) return say("boards.original", { Tile: tile });
  return say("boards.sources", {
    Tile: tile,
    Count: parts.length,
    Sum: parts.length > 8 ? `${parts.slice(0, 6).join(" + ")} + …` : parts.join(" + "),
  });
}
