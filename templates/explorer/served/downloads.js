// The dialog of all that can be taken away. A file is made as soon as it is chosen, and shown with its command.
import { byId, fill, make, onClicks, onClosed, saveFile } from "../dom.js";
import { ask, engine, request } from "../engine.js";
import { state } from "../store.js";
import { number, say, sayIfKnown } from "../words.js";

/** @typedef {{name: string, formats: string[], takes: string[] | null}} Download */

const ONLY_2048 = ["move", "lane", "post"];
const IMAGE_TYPES = /** @type {Record<string, string>} */ ({
  svg: "image/svg+xml",
  png: "image/png",
  gif: "image/gif",
});

const dialog = byId("downloads", HTMLDialogElement);
const what = byId("download-what", HTMLSelectElement);
const format = byId("download-format", HTMLSelectElement);
const slide = byId("download-slide", HTMLInputElement);
const here = byId("download-here", HTMLInputElement);
const preview = byId("download-preview", HTMLImageElement);
const save = byId("download-save", HTMLButtonElement);

/** @type {Download[]} */
let downloads = [];
/** The file on show. @type {Reply | undefined} */
let made;
/** Counts the choices, so that only the last one's file is shown. */
let turn = 0;

export async function mount() {
  onClicks({ "open-downloads": open, "download-save": () => made && saveFile(made.name, made.body) });
  // A figure's format carries over to the next figure; anything else starts with its usual one.
  what.addEventListener(
    "change",
    () => downloads.find(({ name }) => name === what.value)?.takes || format.replaceChildren(),
  );
  dialog.addEventListener("change", makeChosen);
  onClosed(dialog, stop);
  downloads = await ask("downloads");
}

function open() {
  const isBoard = state.search.summary.kind === "tiles";
  offer(
    what,
    downloads.map(({ name }) => name).filter((name) => isBoard || !ONLY_2048.includes(name)),
    (name) => sayIfKnown(`download.names.${name}`) || name,
  );
  dialog.showModal();
  makeChosen();
}

/** Refills a menu, and keeps its choice if it can. @type {(menu: HTMLSelectElement, values: string[], text: (value: string) => string) => void} */
function offer(menu, values, text) {
  const chosen = menu.value;
  menu.replaceChildren(...values.map((value) => make("option", { value, selected: value === chosen }, text(value))));
}

function stop() {
  turn++;
  if (dialog.ariaBusy) engine.cancel();
  dialog.ariaBusy = null;
}

async function makeChosen() {
  stop();
  const { name, formats, takes } = downloads.find(({ name }) => name === what.value) ?? { name: "", formats: [] };
  offer(format, formats, (extension) => (extension === "md" ? "Markdown" : extension.toUpperCase()));
  const { choice, summary } = state.search;
  const isFigure = Boolean(takes) || name === "animation";
  const node = ["root", "path"].find((option) => takes?.includes(option));
  [slide.disabled, here.disabled] = [!isFigure, !node];
  const options = { lang: state.lang, size: isFigure && slide.checked ? "slide" : null, ...nodeOptions(name, node) };
  /** @param {string} extension */
  const fileAs = (extension) =>
    request("download", { ...choice, download: { name: `${name}.${extension}`, ...options } });

  const mine = turn;
  show(undefined);
  dialog.ariaBusy = "true";
  try {
    const file = await fileAs(format.value);
    if (mine !== turn) return;
    const isOtherLine = ["report", "post"].includes(name) && summary.kind === "tiles" && !findsFirstShortest(summary);
    show(file, isOtherLine ? say("download.other-line") : "");
    const image = typeOf(file) || !takes ? file : await fileAs("svg");
    if (mine !== turn) return;
    if (typeOf(image)) preview.src = URL.createObjectURL(new Blob([image.body], { type: typeOf(image) }));
    preview.hidden = !typeOf(image);
  } catch (error) {
    if (mine !== turn) return;
    fill("download-error", /** @type {Error} */ (error).message);
  }
  dialog.ariaBusy = null;
}

/** @param {Reply} file */
function typeOf({ name }) {
  return IMAGE_TYPES[name.split(".")[1]];
}

/** Names the selected node if that is asked for; else a line is the one that the page shows. @param {string} name @param {string} [option] */
function nodeOptions(name, option) {
  const { search, selected } = state;
  const { kind, winner } = search.summary;
  if (!option) return {};
  if (!here.checked && (name !== "path" || winner !== null)) {
    return name === "path" && kind === "tiles" && winner ? { path: winner } : {};
  }
  const id = search.node(selected).visit?.id ?? -1;
  return { [option]: kind === "tiles" && selected ? selected : id < 0 ? null : id };
}

/** Only an unpruned search in the usual order is sure to find the very line that the report shows. @param {Setup} summary */
function findsFirstShortest({ rules, order }) {
  return rules.length === 0 && order === "UDLR";
}

/** @param {Reply | undefined} file */
function show(file, note = "") {
  made = file;
  URL.revokeObjectURL(preview.src);
  [preview.hidden, save.disabled] = [true, !file];
  byId("download-made").hidden = !file;
  fill("download-error");
  if (!file) return;
  fill("download-name", `${file.name} · ${number(Math.ceil(file.body.size / 1000))} KB`);
  fill("download-notes", [...file.warnings, note].join("\n").trim());
  fill("download-command", [state.search.choice.file?.command ?? [], file.command].flat().join("\n"));
}
