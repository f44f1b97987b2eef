// What only the served page has: the form for another board, and the downloads.
import { opening } from "./actions.js";
import { config } from "./config.js";
import { byId, fill, make, onClicks, saveFile } from "./dom.js";
import { MOVES } from "./lines.js";
import { complain, whileBusy } from "./notice.js";
import { Search } from "./search.js";
import { cancelRequests, post } from "./source-served.js";
import { act, state } from "./store.js";
import { say, sayIfKnown } from "./words.js";

const dialog = byId("editor", HTMLDialogElement);
const examples = byId("example", HTMLSelectElement);
const board = byId("board-text", HTMLTextAreaElement);
const depth = byId("depth", HTMLInputElement);
const style = byId("style", HTMLSelectElement);
const order = byId("order", HTMLSelectElement);
const pruneAll = byId("prune-all", HTMLInputElement);
/** The rules for the next search, short of all: those now on, or an example's own. @type {string[]} */
let rules = [];

export function mountEditor() {
  fill("order", ...orders(MOVES).map((moves) => make("option", {}, moves)));
  onClicks({ edit: openEditor, cancel: cancelRequests });
  style.addEventListener("change", offerOrder);
  examples.addEventListener("change", () => {
    const example = config.examples?.find(({ name }) => name === examples.value);
    if (example) showPuzzle(example);
    fill("lesson", sayIfKnown(`example.${examples.value}`));
  });
  byId("editor-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!dialog.ariaBusy) submit();
  });
  dialog.addEventListener("close", () => dialog.ariaBusy && cancelRequests());
  for (const button of byId("downloads").querySelectorAll("button")) {
    button.addEventListener("click", () => whileBusy(download(button.value)).catch((error) => complain(error.message)));
  }
}

export function openEditor() {
  const { summary } = state.search;
  const options = (config.examples ?? []).map(({ name }) => make("option", {}, name));
  fill("example", make("option", { value: "" }, say("editor.own")), ...options);
  fill("lesson");
  fill("editor-error");
  showPuzzle({ ...summary, board: summary.start });
  dialog.showModal();
}

/**
 * @param {string[]} moves
 * @returns {string[]}
 */
function orders(moves) {
  if (moves.length === 0) return [""];
  return moves.flatMap((first) => orders(moves.filter((move) => move !== first)).map((rest) => first + rest));
}

/** @param {Puzzle & {rules: string[]}} puzzle */
function showPuzzle(puzzle) {
  const width = Math.max(...puzzle.board.split(/[ /]/).map((tile) => tile.length));
  board.value = puzzle.board.replace(/\d+/g, (tile) => tile.padStart(width)).replaceAll("/", "\n");
  depth.valueAsNumber = puzzle.depth;
  style.value = puzzle.style;
  order.value = puzzle.order || MOVES.join("");
  pruneAll.checked = puzzle.rules.length === config.rules.length;
  rules = pruneAll.checked ? [] : puzzle.rules;
  offerOrder();
}

function offerOrder() {
  order.disabled = style.value === "rotate";
}

/** Keeps the form open, with all that was typed, until the server has taken the board. */
async function submit() {
  const puzzle = {
    board: board.value,
    depth: depth.valueAsNumber,
    style: style.value,
    order: order.disabled ? "" : order.value,
  };
  cancelRequests();
  fill("editor-error");
  dialog.ariaBusy = "true";
  try {
    const search = await Search.open({ puzzle, rules: pruneAll.checked ? config.rules : rules });
    puzzle.board = search.summary.start; // the short form, for later requests and for the link
    await act(() => opening(search));
    dialog.ariaBusy = null;
    dialog.close();
  } catch (error) {
    dialog.ariaBusy = null;
    fill("editor-error", error instanceof Error ? error.message : String(error));
  }
}

/** @param {string} name */
async function download(name) {
  byId("downloads").hidePopover();
  const response = await post("download", { ...state.search.choice, download: { name, lang: state.lang } });
  saveFile(response.headers.get("Content-Disposition")?.split("filename=")[1] ?? name, await response.blob());
}
