// Keeps the address in step with the state. A jump makes an entry in the history; any other change replaces the last.
import { isEmbedded } from "./dom.js";
import { engine } from "./engine.js";
import { readLink, writeLink } from "./link.js";
import { firstSearch } from "./link-search.js";
import { currentViewpoint, onSteering } from "./stage.js";
import { act, complain, state, subscribe } from "./store.js";

/** Browsers refuse a page that changes its address more than about three times a second. */
const INTERVAL_MS = 350;

/** The fragment that waits to be written, if any. */
let pending = "";
let timer = 0;
/** What the current entry stands for, although its address may spell that otherwise. */
let entryLink = "";
/** The address as it was last read or written. */
let known = "";

/** Starts the explorer from its address. */
export async function followHistory() {
  addEventListener("hashchange", restore);
  await restore();
  onSteering(replaceSoon);
  subscribe(({ jumps }, before) => {
    if (jumps === before.jumps || isEmbedded) return replaceSoon();
    flush();
    const link = writeLink(state, currentViewpoint());
    if (link !== entryLink) write("pushState", link);
  });
}

async function restore() {
  [pending, known] = ["", location.href];
  const [fragment, entry] = [location.hash.slice(1), history.state];
  // Going back is no reason to change the language or the theme.
  const kept = entry && state ? { lang: state.lang, theme: state.theme } : {};
  /** @type {string[]} */
  const problems = [];
  // The page may have made this entry before the server was started again with another search.
  const isStale = () => entry && entry.started !== engine.started;
  await act(async (before) => {
    if (entry?.started) await firstSearch(); // its reply names the search
    return { ...(await readLink(isStale() ? preferences(fragment) : fragment, before, problems)), ...kept };
  });
  if (state) entryLink = writeLink(state, currentViewpoint());
  if (state && isStale()) write("replaceState", entryLink);
  if (problems.length > 0) complain(problems.join("\n"));
}

/** Returns the part of a link that holds for any search. @param {string} fragment */
function preferences(fragment) {
  return fragment.match(/\b(lang|theme)=\w+/g)?.join("&") ?? "";
}

function replaceSoon() {
  pending = writeLink(state, currentViewpoint());
  timer ||= setTimeout(flush, INTERVAL_MS);
}

function flush() {
  clearTimeout(timer);
  // The reader may just have gone to another entry, of which the page hears a moment later.
  if (pending && location.href === known) write("replaceState", pending);
  [pending, timer] = ["", 0];
}

/** @param {"pushState" | "replaceState"} method @param {string} link */
function write(method, link) {
  entryLink = link;
  try {
    history[method]({ started: engine.started }, "", `${location.href.split("#")[0]}#${link}`);
    known = location.href;
  } catch {
    // A sandboxed frame may not change its address, and works without.
  }
}
