// A node in the tree: its call, its state's parts and its notes, one under the other. The panel has whole what is shortened here.
import { center, clamp, config, grow } from "../dom.js";
import { shorten, widthOf, wrap } from "../pens.js";
import { say } from "../words.js";

const FONT = 12.5;
const LINE = 20;
const PADDING = { x: 5, y: 3 };
const WIDEST = 190;
const MOST = { parts: 6, side: 32, nameWidth: 9, cellWidth: 6, lines: 3 };
const INDEX = { font: 9, height: 11 };
/** The sizes in pixels below which each detail is left out. */
const SMALLEST = { picture: 16, text: 5 };

/** @typedef {{box: Box, text: string, font: number, fill?: Color, ink: Color, changed?: boolean, isText?: boolean, isRule?: boolean}} Item */
/** @typedef {{items: Item[], width: number, height: number, lang: string}} Drawing at zoom 1 */

/** @type {WeakMap<StateNode, Drawing>} */
const drawings = new WeakMap();

/** @param {StateNode} node */
export function stateSize(node) {
  const { width, height } = drawingOf(node);
  return { width: width + 2 * PADDING.x, height: height + 2 * PADDING.y };
}

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {StateNode} node
 * @param {number} zoom
 */
export function paintState(pen, box, node, zoom) {
  if (box.width < 1.5 * SMALLEST.picture || box.height < SMALLEST.picture / 2) {
    return pen.fill(box, node.solution ? "accent" : (node.visit?.cut?.color ?? "line"));
  }
  pen.fill(box, "paper", 3);
  pen.outline(box, node.visit?.cut?.color ?? (repeated(node) === undefined ? "line" : "seen"), 3, 1);
  const { items, width, height } = drawingOf(node);
  const size = stateSize(node);
  const scale = Math.min(box.width / size.width, box.height / size.height, zoom);
  const [left, top] = [center(box).x - (width * scale) / 2, center(box).y - (height * scale) / 2];
  for (const item of items) {
    const { x, y, width, height } = item.box;
    const at = { x: left + x * scale, y: top + y * scale, width: width * scale, height: height * scale };
    const font = item.font * scale;
    if (item.fill) pen.fill(item.isRule ? at : grow(at, -Math.min(0.6, at.width / 12)), item.fill);
    if (item.changed) pen.outline(grow(at, -0.6), "accent", 1, clamp(at.height / 10, 0.8, 2));
    if (!item.text || font < SMALLEST.text) continue;
    if (item.isText) pen.text(item.text, { x: at.x, y: center(at).y }, font, item.ink, "start");
    else pen.text(item.text, center(at), font, item.ink);
  }
}

/** @param {StateNode} node */
export function repeated({ same, visit }) {
  return visit?.marks?.includes("repeat") ? same : undefined;
}

/** Returns the function that says how a part's cells look, as the figures have them. @param {Part} part */
export function cellLooks({ fills, changed, faded }) {
  const [changes, fades] = [changed, faded].map((cells) => new Set(cells?.map(String)));
  return (/** @type {number} */ row, /** @type {number} */ column) => {
    const [rank, isFaded] = [fills?.[row][column], fades.has(`${row},${column}`)];
    const fill = isFaded
      ? "paper"
      : rank === undefined || rank < 0
        ? "panel"
        : rank > 0
          ? `${config.tiles[rank]}-soft`
          : "dim";
    return { fill, isEmpty: rank === -1, isFaded, isChanged: changes.has(`${row},${column}`) };
  };
}

/** @param {StateNode} node */
function drawingOf(node) {
  const known = drawings.get(node);
  const drawing = known?.lang === document.documentElement.lang ? known : draw(node);
  drawings.set(node, drawing);
  return drawing;
}

/** @param {StateNode} node @returns {Drawing} */
function draw(node) {
  const parts = node.state?.filter(({ inCall }) => !inCall) ?? [];
  const shown = parts.length > MOST.parts ? parts.slice(0, MOST.parts - 1) : parts;
  /** @type {Item[]} */
  const items = [];
  const bottom = () => items.reduce((y, { box }) => Math.max(y, box.y + box.height + 1), 0);
  /** @type {(text: string, ink: Color) => void} */
  const write = (text, ink) => items.push(...textItems(text, 0, bottom(), ink));

  for (const line of callLines(node)) write(line, "ink");
  if (node.triedOn && shown.length > 0) write(`${say("tag.tried-on")}:`, "muted");
  for (const part of shown) items.push(...partItems(part, bottom(), parts.length > 1 || Boolean(node.call)));
  if (shown !== parts) write("…", "muted");
  for (const [text, ink] of notes(node)) write(text, ink);
  if (items.length === 0) write(node.label ?? (node.depth < 0 ? "⋯" : ""), "ink");
  const width = items.reduce((x, { box }) => Math.max(x, box.x + box.width), 0);
  return { items, width, height: bottom() - 1, lang: document.documentElement.lang };
}

/** Reports whether a node has nothing to show but its label. @param {StateNode} node */
export function isOnlyLabel(node) {
  return !node.call && !node.state?.some(({ inCall }) => !inCall) && notes(node).length === 0;
}

/** The result gets a line of its own, so that a long call never pushes it out. @param {StateNode} node */
function callLines({ call, value }) {
  if (!call || value === undefined) return call ? [call] : [];
  return FONT * widthOf(`${call} = ${value}`) <= WIDEST ? [`${call} = ${value}`] : [call, `= ${value}`];
}

/** @param {StateNode} node @returns {[string, Color][]} */
function notes(node) {
  const { visit, same, cached, printed } = node;
  const lines = printed?.trimEnd().split("\n", MOST.lines + 1) ?? [];
  if (lines.length > MOST.lines) lines.splice(MOST.lines - 1, 2, "…");
  const first = repeated(node);
  /** @type {[string | false | undefined, Color][]} */
  const all = [
    // Of a cut that has a state, that is the evidence.
    [same === undefined && visit?.cut?.detail, visit?.cut?.color ?? "ink"],
    ...lines.map((line) => /** @type {[string, Color]} */ ([`» ${line}`, "muted"])),
    [first !== undefined && say("tag.repeats", { ID: first }), "seen"],
    [cached && say("tag.cached"), "seen"],
  ];
  return all.flatMap(([text, ink]) => (text ? [[text, ink]] : []));
}

/** @param {Part} part @param {number} y @param {boolean} hasCompany a grid that is all there is needs no name */
function partItems(part, y, hasCompany) {
  const isGrid = part.kind === "grid";
  const nameY = y + (part.origin && !isGrid ? INDEX.height : 0);
  const name =
    part.name && (hasCompany || !isGrid) ? textItems(shorten(part.name, MOST.nameWidth), 0, nameY, "muted") : [];
  if (isGrid) return [...name, ...cellItems(part, 0, y + name.length * LINE)];
  const x = name[0] ? name[0].box.width + 5 : 0;
  const ink = part.changed ? "accent" : part.faded ? "muted" : "ink";
  return [...name, ...(part.kind === "row" ? cellItems(part, x, y) : textItems(part.rows[0][0], x, y, ink))];
}

/** @param {string} text @param {number} x @param {number} y @param {Color} ink @returns {Item[]} */
function textItems(text, x, y, ink) {
  const height = LINE - 2;
  return wrap(text, Math.max(WIDEST - x, 2 * FONT) / FONT, MOST.lines).map((line, i) => {
    const box = { x, y: y + i * height, width: FONT * widthOf(line), height };
    return { box, text: line, font: FONT, ink, isText: true };
  });
}

/** Of a long row, the cells around the first change are kept. @param {Part} part @param {number} x @param {number} y */
function cellItems(part, x, y) {
  const isGrid = part.kind === "grid";
  const rows = part.rows.slice(0, MOST.side);
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (columns === 0) return textItems(isGrid ? "[[]]" : "[]", x, y, "muted");
  const texts = rows.flatMap((row) => row.slice(0, MOST.side));
  const room = Math.max(LINE, FONT * (Math.min(Math.max(...texts.map(widthOf)), MOST.cellWidth) + 0.4));
  const most = isGrid ? MOST.side : Math.max(1, Math.floor((WIDEST - x - 2 * FONT) / room));
  const first = clamp((part.changed?.[0][1] ?? 0) - most + 1, 0, Math.max(0, columns - most));
  // A large grid has smaller cells, so that its node is not much larger than others.
  const scale = isGrid ? clamp(5.5 / Math.max(rows.length, columns), 0.72, 1) : 1;
  const [width, height, font] = [room * scale, LINE * scale, FONT * (room > LINE ? scale : Math.sqrt(scale))];
  const left = x + (first > 0 ? FONT : 0) + (part.origin && isGrid ? 1.5 * INDEX.font : 0);
  const top = y + (part.origin ? INDEX.height : 0);
  const cells = { x: left, y: top, width: Math.min(most, columns) * width, height: rows.length * height };
  const lookOf = cellLooks(part);
  /** @type {Item[]} */
  const items = rows.flatMap((row, r) =>
    row.slice(first, first + most).map((text, c) => {
      const { fill, isEmpty, isFaded, isChanged } = lookOf(r, first + c);
      const box = { x: left + c * width, y: top + r * height, width, height };
      return {
        box,
        text: isEmpty ? "" : shorten(text, MOST.cellWidth),
        font,
        fill,
        ink: isFaded ? "line" : "ink",
        changed: isChanged,
      };
    }),
  );
  if (first > 0) items.push(...textItems("…", x, top, "muted"));
  if (first + most < columns) items.push(...textItems("…", left + cells.width, top, "muted"));
  if (rows.length < part.rows.length) items.push(...textItems("…", x, top + cells.height, "muted"));
  return [...items, ...guides(part, cells, { width, height }, first)];
}

/**
 * Returns the indexes around some cells, and the lines between a grid's boxes.
 * @param {Part} part
 * @param {Box} cells
 * @param {{width: number, height: number}} cell
 * @param {number} first the column at the left
 */
function guides({ origin, box: side }, cells, cell, first) {
  /** @type {Item[]} */
  const items = [];
  /** @type {(index: number, box: Box) => void} */
  const index = (index, box) => items.push({ box, text: String(index), font: INDEX.font, ink: "muted" });
  const rule = (/** @type {Box} */ box) =>
    items.push({ box, text: "", font: 0, ink: "ink", fill: "muted", isRule: true });
  for (let c = 0; c < Math.round(cells.width / cell.width); c++) {
    const x = cells.x + c * cell.width;
    if (origin)
      index(origin[origin.length - 1] + first + c, {
        x,
        y: cells.y - INDEX.height,
        width: cell.width,
        height: INDEX.height,
      });
    if (side && c > 0 && c % side === 0) rule({ ...cells, x: x - 0.6, width: 1.2 });
  }
  for (let r = 0; r < Math.round(cells.height / cell.height); r++) {
    const y = cells.y + r * cell.height;
    if (origin?.length === 2) index(origin[0] + r, { x: 0, y, width: cells.x, height: cell.height });
    if (side && r > 0 && r % side === 0) rule({ ...cells, y: y - 0.6, height: 1.2 });
  }
  return items;
}
