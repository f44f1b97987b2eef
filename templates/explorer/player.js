// The player: moves the selection through the nodes in the order in which the search visits them.
import { byId, onClicks } from "./dom.js";
import { act, state, subscribe } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").State} State */
/** @typedef {(state: State, visit: Visit) => Promise<Line | null> | Line | null} Route gives the line to go to, or null at the end */

const scrubber = byId("scrubber", HTMLInputElement);
const speedMenu = byId("speed", HTMLSelectElement);
const winningSwitch = byId("winning-only", HTMLInputElement);
let timer = 0;
/** The latest place that the reader has dragged to; those before it are skipped. @type {Route | null} */
let sought = null;

/** @param {State} state @param {number} id */
function numbered({ search }, id) {
  return id >= 0 && id < search.summary.total.visited ? search.source.lineOf(id) : null;
}

/** The number of moves in which the selected node follows the winning line. @param {State} state */
function winningMoves({ search, selected }) {
  return search.path(selected).filter((node) => search.summary.winner.startsWith(node.line)).length - 1;
}

/** @param {State} state @param {number} moves */
function alongWinner({ search }, moves) {
  const { winner } = search.summary;
  return moves >= 0 && moves <= winner.length ? winner.slice(0, moves) : null;
}

/** @param {number} by @returns {Route} */
function stepping(by) {
  return (state, { id }) =>
    state.winningOnly ? alongWinner(state, winningMoves(state) + by) : numbered(state, id + by);
}

/** @param {State} state @param {Route} route */
async function follow(state, route) {
  const line = await route(state, state.search.lastVisited(state.selected).visit);
  return line === null ? { playing: false } : { selected: line, walking: true };
}

/** @param {Route} route */
function go(route) {
  return act(async (state) => ({ ...(await follow(state, route)), playing: false }));
}

/** @param {Route} route */
function drag(route) {
  const isQueued = sought !== null;
  sought = route;
  if (isQueued) return;
  go((...here) => {
    const latest = sought ?? route;
    sought = null;
    return latest(...here);
  });
}

/** Goes to a node while the reader drags. @param {number} id */
export function seek(id) {
  drag((state) => numbered(state, id));
}

/** From the first node, the tree unfolds only as the search does. @param {State} state */
function fromTheStart({ winningOnly, open }) {
  return { selected: "", walking: true, open: winningOnly ? open : new Set([""]) };
}

/** Reports whether there is nothing to play from here, or the page has only just opened. @param {State} state */
function isAtAnEnd({ search, selected, walking, winningOnly }) {
  if (selected === search.summary.winner && (winningOnly || !walking)) return true;
  return !winningOnly && search.lastVisited(selected).visit.id === search.summary.total.visited - 1;
}

export const player = {
  restart: () => act((state) => ({ ...fromTheStart(state), playing: false })),
  back: () => go(stepping(-1)),
  step: () => go(stepping(1)),
  over: () => go((state, { id, below }) => numbered(state, id + below + 1)),
  rise: () => go((state, { id }) => numbered(state, state.search.summary.rises.find((rise) => rise.id > id)?.id ?? -1)),
  cut: () => go(({ search }, { id }) => search.source.next(id, "cut", "")),
  play: () =>
    act((state) =>
      state.playing ? { playing: false } : { ...(isAtAnEnd(state) && fromTheStart(state)), playing: true },
    ),
};

export function switchWinningOnly() {
  return act(({ winningOnly }) => ({ winningOnly: !winningOnly }));
}

export function mountPlayer() {
  onClicks(player);
  winningSwitch.addEventListener("change", switchWinningOnly);
  speedMenu.addEventListener("change", () => {
    const speed = Number(speedMenu.value);
    act(() => ({ speed }));
  });
  scrubber.addEventListener("input", () => {
    const place = scrubber.valueAsNumber;
    drag((state) => (state.winningOnly ? alongWinner : numbered)(state, place));
  });
  subscribe(showControls);
  subscribe(keepPlaying);
}

function keepPlaying() {
  clearTimeout(timer);
  if (!state.playing) return;
  timer = setTimeout(() => act((state) => (state.playing ? follow(state, stepping(1)) : {})), 1000 / state.speed);
}

/** @param {State} state */
function showControls(state) {
  const { search, selected, playing, winningOnly, speed } = state;
  const { total, rises, winner } = search.summary;
  const { id, below, soFar } = search.lastVisited(selected).visit;
  const [place, last] = winningOnly ? [winningMoves(state), winner.length] : [id, total.visited - 1];
  scrubber.max = String(last);
  if (!sought) scrubber.value = String(place);
  speedMenu.value = String(speed);
  winningSwitch.checked = winningOnly;
  byId("play").classList.toggle("playing", playing);
  byId("play-label").textContent = say(playing ? "player.pause" : "player.play");
  const idle = {
    back: place === 0,
    step: place === last,
    over: id + below === total.visited - 1,
    rise: rises.every((rise) => rise.id <= id),
    cut: soFar.cuts === total.cuts,
  };
  // A disabled button would lose the focus, so these only say that they have nowhere to go.
  for (const [button, isIdle] of Object.entries(idle)) byId(button).ariaDisabled = String(isIdle);
}
