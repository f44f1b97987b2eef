// The report's player: one line of moves, a button for each.
import { BoardView, labelShare, tileLabel, unpack } from "../board-view.js";

const SLIDE_MS = 400;
const PAUSE_MS = 2000;

/** @param {HTMLElement} root */
function mountPlayer(root) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @type {{tiles: string[], frames: (Step & {caption: string, note: string, marked: number[]})[]}} */
  const { tiles, frames } = JSON.parse(part("[type='application/json']").textContent ?? "");
  const view = new BoardView(part("[data-board]"), tiles);
  const frame = part("[data-window]");
  const buttons = [...root.querySelectorAll("[data-frame]")];
  const playButton = part("[data-play]");
  const playLabel = playButton.textContent;
  const last = frames.length - 1;
  const ranks = new Set(frames.flatMap(({ board }) => [...unpack(board)]));
  const shares = Array.from(ranks, (rank) => labelShare(tileLabel(rank || 1)));
  view.element.style.setProperty("--least-share", String(Math.min(...shares)));
  let current = 0;
  let timer = 0;

  /** @param {number} index */
  async function show(index) {
    current = index;
    part("p").textContent = frames[index].caption;
    part("[data-note]").textContent = frames[index].note;
    for (const [i, button] of buttons.entries()) button.ariaCurrent = String(i === index);
    const before = frames[Math.max(0, index - 1)];
    view.show(before.board);
    mark(before.marked);
    if (index > 0 && (await view.play(frames[index], { duration: SLIDE_MS }))) {
      mark(frames[index].marked);
    }
  }

  /** Lights some cells, and scrolls a board that is too wide to the middle of them. @param {number[]} cells */
  function mark(cells) {
    view.spotlight(new Set(cells));
    const lit = [...root.querySelectorAll(".lit")].map((tile) => tile.getBoundingClientRect());
    if (lit.length === 0) return;
    const middle = (Math.min(...lit.map(({ left }) => left)) + Math.max(...lit.map(({ right }) => right))) / 2;
    frame.scrollLeft += middle - frame.getBoundingClientRect().left - frame.clientWidth / 2;
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = playLabel;
  }

  function advance() {
    show(current === last ? 0 : current + 1);
    if (current === last) pause();
  }

  playButton.addEventListener("click", () => {
    if (timer) return pause();
    playButton.textContent = playButton.dataset.pause ?? "";
    timer = setInterval(advance, PAUSE_MS);
    advance();
  });
  for (const [i, button] of buttons.entries()) {
    button.addEventListener("click", () => {
      pause();
      show(i);
    });
  }
  new ResizeObserver(() => {
    part("small").hidden = frame.scrollWidth <= frame.clientWidth;
  }).observe(frame);
  root.hidden = false;
  show(0);
}

for (const root of document.querySelectorAll(".tt-player[hidden]")) mountPlayer(/** @type {HTMLElement} */ (root));
