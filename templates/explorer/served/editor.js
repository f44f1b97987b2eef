// The form for another board, puzzle or file. What the reader types stays until it has been searched.
import { opening } from "../actions.js";
import { byId, config, fill, make, onClicks, onClosed } from "../dom.js";
import { ask, engine, kindOf } from "../engine.js";
import { USUAL } from "../link-search.js";
import { openSearch } from "../sources.js";
import { jump, state } from "../store.js";
import { MOVES } from "../tiles/moves.js";
import { say, sayIfKnown } from "../words.js";
import { readFile } from "./files.js";
import { recall, remember } from "./storage.js";

/** @typedef {Required<Omit<Puzzle, "lang">> & {of: Kind, rules: string[]}} Form what the fields hold */

/** @type {Kind} */
const BOARD = { board: true, rules: config.rules };

const dialog = byId("editor", HTMLDialogElement);
const menu = byId("example", HTMLSelectElement);
const text = byId("board-text", HTMLTextAreaElement);
const depth = byId("depth", HTMLInputElement);
const style = byId("style", HTMLSelectElement);
const order = byId("order", HTMLSelectElement);

/** @type {Map<string, Form>} */
const examples = new Map();
/** The reader's own form, while an example stands in its place. @type {Form | undefined} */
let own;
let isEdited = false;
/** The depth came with an example's board, and goes with it. */
let isExamplesDepth = false;
/** What the text is, as far as Go has said, and the question under way. */
let kind = BOARD;
let asking = Promise.resolve();

export async function mount() {
  const orderOptions = orders(MOVES).map((moves) => make("option", {}, moves));
  fill("order", ...orderOptions, make("option", { value: "", hidden: true }, "–"));
  const picker = byId("editor-file", HTMLInputElement);
  onClicks({ edit: openEditor, cancel: engine.cancel, "editor-open": () => picker.click() });
  picker.addEventListener("change", () => {
    const [chosen] = picker.files ?? [];
    picker.value = ""; // or the same file could not be chosen again
    if (chosen) showSearch(async () => openSearch({ file: await readFile(chosen) }));
  });
  menu.addEventListener("change", showExample);
  style.addEventListener("input", offerOrder);
  text.addEventListener("input", changeText);
  const form = byId("editor-form");
  form.addEventListener("input", ({ target }) => {
    fill("editor-error");
    const isTyped = target !== menu && target !== picker && !own;
    isEdited ||= isTyped;
    if (isTyped) remember("board", readForm());
    isExamplesDepth &&= target !== depth;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!dialog.ariaBusy) showSearch(searchTyped);
  });
  onClosed(dialog, () => dialog.ariaBusy && engine.cancel());

  own = recall("board")[0]?.[1];
  isEdited = Boolean(own);

  for (const { name, board, ...settings } of config.examples ?? []) {
    examples.set(name, { text: aligned(board), ...settings, of: BOARD });
  }
  /** @type {{name: string, text: string, rules: string[]}[]} */
  const puzzles = await ask("puzzles");
  for (const { name, text, rules } of puzzles) {
    examples.set(name, { ...USUAL, text, rules, of: { board: false, rules } });
  }
  byId("cancel").hidden = false; // until now there would have been nothing to go back to
}

function openEditor() {
  const options = [...examples.keys()].map((name) => {
    return make("option", { value: name }, sayIfKnown(`editor.names.${name}`) || name);
  });
  fill("example", make("option", { value: "" }, say("editor.own")), ...options);
  own = isEdited ? (own ?? readForm()) : formOf(state.search.summary);
  showExample();
  fill("editor-error");
  dialog.showModal();
  text.select();
}

/** A user's trace has nothing to edit. @param {Setup} summary @returns {Form} */
function formOf({ start = "", depth = USUAL.depth, style = USUAL.style, order, puzzle, rules, reasons }) {
  /** @type {Kind} */
  const of = puzzle ? { board: false, rules: reasons.map(({ name }) => name) } : BOARD;
  return { text: puzzle ?? aligned(start), depth, style, order: order ?? "", rules, of };
}

/** Returns a board's rows one under the other. @param {string} board */
function aligned(board) {
  const width = Math.max(...board.split(/[ /]/).map((tile) => tile.length));
  return board.replace(/\d+/g, (tile) => tile.padStart(width)).replaceAll("/", "\n");
}

function showExample() {
  own ??= readForm();
  const form = examples.get(menu.value) ?? own;
  if (!menu.value) own = undefined;
  text.value = form.text;
  fillSettings(form);
  isExamplesDepth = isExample(form);
  fill("lesson", sayIfKnown(`example.${menu.value}`) || sayIfKnown(`puzzle.${menu.value}.lesson`));
}

/** @param {Form} form */
function isExample({ text, depth }) {
  return [...examples.values()].some((example) => example.text === text && example.depth === depth);
}

/** A changed example is the reader's own text, which goes with the reader's own settings. */
function changeText() {
  const typedDepth = depth.valueAsNumber;
  const ownDepth = own && !isExample(own) ? own.depth : USUAL.depth;
  if (own) fillSettings({ ...own, ...(String(own.of.rules) !== String(kind.rules) && { of: kind, rules: rulesOn() }) });
  depth.valueAsNumber = isExamplesDepth ? ownDepth : typedDepth;
  [own, isExamplesDepth, menu.value] = [undefined, false, ""];
  fill("lesson");
  asking = followText();
}

/** As on the command line, a built-in puzzle starts with all its rules and a board with none. */
async function followText() {
  const asked = text.value;
  const found = await kindOf(asked).catch(() => kind); // Search will say what is wrong
  if (asked === text.value && String(found.rules) !== String(kind.rules)) {
    offerRules(found, found.board ? [] : found.rules);
  }
}

/** @returns {Form} */
function readForm() {
  const settings = { depth: depth.valueAsNumber, style: style.value, order: order.value };
  return { text: text.value, ...settings, rules: rulesOn(), of: kind };
}

function rulesOn() {
  return [...byId("editor-rules").querySelectorAll("input")].flatMap(({ name, checked }) => (checked ? name : []));
}

/** @param {Form} form */
function fillSettings(form) {
  [depth.valueAsNumber, style.value, order.value] = [form.depth, form.style, form.order];
  offerOrder();
  offerRules(form.of, form.rules);
}

/** The rotate style has one order of its own. */
function offerOrder() {
  order.disabled = style.value === "rotate";
  order.value = order.disabled ? "" : order.value || MOVES.join("");
}

/** @param {Kind} of @param {string[]} on */
function offerRules(of, on) {
  kind = of;
  const settings = byId("board-settings", HTMLFieldSetElement);
  settings.hidden = settings.disabled = !of.board;
  const labels = of.rules.map((name) => {
    const input = make("input", { type: "checkbox", role: "switch", name, checked: on.includes(name) });
    return make("label", { className: "switch" }, input, name);
  });
  fill("editor-rules", ...labels);
}

/** @param {string[]} moves @returns {string[]} */
function orders(moves) {
  if (moves.length === 0) return [""];
  return moves.flatMap((first) => orders(moves.filter((move) => move !== first)).map((rest) => first + rest));
}

async function searchTyped() {
  await asking;
  engine.cancel();
  const { of, rules, ...puzzle } = readForm();
  const choice = { puzzle: of.board ? puzzle : { text: puzzle.text, lang: state.lang }, rules };
  const search = await openSearch(choice);
  const summary = /** @type {Setup} */ (search.summary);
  choice.puzzle.text = summary.puzzle ?? summary.start ?? ""; // the short form, for the link
  isEdited &&= menu.value !== "";
  if (!isEdited) remember("board", undefined);
  return search;
}

/** Keeps the form open, with all that was typed, until the search is on show. @param {() => Promise<Search>} open */
async function showSearch(open) {
  fill("editor-error");
  dialog.ariaBusy = "true";
  try {
    const search = await open();
    await jump(async ({ winningOnly }) => ({
      ...(await opening(search)),
      winningOnly: winningOnly && search.summary.winner !== null,
    }));
    dialog.ariaBusy = null;
    dialog.close();
  } catch (error) {
    dialog.ariaBusy = null;
    fill("editor-error", error instanceof Error ? error.message : String(error));
  }
}
