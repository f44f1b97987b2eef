// The form for a Python program, to see its search or to check it. Nothing runs but by its button.
// Whatever is typed is a draft of its own at once, so that no example or link ever takes its place.
import { opening } from "../actions.js";
import { byId, fill, isEmbedded, make, onClicks, onClosed, saveFile } from "../dom.js";
import { engine, request } from "../engine.js";
import { readLink } from "../link.js";
import { fileReaders, USUAL } from "../link-search.js";
import { keepFile, keptFile, newKey, packText, unpackText } from "../served/files.js";
import { recall, remember } from "../served/storage.js";
import { openSearch } from "../sources.js";
import { complain, jump, state, subscribe } from "../store.js";
import { say } from "../words.js";
import { itemsOf, offerChoices, showChosen } from "./choices.js";
import { mountCodeField, numberLines } from "./code-field.js";
import { share } from "./share.js";

/** @typedef {"program" | "check"} Job also the name of its field in a link */
/** @typedef {Record<string, string>} Program the texts of the fields that are not empty */

/** @type {Record<Job, string[]>} */
const FIELDS = {
  program: ["source", "input", "call", "function", "show", "label", "solution", "cut", "score", "goal"],
  check: ["source", "depth"],
};
const MAX_CHARACTERS = 100_000;

const dialog = byId("python", HTMLDialogElement);
const menu = byId("program-menu", HTMLSelectElement);

/** @type {Job} */
let job = "program";
/** For each job, what the menu last had. @type {Record<Job, string>} */
const chosen = { program: recall("program.").length > 0 ? "" : "queens", check: "" };
/** The programs of the menu, by its values. @type {Map<string, Program>} */
let programs = new Map();
/** The program that came with a link, with the link's view. @type {{job: Job, program: Program, fields: URLSearchParams} | undefined} */
let linked;
/** What the last recording of each of the menu's programs found. @type {Map<string, Findings>} */
const findings = new Map();

export function mount() {
  mountCodeField();
  onClicks({
    "open-program": () => open("program"),
    "open-check": () => open("check"),
    "open-choices": openChoices,
    "program-share": async () => share(String(new URLSearchParams({ [job]: await pack(read()) }))),
    "program-forget": forget,
    stop: engine.cancel,
  });
  menu.addEventListener("change", showChosenProgram);
  const code = field("source");
  let replacesAll = false;
  dialog.addEventListener("beforeinput", ({ target, data }) => {
    // A pasted program takes an example's place, since on a phone it is hard to select all of that first.
    const isExample = tiletreeSite.examples.some(({ name }) => name === menu.value);
    if (target === code && isExample && /\bdef\s.*\n/s.test(data ?? "")) code.select();
    replacesAll =
      target === code && code.selectionStart === 0 && code.selectionEnd === code.value.length && code.value !== "";
  });
  dialog.addEventListener("input", ({ target }) => {
    if (target === code && replacesAll && nameOf(read()) !== nameOf(programs.get(menu.value) ?? {})) startAnother();
    if (target !== menu) keepDraft();
  });
  onClosed(dialog, () => dialog.ariaBusy && engine.cancel());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!dialog.ariaBusy) run();
  });
  subscribe(({ search }) => {
    byId("open-choices").hidden = !search.choice.file?.link.program;
  });
  fileReaders.program = async (fields) => keptFile("program", fields.get("program")) ?? showLinked("program", fields);
  fileReaders.check = (fields) => showLinked("check", fields);
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (byId(`program-${name}`));
}

/** @returns {Program} */
function read() {
  return Object.fromEntries(FIELDS[job].map((name) => [name, field(name).value]).filter(([, text]) => text));
}

/** @param {Program} program */
function pack(program) {
  return packText(new Blob([JSON.stringify(program)]));
}

/** @param {Job} asked @param {URLSearchParams} fields @returns {Promise<undefined>} */
async function showLinked(asked, fields) {
  const text = await (await unpackText(fields.get(asked) ?? "")).text();
  const program = await new Response(text).json().catch(() => null);
  if (typeof program?.source !== "string") throw new Error(say("link.damaged"));
  if (dialog.ariaBusy) engine.cancel();
  linked = { job: asked, program, fields: new URLSearchParams(fields) };
  findings.delete("link");
  chosen[asked] = "link";
  open(asked);
}

/** Opens the form on the program whose search is on show, which Back may have changed. */
async function openChoices() {
  const packed = state.search.choice.file?.link.program ?? "";
  open("program");
  if (packed !== (await pack(read()))) await showLinked("program", new URLSearchParams({ program: packed }));
  byId("choices", HTMLDetailsElement).open = true;
  byId("choices").scrollIntoView();
}

/** @param {Job} asked */
function open(asked) {
  job = asked;
  dialog.dataset.job = job;
  fillMenu();
  showChosenProgram();
  dialog.inert = isEmbedded && !document.hasFocus(); // or taking the focus would scroll the post to here
  if (!dialog.open) dialog.showModal();
  dialog.inert = false;
}

function fillMenu() {
  const examples = tiletreeSite.examples.filter((example) => example.job === job);
  const drafts = recall(`${job}.`).sort(([, a], [, b]) => b.time - a.time);
  /** @type {[string, string, Program][]} */
  const entries = drafts.map(([key, { program }]) => [key, say("site.draft", { Name: nameOf(program) }), program]);
  if (linked?.job === job) entries.push(["link", say("site.linked"), linked.program]);
  entries.push(["new", say("site.new"), {}]);
  for (const { name, program } of examples) entries.push([name, say(`site.examples.${name}`), program]);
  programs = new Map(entries.map(([value, , program]) => [value, program]));
  menu.replaceChildren(
    ...entries.map(([value, text]) => make("option", { value, selected: value === chosen[job] }, text)),
  );
  chosen[job] = menu.value;
  byId("program-forget").hidden = !isDraft();
  byId("program-linked").hidden = menu.value !== "link";
}

/** @param {Program} program */
function nameOf({ source = "" }) {
  const functions = Array.from(source.matchAll(/^\s*def\s+([^\s(]+)/gm), ([, name]) => name);
  return (functions.join(", ") || source.trim().split("\n")[0]).slice(0, 40);
}

function isDraft() {
  return menu.value.startsWith(`${job}.`);
}

function showChosenProgram() {
  chosen[job] = menu.value;
  fillMenu();
  const program = programs.get(menu.value) ?? {};
  for (const name of FIELDS[job]) field(name).value = String(program[name] ?? "");
  offerChoices(findings.get(menu.value) ?? {});
  showFailure();
}

/** Code that takes the place of all the old is another program, which the old one's input and choices do not fit. */
function startAnother() {
  menu.value = "new";
  for (const name of FIELDS[job].slice(1)) field(name).value = "";
  offerChoices({});
}

function keepDraft() {
  if (!isDraft()) {
    chosen[job] = `${job}.${newKey()}`;
    const found = findings.get(menu.value);
    if (found) findings.set(chosen[job], found);
  }
  const program = read();
  const isEmpty = Object.keys(program).length === 0;
  remember(chosen[job], isEmpty ? undefined : { time: Date.now(), program });
  if (isEmpty) chosen[job] = "new";
  fillMenu();
  showChosen();
}

function forget() {
  if (!confirm(say("site.forget-sure"))) return;
  remember(menu.value, undefined);
  open(job);
}

/** Shows the field that an error names, or else the line. @param {Refusal} [error] */
function showFailure(error) {
  const [message, printed] = [error?.message ?? "", error?.details?.printed?.trimEnd() ?? ""];
  fill("program-error", message);
  fill("program-printed", printed);
  const flag = /--(\w+)/.exec(message)?.[1] ?? "";
  if (!FIELDS[job].includes(flag)) return numberLines(lastLineIn(printed));
  numberLines();
  if (flag === "call") field(flag).value ||= /: ([^:]+\))$/.exec(message)?.[1] ?? ""; // to fill in, and not to type out
  byId("choices", HTMLDetailsElement).open ||= byId("choices").contains(field(flag));
  field(flag).scrollIntoView({ block: "center" });
}

/** Returns the program's line where a traceback ends, or 0. @param {string} printed */
function lastLineIn(printed) {
  return Number([...printed.matchAll(/main\.py", line (\d+)/g)].at(-1)?.[1] ?? 0);
}

async function run() {
  const program = read();
  showFailure();
  dialog.ariaBusy = "true";
  try {
    if (Object.values(program).join("").length > MAX_CHARACTERS)
      throw new Error(say("site.too-long", { Most: MAX_CHARACTERS }));
    await (job === "check" ? check(program) : record(program));
  } catch (error) {
    showFailure(/** @type {Refusal} */ (error));
  }
  dialog.ariaBusy = null;
}

/** @param {Program} program */
async function record(program) {
  const [entry, view] = [menu.value, menu.value === "link" ? linked?.fields : undefined];
  const { name, body, command, details } = await request("record", {
    ...program,
    function: itemsOf("function"),
    cut: itemsOf("cut"),
  });
  const found = /** @type {Findings} */ (details);
  findings.set(entry, found);
  const file = keepFile(name, body, { program: await pack(program) }, command);
  const search = await openSearch({ file });
  const problems = found.warnings ?? [];
  view?.set("program", file.link.program);
  await jump(async (before) => {
    if (!view?.has("node")) return { ...(await opening(search)), winningOnly: false };
    return { ...(await readLink(String(view), { ...before, search }, problems)), lang: before.lang };
  });
  dialog.ariaBusy = null;
  dialog.close();
  if (problems.length > 0) complain(problems.join("\n"));
}

/** @param {Program} program */
async function check(program) {
  const { name, body, command, details } = await request("check", program);
  const { page, board = "", line, printed } = /** @type {Verdict} */ (details);
  const verdict = byId("verdict", HTMLDialogElement);
  fill("verdict-command", command);
  byId("verdict-command").hidden = true;
  byId("verdict-save").onclick = () => {
    saveFile(name, body);
    byId("verdict-command").hidden = false;
  };
  byId("verdict-explore").hidden = !board;
  byId("verdict-explore").onclick = () => {
    verdict.close();
    dialog.close();
    const puzzle = { ...USUAL, text: board, depth: Number(program.depth ?? USUAL.depth) };
    jump(async () => opening(await openSearch({ puzzle })));
  };
  numberLines(line || lastLineIn(printed));
  verdict.showModal();
  // In the old frame a second page would be an entry in the history, and Chromium would leave it blank.
  const frame = byId("verdict-page");
  frame.replaceWith(Object.assign(frame.cloneNode(), { srcdoc: page }));
}
