// One board of the panel, on which the pointer and the keyboard pick out tiles.
import { pinCell } from "../actions.js";
import { BoardView, tileOf } from "../board-view.js";
import { ARROW_KEYS, byId, clamp, config } from "../dom.js";
import { say } from "../words.js";
import { currentTrail, pointAt, ranksOf } from "./ancestry.js";

/** Boards with a longer side than this are not read out, and their other tiles fade behind the marked ones. */
export const SMALL_SIZE = 8;

export class BoardPane {
  /** @type {TileNode | undefined} */
  #node;
  #size = 1;
  /** The cell that the keyboard points at, as it lies on the screen. */
  #cursor = { x: 0, y: 0 };

  /** @param {string} id */
  constructor(id) {
    const element = byId(id);
    this.view = new BoardView(element, config.tiles);
    element.addEventListener("pointerover", (event) => event.pointerType === "mouse" && pointAt(this.#tileOf(event)));
    element.addEventListener("pointerleave", () => pointAt(null));
    element.addEventListener("click", (event) => pinCell(this.#tileOf(event)));
    element.addEventListener("focus", () => this.#placeCursor());
    element.addEventListener("keydown", (event) => this.#press(event));
    element.addEventListener("blur", () => pointAt(null));
  }

  /** @param {TileNode} node */
  show(node) {
    const tiles = Array.from(ranksOf(node), tileOf);
    const size = Math.sqrt(tiles.length);
    const rows = Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size).join(" "));
    [this.#node, this.#size] = [node, size];
    this.view.show(node.board, node.turns);
    this.view.element.classList.toggle("large", size > SMALL_SIZE);
    this.view.element.ariaLabel =
      size > SMALL_SIZE ? say("boards.large", { Size: size, Max: node.max }) : rows.join("; ");
  }

  /** @param {Set<number> | undefined} cells */
  mark(cells) {
    this.view.spotlight(cells ?? null);
    this.view.element.classList.toggle("one-lit", cells?.size === 1);
  }

  /** @param {Event} event */
  #tileOf({ target }) {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    return cell && this.#node ? { key: this.#node.key, cell: Number(cell) } : null;
  }

  /** Starts the cursor on a marked tile. */
  #placeCursor() {
    const [cell = 0] = currentTrail()?.cells.get(this.#node?.key ?? "") ?? [];
    let [x, y] = [cell % this.#size, Math.floor(cell / this.#size)];
    for (let turns = this.#node?.turns ?? 0; turns > 0; turns--) [x, y] = [this.#size - 1 - y, x];
    this.#moveCursor(x, y);
  }

  /** @param {number} x @param {number} y */
  #moveCursor(x, y) {
    this.#cursor = { x: clamp(x, 0, this.#size - 1), y: clamp(y, 0, this.#size - 1) };
    for (const [axis, at] of Object.entries(this.#cursor)) this.view.element.style.setProperty(`--${axis}`, String(at));
  }

  #underCursor() {
    let { x, y } = this.#cursor;
    for (let turns = this.#node?.turns ?? 0; turns > 0; turns--) [x, y] = [y, this.#size - 1 - x];
    return { key: this.#node?.key ?? "", cell: y * this.#size + x };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = ARROW_KEYS[event.key];
    if (event.key === "Escape" && !this.view.element.closest("dialog")) return byId("tree").focus();
    if (!direction && event.key !== "Enter") return;
    event.preventDefault();
    if (!direction) return pinCell(this.#underCursor());
    this.#moveCursor(this.#cursor.x + direction.x, this.#cursor.y + direction.y);
    pointAt(this.#underCursor());
  }
}
