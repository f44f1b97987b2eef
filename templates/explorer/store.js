// The explorer's one state. Every change goes through act, and every view redraws from it.
// A change that takes long, or fails, says so over the tree.
import { byId } from "./dom.js";
import { loadShown } from "./folding.js";

/**
 * @typedef {object} State
 * @property {Search} search
 * @property {Key} selected also the player's place
 * @property {Set<Key>} open the unfolded nodes, besides those above the selected one
 * @property {Mark} mark
 * @property {Pin | null} pin the cell that the reader chose to follow
 * @property {boolean} walking the player chose the selected node, so later nodes are not visited yet
 * @property {boolean} playing
 * @property {boolean} winningOnly the player keeps to the winning line
 * @property {number} speed steps a second
 * @property {boolean} compact the overview and the program are put away
 * @property {boolean} wholeTree a phone shows the tree instead of the selected node
 * @property {number[]} viewpoint where a link last put the camera; empty if it left that open
 * @property {number} jumps counts the changes that Back should undo
 * @property {string} lang
 * @property {string} theme "light", "dark", or "" to follow the system
 */

/** @typedef {(state: State) => Partial<State> | Promise<Partial<State>>} Plan */
/** @typedef {(state: State, before: Partial<State>) => void} View */

/** @type {State} */
export let state;
/** @type {View[]} */
const views = [];
let queue = Promise.resolve();

/** @param {View} view */
export function subscribe(view) {
  views.push(view);
}

/**
 * Changes the state as a plan says. Plans run one after another, so each sees what the last one did.
 * @param {Plan} plan
 */
export function act(plan) {
  queue = queue.then(() => whileBusy(carryOut(plan))).catch(recover);
  return queue;
}

/** Acts, and makes an entry in the browser's history. @param {Plan} plan */
export function jump(plan) {
  return act(async (state) => ({ ...(await plan(state)), jumps: state.jumps + 1 }));
}

/** Loads the nodes that the new state shows before any view sees it. @param {Plan} plan */
async function carryOut(plan) {
  const next = { ...state, ...(await plan(state)) };
  await loadShown(next);
  if (next.jumps > state?.jumps) withdrawComplaint();
  commit(next);
}

/** Redraws the old state, which puts back any control that was changed in vain. @param {Error} error */
function recover(error) {
  // A plain Error is a message for the reader. Any other kind is a bug, and belongs in the console too.
  if (error.name !== "Error") reportError(error);
  complain(error.message);
  if (state) commit({ ...state, playing: false });
}

/** @param {State} next */
function commit(next) {
  const before = state ?? {};
  state = next;
  for (const view of views) view(state, before);
}

const PATIENCE_MS = 400;
const READING_MS = { least: 6000, perCharacter: 60 };

let waits = 0;
let fading = 0;

/** @param {string} message */
export function complain(message) {
  byId("notice").textContent = message;
  clearTimeout(fading);
  // With nothing else on the page, it stays.
  if (state) fading = setTimeout(withdrawComplaint, READING_MS.least + READING_MS.perCharacter * message.length);
}

function withdrawComplaint() {
  byId("notice").replaceChildren();
}

/**
 * Shows the waiting sign if some work takes long enough to notice.
 * @template T
 * @param {Promise<T>} work
 */
export async function whileBusy(work) {
  const sign = byId("busy");
  const timer = setTimeout(() => sign.removeAttribute("hidden"), PATIENCE_MS);
  waits++;
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (--waits === 0) sign.hidden = true;
  }
}
