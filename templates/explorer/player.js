// The player: moves the selection through the nodes in the order in which the search visits them.
import { byId, onClicks } from "./dom.js";
import { TAP_SLACK } from "./gestures.js";
import { act, state, subscribe } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").State} State */
/** @typedef {(state: State, here: Visited) => Promise<Key | null> | Key | null} Route returns the node to go to, or null at the end */

const scrubber = byId("scrubber", HTMLInputElement);
const speedMenu = byId("speed", HTMLSelectElement);
const winningSwitch = byId("winning-only", HTMLInputElement);
let timer = 0;
/** The latest place that the reader has dragged to; those before it are skipped. @type {Route | null} */
let sought = null;

/** The player's place and its last: node numbers, or depths along the winning line. @param {State} state */
function progress({ search, selected, winningOnly }) {
  const { total, winnerDepth } = search.summary;
  if (!winningOnly) return { place: search.lastVisited(selected).visit.id, last: total.visited - 1 };
  const fork = search.path(selected).findLast((node) => search.isOnWinningLine(node));
  return { place: fork?.depth ?? 0, last: winnerDepth };
}

/** @param {State} state @param {number} place */
function keyAt(state, place) {
  const { source, summary } = state.search;
  if (place < 0 || place > progress(state).last) return null;
  return state.winningOnly ? source.keyOf(summary.winnerId, place) : source.keyOf(place);
}

/** Reports whether the selected node is none of the player's places: below a cut, or off the winning line. @param {State} state */
function isAside({ search, selected, winningOnly }) {
  const node = search.node(selected);
  return winningOnly ? !search.isOnWinningLine(node) : !node.visit;
}

/** @type {Route} */
const forward = (state) => keyAt(state, progress(state).place + 1);

/** @param {Mark} mark @returns {Route} */
function nextWith(mark) {
  return ({ search, winningOnly }, here) => (winningOnly ? null : search.source.next(here.visit.id, mark, here));
}

/** @param {Search} search @returns {Mark} */
function notableMark({ summary }) {
  return summary.lastRise < 0 ? "winning" : "rise";
}

/** Goes to the next better score or, in a search without scores, the next solution. @type {Route} */
async function nextNotable(state, here) {
  const { search, selected, winningOnly } = state;
  const mark = notableMark(search);
  if (!winningOnly) return search.source.next(here.visit.id, mark, here);
  const { place } = progress(state);
  const ahead = search.path(search.summary.winner).filter(({ depth }) => depth > place);
  const found = ahead.find(({ visit }) => visit?.marks?.includes(mark)) ?? ahead.at(-1);
  return found?.key ?? selected;
}

/** @param {State} state @param {Route} route */
async function follow(state, route) {
  const key = await route(state, state.search.lastVisited(state.selected));
  return key === null ? { playing: false } : { selected: key, walking: true };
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
  drag(({ search }) => search.source.keyOf(id));
}

/** From the first node, the tree unfolds only as the search does. @param {State} state */
function fromTheStart({ search, winningOnly, open }) {
  const { root } = search.summary;
  return { selected: root, walking: true, open: winningOnly ? open : new Set([root]) };
}

/** Reports whether there is nothing to play from here, or the page has only just opened. @param {State} state */
function isAtAnEnd(state) {
  const { place, last } = progress(state);
  return place === last || (state.selected === state.search.summary.winner && !state.walking);
}

export const player = {
  restart: () => act((state) => ({ ...fromTheStart(state), playing: false })),
  back: () => go((state) => keyAt(state, progress(state).place - (isAside(state) ? 0 : 1))),
  step: () => go(forward),
  over: () => go((state, { visit }) => (state.winningOnly ? null : keyAt(state, visit.id + visit.below + 1))),
  rise: () => go(nextNotable),
  backtrack: () => go(nextWith("backtrack")),
  cut: () => go(nextWith("cut")),
  play: () =>
    act((state) =>
      state.playing ? { playing: false } : { ...(isAtAnEnd(state) && fromTheStart(state)), playing: true },
    ),
};

export function switchWinningOnly() {
  return act(({ search, winningOnly }) => ({ winningOnly: !winningOnly && search.summary.winner !== null }));
}

export function switchCompact() {
  return act(({ compact }) => ({ compact: !compact }));
}

export function mountPlayer() {
  onClicks({ ...player, compact: switchCompact });
  winningSwitch.addEventListener("change", switchWinningOnly);
  speedMenu.addEventListener("change", () => {
    const speed = Number(speedMenu.value);
    act(() => ({ speed }));
  });
  mountScrubber();
  subscribe(showControls);
  subscribe(keepPlaying);
}

/** A finger that lands on the slider may be about to scroll the page, so only a tap or a sideways drag goes anywhere. */
function mountScrubber() {
  /** Where such a finger landed. @type {number | null} */
  let landed = null;
  const scrub = () => {
    const place = scrubber.valueAsNumber;
    landed = null;
    drag((state) => keyAt(state, place));
  };
  scrubber.addEventListener("pointerdown", ({ pointerType, clientX }) => {
    landed = pointerType === "touch" ? clientX : null;
  });
  scrubber.addEventListener("pointermove", ({ clientX }) => {
    if (landed !== null && Math.abs(clientX - landed) > TAP_SLACK.finger) scrub();
  });
  scrubber.addEventListener("pointerup", () => landed !== null && scrub());
  scrubber.addEventListener("input", () => landed === null && scrub());
  // A scroll takes the pointer's last events away, but not the touch's.
  scrubber.addEventListener("touchend", () => {
    if (landed !== null) showControls(state);
    landed = null;
  });
}

function keepPlaying() {
  clearTimeout(timer);
  if (!state.playing) return;
  timer = setTimeout(() => act((state) => (state.playing ? follow(state, forward) : {})), 1000 / state.speed);
}

/** @param {State} state */
function showControls(state) {
  const { search, selected, playing, winningOnly, speed, compact } = state;
  const { total, lastRise, lastBacktrack, winner } = search.summary;
  const { id, below, soFar } = search.lastVisited(selected).visit;
  const { place, last } = progress(state);
  scrubber.max = String(last);
  if (!sought) scrubber.value = String(place);
  speedMenu.value = String(speed);
  winningSwitch.checked = winningOnly;
  for (const control of ["rise", "winning-switch"]) byId(control).hidden = winner === null;
  byId("play").classList.toggle("playing", playing);
  byId("play-label").textContent = say(playing ? "player.pause" : "player.play");
  byId("compact").ariaExpanded = String(!compact);
  document.body.classList.toggle("compact", compact);
  const isLastNotable = notableMark(search) === "rise" ? lastRise <= id : soFar.solutions === total.solutions;
  const idle = {
    back: place <= 0 && !isAside(state),
    step: place === last,
    over: winningOnly || id + below === total.visited - 1,
    rise: winningOnly ? place === last : isLastNotable,
    backtrack: winningOnly || lastBacktrack <= id,
    cut: winningOnly || soFar.cuts === total.cuts,
  };
  // A disabled button would lose the focus, so these only say that they have nowhere to go.
  for (const [button, isIdle] of Object.entries(idle)) byId(button).ariaDisabled = String(isIdle);
}
