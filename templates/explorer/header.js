// The top of the page: the title, the result, a warning, language and theme, and on a phone the way to the tree.
import { byId, config, fill, onClicks, phone } from "./dom.js";
import { titleOf } from "./panel.js";
import { act, jump, subscribe } from "./store.js";
import { say, speak } from "./words.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function mountHeader() {
  speak(config.lang);
  showTheme("");
  onClicks({
    language: () => act(({ lang }) => ({ lang: lang === "ko" ? "en" : "ko" })),
    theme: () => act(() => ({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" })),
    "whole-tree": () => jump(({ wholeTree }) => ({ wholeTree: !wholeTree })),
  });
  for (const query of [systemIsDark, phone]) query.addEventListener("change", () => act(() => ({})));
  subscribe(({ search, selected, lang, theme, wholeTree }, before) => {
    if (lang !== before.lang || search !== before.search) showSearch(search, lang);
    showTheme(theme);
    document.body.classList.toggle("whole-tree", wholeTree);
    fill("whole-tree", wholeTree ? `‹ ${titleOf(search.node(selected))}` : `${say("tree.whole")} ›`);
  });
}

/** @param {string} theme */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme || (systemIsDark.matches ? "dark" : "light");
}

/** @param {Search} search @param {string} lang */
function showSearch(search, lang) {
  const { presenter, summary, choice } = search;
  speak(lang, search);
  document.body.dataset.kind = summary.kind;
  // The user's title is for the search that the explorer was started with.
  const title = (!choice.puzzle && !choice.file && config.title) || presenter.title(summary);
  const [warning, note] = presenter.warning(search) ?? ["", ""];
  document.title = warning ? `${title} · ${warning}` : title;
  fill("title", title);
  byId("title").title = title;
  const result = presenter.result(summary);
  fill("winner", ...result);
  byId("winner").hidden = result.length === 0;
  byId("warning").hidden = !warning;
  fill("warning-label", warning);
  fill("warning-note", note);
  byId("legend-winning").hidden = summary.winner === null;
  byId("legend-faulty").hidden = !warning || !presenter.isFaulty;
  byId("language").lang = lang === "ko" ? "en" : "ko";
}
