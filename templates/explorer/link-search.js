// The fields of a link that choose its search: the board, puzzle or file, and the rules.
import { config } from "./dom.js";
import { kindOf } from "./engine.js";
import { openSearch } from "./sources.js";
import { say } from "./words.js";

/** @typedef {(field: string, why: string) => void} Refuse */

/** The judge's settings, for a board that comes with none. */
export const USUAL = { depth: 5, style: "copy", order: "" };
const BOARD_FIELDS = ["board", "depth", "style", "order"];

/** The search that the explorer was started with, which a link's fields change. @type {Search | undefined} */
let started;

export async function firstSearch() {
  started ??= await openSearch({});
  return started;
}

/**
 * What reads each of the fields that stand for a file. A program has none until the reader has run it.
 * @type {Record<string, (fields: URLSearchParams) => Promise<OwnFile | undefined>>}
 */
export const fileReaders = {};

/**
 * Returns the search that the link's other fields change.
 * @param {URLSearchParams} fields
 * @param {Search | undefined} current
 * @param {Refuse} refuse
 */
async function openBase(fields, current, refuse) {
  const field = Object.keys(fileReaders).find((name) => fields.has(name));
  if (!field) return firstSearch();
  try {
    const file = await fileReaders[field](fields);
    if (file) return current?.choice.file === file && !current.choice.rules ? current : await openSearch({ file });
  } catch (error) {
    refuse(field, /** @type {Error} */ (error).message);
  }
  for (const name of [...fields.keys()]) if (name !== "theme") fields.delete(name); // they are about that file
  return firstSearch();
}

/**
 * @param {URLSearchParams} fields
 * @param {Search | undefined} current is kept if the link names it
 * @param {Refuse} refuse
 */
export async function openChosen(fields, current, refuse) {
  const isOwn = !config.bundle && (fields.get("board") || fields.get("puzzle"));
  const base = isOwn ? undefined : await openBase(fields, current, refuse);
  const puzzle = readPuzzle(fields, base?.summary ?? USUAL, refuse);
  const rules = await readRules(fields.get("prune"), refuse, async () =>
    puzzle && !config.bundle
      ? (await kindOf(puzzle.text)).rules
      : (base?.summary.reasons ?? []).map(({ name }) => name),
  );
  if (base && !puzzle && (!rules || (base.summary.fixed && String(rules) === String(base.summary.rules)))) return base;
  const choice = { file: puzzle ? undefined : base?.choice.file, puzzle, rules };
  const spelt = (/** @type {Choice} */ { file, puzzle, rules }) => JSON.stringify([file, puzzle, rules]);
  if (current && spelt(choice) === spelt(current.choice)) return current;
  try {
    return await openSearch(choice);
  } catch (error) {
    const culprit = puzzle && ["puzzle", ...BOARD_FIELDS].find((name) => fields.has(name));
    refuse(culprit ?? "prune", /** @type {Error} */ (error).message);
    return base ?? firstSearch();
  }
}

/**
 * @param {URLSearchParams} fields
 * @param {Partial<Setup>} first
 * @param {Refuse} refuse
 * @returns {Puzzle | undefined}
 */
function readPuzzle(fields, first, refuse) {
  const text = fields.get("puzzle");
  const given = BOARD_FIELDS.filter((name) => fields.get(name));
  const board = fields.get("board") || first.start;
  if (text || !board) for (const name of given) refuse(name, say("link.needs-board"));
  if (text) return { text, lang: document.documentElement.lang };
  if (!board || given.length === 0) return undefined;
  // A link's own board comes with the usual settings, and the starting board with its own.
  /** @type {Partial<Setup>} */
  const usual = fields.get("board") ? USUAL : first;
  const depth = fields.get("depth") ?? "";
  const isDepth = /^\d{1,3}$/.test(depth);
  if (depth && !isDepth) refuse("depth", say("link.form", { Example: "depth=3" }));
  if (!isDepth && String(given) === "depth") return undefined;
  const style = fields.get("style")?.toLowerCase() || usual.style;
  const order = fields.get("order") ?? (style === "rotate" ? "" : (usual.order ?? ""));
  return { text: board, depth: isDepth ? Number(depth) : usual.depth, style, order };
}

/** @param {string | null} text @param {Refuse} refuse @param {() => Promise<string[]>} known */
async function readRules(text, refuse, known) {
  if (text === null) return undefined;
  const names = await known();
  const asked = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const choices = [...names, "all", "none"];
  if (asked.every((name) => choices.includes(name))) {
    return names.filter((name) => asked.some((word) => word === name || word === "all"));
  }
  refuse("prune", say("link.choices", { Choices: choices.join(", ") }));
}
