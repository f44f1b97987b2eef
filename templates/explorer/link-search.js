// The fields of a link that choose its search: the board or puzzle, and the rules.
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
 * @param {URLSearchParams} fields
 * @param {Search | undefined} current is kept if the link names it
 * @param {Refuse} refuse
 */
export async function openChosen(fields, current, refuse) {
  const first = await firstSearch();
  const puzzle = readPuzzle(fields, first.summary, refuse);
  const names =
    puzzle && !config.bundle ? (await kindOf(puzzle.text)).rules : first.summary.reasons.map(({ name }) => name);
  const rules = readRules(fields.get("prune"), names, refuse);
  if (!puzzle && (!rules || (first.summary.fixed && String(rules) === String(first.summary.rules)))) return first;
  if (current && JSON.stringify([puzzle, rules]) === JSON.stringify([current.choice.puzzle, current.choice.rules])) {
    return current;
  }
  try {
    return await openSearch({ puzzle, rules });
  } catch (error) {
    const culprit = puzzle && ["puzzle", ...BOARD_FIELDS].find((name) => fields.has(name));
    refuse(culprit ?? "prune", /** @type {Error} */ (error).message);
    return first;
  }
}

/**
 * @param {URLSearchParams} fields
 * @param {Setup} first
 * @param {Refuse} refuse
 * @returns {Puzzle | undefined}
 */
function readPuzzle(fields, first, refuse) {
  const text = fields.get("puzzle");
  const given = BOARD_FIELDS.filter((name) => fields.get(name));
  const board = fields.get("board") || first.start;
  if (text || !board) for (const name of given) refuse(name, say("link.needs-board"));
  if (text) return { text };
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

/** @param {string | null} text @param {string[]} names @param {Refuse} refuse */
function readRules(text, names, refuse) {
  if (text === null) return undefined;
  const asked = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const choices = [...names, "all", "none"];
  if (asked.every((name) => choices.includes(name))) {
    return names.filter((name) => asked.some((word) => word === name || word === "all"));
  }
  refuse("prune", say("link.choices", { Choices: choices.join(", ") }));
}
