// The state as a URL fragment, such as #node=RDL&prune=noop,seen, so that a link restores it.
import { opening } from "./actions.js";
import { config } from "./config.js";
import { ancestors, extensions } from "./lines.js";
import { complain } from "./notice.js";
import { Search } from "./search.js";
import { act, subscribe } from "./store.js";
import { readLine } from "./words.js";

/** @typedef {import("./store.js").State} State */

/** Browsers refuse a page that changes its address many times a second. */
const SETTLE_MS = 250;
/** @type {Mark[]} */
const MARKS = ["winning", "unchanged", "cut", "equal"];

/** Starts the explorer from the fragment, and keeps the two in step from then on. */
export async function followLink() {
  addEventListener("hashchange", () => act(readFragment));
  await act(readFragment);
  let timer = 0;
  subscribe((state) => {
    clearTimeout(timer);
    timer = setTimeout(() => writeFragment(state), SETTLE_MS);
  });
}

/** @returns {Promise<State>} */
async function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const search = await Search.open(readChoice(fields)).catch((error) => {
    complain(error.message);
    return Search.open({});
  });
  const lines = (/** @type {string} */ name) =>
    fields
      .get(name)
      ?.split(",")
      .map((text) => readLine(text)?.slice(0, search.summary.levels) ?? "");
  const selected = lines("node")?.[0] ?? search.summary.winner;
  return {
    ...opening(search),
    selected,
    open: new Set([...ancestors(selected), ...(lines("open") ?? []).flatMap((line) => [...ancestors(line), line])]),
    mark: MARKS.find((mark) => mark === fields.get("mark")) ?? "",
    walking: fields.has("walk"),
    winningOnly: fields.has("winning"),
    speed: 1,
    lang: Object.keys(config.messages).find((lang) => lang === fields.get("lang")) ?? config.lang,
    theme: ["light", "dark"].find((theme) => theme === fields.get("theme")) ?? "",
  };
}

/**
 * @param {URLSearchParams} fields
 * @returns {Choice}
 */
function readChoice(fields) {
  const prune = fields.get("prune")?.split(",");
  const rules = prune && config.rules.filter((rule) => prune.includes(rule) || prune.includes("all"));
  const board = fields.get("board");
  if (!board) return { rules };
  const depth = Number(fields.get("depth") ?? 5);
  return { rules, puzzle: { board, depth, style: fields.get("style") ?? "copy", order: fields.get("order") ?? "" } };
}

/** @param {State} state */
function writeFragment({ search, selected, open, mark, walking, winningOnly, lang, theme }) {
  const { rules, puzzle } = search.choice;
  const implied = ancestors(selected);
  const tips = [...open].filter(
    (line) => !implied.includes(line) && !extensions(line).some((child) => open.has(child)),
  );
  const fields = new URLSearchParams({ node: selected });
  const optional = {
    prune: rules && (String(rules) || "none"),
    ...puzzle,
    mark,
    walk: walking && 1,
    winning: winningOnly && 1,
    lang: lang !== config.lang && lang,
    theme,
  };
  for (const [name, value] of Object.entries(optional)) if (value || value === 0) fields.set(name, String(value));
  if (tips.length > 0) fields.set("open", String(tips));
  const fragment = String(fields).replaceAll("%2C", ",").replaceAll("%2F", "/");
  try {
    history.replaceState(null, "", `${location.href.split("#")[0]}#${fragment}`);
  } catch {
    // A sandboxed frame may not change its address, and works without.
  }
}
