// The panel's three boards: the start, the one before the selected node's move, and the one after, which can be enlarged.
import { selecting } from "../actions.js";
import { byId, fill, onClicks } from "../dom.js";
import { redraw } from "../stage.js";
import { act, state, subscribe } from "../store.js";
import { say } from "../words.js";
import { currentTrail, describeTrail, onPointing } from "./ancestry.js";
import { BoardPane, SMALL_SIZE } from "./board-pane.js";
import { arrows, MOVES } from "./moves.js";
import { asTiles } from "./presenter.js";
import { light, restingLine } from "./pseudocode.js";

const SLIDE_MS = 320;
/** A slide that is any shorter only flickers. */
const SHORTEST_SLIDE_MS = 50;

const [start, before, after, enlarged] = ["start", "before", "after", "enlarged"].map(
  (name) => new BoardPane(`board-${name}`),
);
const dialog = byId("enlarged", HTMLDialogElement);
/** The last board still shows the tiles of the one before. */
let isSliding = false;

/** @type {import("../commands.js").Command[]} */
export const tileCommands = [
  { help: "keys.move", keys: MOVES, run: playMove },
  { help: "keys.tiles", keys: ["T"], run: () => after.view.element.focus() },
  { help: "boards.enlarge-label", keys: ["B"], run: enlarge },
  { help: "boards.replay", keys: ["V"], run: replay },
];

export function mountBoards() {
  subscribe((state, was) => {
    const search = asTiles(state.search);
    if (!search) return;
    const isAnother = search !== was.search || state.lang !== was.lang;
    if (isAnother) start.show(search.node(""));
    if (isAnother || state.selected !== was.selected) replay();
    else showTrail();
  });
  onPointing(() => {
    showTrail();
    redraw();
  });
  onClicks({ replay, enlarge });
}

/** Plays one more move from the selected node. @param {string} move */
function playMove(move) {
  return act((state) => (state.search.has(state.selected + move) ? selecting(state, state.selected + move) : {}));
}

/** Shows the selected node's move, and lights each line of the pseudocode as it happens. */
async function replay() {
  const { selected, playing, speed } = state;
  const search = /** @type {Search<TileNode, TileSummary>} */ (state.search);
  const node = search.node(selected);
  const parent = search.node(node.parent ?? "");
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
  before.show(parent);
  after.show(node);
  if (dialog.open) showEnlarged(); // the browser's Back still works
  isSliding = selected !== "" && duration >= SHORTEST_SLIDE_MS;
  if (isSliding) after.view.show(parent.board, parent.turns);
  showTrail();
  if (isSliding) {
    light("turn");
    if (!(await after.view.play(node, { duration, quarters, onSlide: () => light("move") }))) return;
    isSliding = false;
    showTrail();
    light("call");
    await new Promise((resolve) => setTimeout(resolve, duration / 2));
  }
  if (state.selected === selected && state.search === search) light(restingLine(node, search.summary));
}

/** @param {TileNode} node */
function angle({ turns }) {
  return turns > 0 ? ` · ${turns * 90}°` : "";
}

/** Marks the trail on the boards, if it passes through the selected node or the one before. */
function showTrail() {
  if (!asTiles(state.search)) return;
  const { selected } = state;
  const parent = selected.slice(0, -1);
  const found = currentTrail();
  const trail = found && (found.cells.has(selected) || found.pin.key === parent) ? found : null;
  start.mark(trail?.cells.get(""));
  before.mark(trail?.cells.get(parent));
  after.mark(trail?.cells.get(isSliding ? parent : selected));
  enlarged.mark(trail?.cells.get(selected));
  for (const id of ["ancestry", "enlarged-ancestry"]) byId(id).textContent = trail ? describeTrail(trail) : "";
}

async function enlarge() {
  await act(() => ({ playing: false }));
  dialog.showModal();
  showEnlarged();
}

function showEnlarged() {
  enlarged.show(/** @type {TileNode} */ (state.search.node(state.selected)));
  fill("enlarged-title", `${byId("node-title").textContent} · ${byId("after-title").textContent}`);
  showTrail();
  enlarged.view.element.querySelector(".lit")?.scrollIntoView({ block: "center", inline: "center" });
}
