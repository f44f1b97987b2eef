// The state as a URL fragment, such as #node=RDL&prune=noop,seen, so that a link restores it.
import { find, opening } from "./actions.js";
import { config } from "./dom.js";
import { fileReaders, openChosen } from "./link-search.js";
import { say, speak } from "./words.js";

/** @typedef {import("./store.js").State} State */

/** @type {Mark[]} */
const MARKS = ["winning", "unchanged", "cut", "equal", "repeat"];
const FIELDS = "node open prune mark pin view walk winning compact tree lang theme board depth style order puzzle data";

/**
 * Reads as much of a link as makes sense.
 * @param {string} fragment
 * @param {State | undefined} before
 * @param {string[]} problems gets a sentence on each part that does not
 * @returns {Promise<State>}
 */
export async function readLink(fragment, before, problems) {
  const fields = new URLSearchParams(fragment);
  /** @param {string} name @param {string} why */
  const refuse = (name, why) =>
    problems.push(say("link.ignored", { Field: `${name}=${shortened(fields.get(name) ?? "")}`, Why: why }));
  /** @template {string} T @param {string} name @param {T[]} choices */
  function oneOf(name, choices) {
    const found = choices.find((choice) => choice === fields.get(name)?.toLowerCase());
    if (!found && fields.get(name)) refuse(name, say("link.choices", { Choices: choices.join(", ") }));
    return found;
  }
  /** @template T @param {string} name @param {(text: string) => T | Promise<T>} reader */
  async function read(name, reader) {
    try {
      return fields.has(name) ? await reader(fields.get(name) ?? "") : undefined;
    } catch (error) {
      refuse(name, /** @type {Error} */ (error).message);
    }
  }

  const lang = oneOf("lang", Object.keys(config.messages)) ?? config.lang;
  speak(lang);
  const known = [...FIELDS.split(" "), ...Object.keys(fileReaders)];
  for (const name of fields.keys()) if (!known.includes(name)) refuse(name, say("link.unknown"));
  const search = await openChosen(fields, before?.search, refuse);
  speak(lang, search);
  const start = await opening(search);
  const selected = await read("node", (text) => find(search, text));
  await search.loadPaths([selected]);
  const unfolded = (await read("open", (text) => readOpen(search, text))) ?? [];
  return {
    ...start,
    selected: selected ?? start.selected,
    open: new Set([...(selected === undefined ? start.open : search.ancestors(selected)), ...unfolded]),
    mark: oneOf("mark", MARKS) ?? "",
    pin: (await read("pin", (text) => readPin(search, text))) ?? null,
    viewpoint: (await read("view", readViewpoint)) ?? [],
    walking: fields.has("walk"),
    winningOnly: fields.has("winning") && search.summary.winner !== null,
    compact: fields.has("compact"),
    wholeTree: fields.has("tree"),
    speed: before?.speed ?? 1,
    jumps: before?.jumps ?? 0,
    lang,
    theme: oneOf("theme", ["light", "dark"]) ?? "",
  };
}

/** @param {string} text */
function shortened(text) {
  return text.length > 60 ? `${text.slice(0, 40)}…` : text;
}

/** @param {Search} search @param {string} text */
async function readOpen(search, text) {
  const names = text.split(",");
  await search.loadPaths(names.map(search.presenter.readKey)); // in one request
  const keys = [];
  for (const name of names) keys.push(search.has(name) ? name : await find(search, name));
  await search.loadPaths(keys);
  return keys.flatMap((key) => [...search.ancestors(key), key]);
}

/** @param {Search} search @param {string} text */
async function readPin(search, text) {
  const [, name, cell] = /^(.*):(\d+)$/.exec(text) ?? [];
  if (!cell) throw new Error(say("link.form", { Example: "pin=RD:0" }));
  return { key: await find(search, name), cell: Number(cell) };
}

/** @param {string} text */
function readViewpoint(text) {
  const numbers = text.split(",").map(Number);
  if ([2, 3].includes(numbers.length) && numbers.every(Number.isFinite) && (numbers[2] ?? 1) > 0) return numbers;
  throw new Error(say("link.form", { Example: "view=2.5,1.5,0.8" }));
}

/** @param {State} state @param {number[]} viewpoint */
export function writeLink(state, viewpoint) {
  const { search, selected, pin, lang } = state;
  const { rules, file, puzzle: { text, ...settings } = { text: "" } } = search.choice;
  const fields = new URLSearchParams({ node: selected });
  const optional = {
    prune: rules && (String(rules) || "none"),
    [search.summary.kind === "tiles" ? "board" : "puzzle"]: text,
    ...settings,
    mark: state.mark,
    pin: pin && `${pin.key}:${pin.cell}`,
    walk: state.walking && 1,
    winning: state.winningOnly && 1,
    compact: state.compact && 1,
    tree: state.wholeTree && 1,
    lang: lang !== config.lang && lang,
    theme: state.theme,
    view: String(viewpoint),
    ...file?.link,
  };
  for (const [name, value] of Object.entries(optional)) if (value || value === 0) fields.set(name, String(value));
  const tips = deepestOpen(state);
  if (tips.length > 0) fields.set("open", String(tips));
  return String(fields).replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

/** The open nodes that neither the selection nor another open node implies. @param {State} state */
function deepestOpen({ search, selected, open }) {
  const loaded = [...open].filter((key) => search.has(key));
  const implied = new Set([...search.ancestors(selected), ...loaded.map((key) => search.node(key).parent)]);
  return loaded.filter((key) => !implied.has(key));
}
