// A board whose tiles slide and merge. The report's player uses it too, so it imports nothing.

/** Browsers stall on the thousands of sliding tiles of a board with a longer side. */
const LARGEST_ANIMATED = 32;

/** @param {Cells} cells */
export function unpack(cells) {
  const text = atob(cells);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/** @param {number} rank */
export function tileOf(rank) {
  return rank === 0 ? 0 : 2 ** (rank - 1);
}

/** A tile's number, short enough for a cell: 16K stands for 16384. @param {number} rank */
export function tileLabel(rank) {
  const power = rank - 1;
  return power < 14 ? String(2 ** power) : 2 ** (power % 10) + " KMGTP"[Math.floor(power / 10)];
}

/** The size of a tile's number as a share of its cell. @param {string} label */
export function labelShare(label) {
  return Math.min(0.52, 1.26 / label.length);
}

/** Returns the cell that each cell's tile went to, or null if the step does not say. @param {Step} step */
export function destinations({ slides, stride = 0 }) {
  return slides ? Array.from(unpack(slides), (distance, cell) => cell + distance * stride) : null;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class BoardView {
  #size = 1;
  #turns = 0;
  /** Counts the pictures shown, so that an animation can tell that another has replaced it. */
  #showing = 0;

  /**
   * @param {HTMLElement} element
   * @param {string[]} colors the name of each rank's colour
   */
  constructor(element, colors) {
    this.element = element;
    this.colors = colors;
    element.classList.add("tt-board");
  }

  /**
   * @param {Cells} board
   * @param {number} turns clockwise quarter turns
   */
  show(board, turns = 0) {
    const ranks = unpack(board);
    this.#size = Math.sqrt(ranks.length);
    this.#turns = turns;
    this.#showing++;
    const face = document.createElement("div");
    face.append(...Array.from(ranks).flatMap((rank, cell) => (rank ? [this.#tile(rank, cell)] : [])));
    face.style.rotate = `${turns * 90}deg`;
    this.element.style.setProperty("--size", String(this.#size));
    this.element.replaceChildren(face);
  }

  /**
   * Turns the board on show, then slides its tiles into a step's board.
   * @param {Step} step
   * @param {{duration: number, quarters?: number, onSlide?: () => void}} how
   * @returns {Promise<boolean>} false if another picture came first
   */
  async play(step, { duration, quarters = 0, onSlide }) {
    const showing = ++this.#showing;
    const targets = destinations(step);
    const animated = !prefersStillness() && this.#size <= LARGEST_ANIMATED;
    if (animated && quarters > 0) await this.#turn(quarters, duration * (1 + quarters / 4));
    if (showing !== this.#showing) return false;
    onSlide?.();
    if (animated && targets) await this.#slide(targets, duration);
    if (showing !== this.#showing) return false;
    const arrivals = this.#tiles().map((tile) => targets?.[Number(tile.dataset.cell)]);
    this.show(step.board, (this.#turns + quarters) % 4);
    if (animated) this.#pop(new Set(arrivals.sort().filter((cell, i) => cell === arrivals[i - 1])), duration);
    return true;
  }

  /** Dims every tile but those in some cells; null dims none. @param {Set<number> | null} cells */
  spotlight(cells) {
    for (const tile of this.#tiles()) {
      const lit = cells?.has(Number(tile.dataset.cell));
      tile.classList.toggle("lit", lit === true);
      tile.classList.toggle("dim", lit === false);
    }
  }

  #tiles() {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll("[data-cell]")]);
  }

  /** @param {number} rank @param {number} cell */
  #tile(rank, cell) {
    const tile = document.createElement("span");
    const label = tileLabel(rank);
    tile.textContent = label;
    tile.dataset.cell = String(cell);
    tile.style.cssText = `
      translate: ${this.#place(cell)};
      rotate: ${this.#turns * -90}deg;
      --share: ${labelShare(label)};
      --fill: var(--tt-${this.colors[rank]});
      --ink: var(--tt-on-${this.colors[rank]});`;
    return tile;
  }

  /** @param {number} cell */
  #place(cell) {
    return `${(cell % this.#size) * 100}% ${Math.floor(cell / this.#size) * 100}%`;
  }

  /** The tiles turn against the board, so that their numbers stay upright. @param {number} quarters @param {number} duration */
  #turn(quarters, duration) {
    const angle = (this.#turns + quarters) * 90;
    const face = /** @type {HTMLElement} */ (this.element.firstElementChild);
    for (const tile of this.#tiles()) glide(tile, { rotate: `${-angle}deg` }, duration);
    return glide(face, { rotate: `${angle}deg`, scale: [1, 0.75, 1] }, duration);
  }

  /** @param {number[]} targets @param {number} duration */
  #slide(targets, duration) {
    for (const tile of this.#tiles()) {
      const cell = Number(tile.dataset.cell);
      if (targets[cell] !== cell) glide(tile, { translate: this.#place(targets[cell]) }, duration);
    }
    return new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** @param {Set<number | undefined>} merged @param {number} duration */
  #pop(merged, duration) {
    for (const tile of this.#tiles()) {
      if (merged.has(Number(tile.dataset.cell))) glide(tile, { scale: [1, 1.18, 1] }, duration * 0.7);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {PropertyIndexedKeyframes} to
 * @param {number} duration
 */
function glide(element, to, duration) {
  element.animate(to, { duration, easing: "ease-in-out", fill: "forwards" });
  return new Promise((resolve) => setTimeout(resolve, duration));
}
