// The bars above the tree: the answer, the rules' switches, marks, going to a node, language and theme.
import { goTo, nextMarked, switchRule } from "./actions.js";
import { config } from "./config.js";
import { byId, fill, make, onClicks } from "./dom.js";
import { act, state, subscribe } from "./store.js";
import { arrows, chip, say, sayIfKnown, speak, spoken } from "./words.js";

/** @typedef {import("./store.js").State} State */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const markMenu = byId("mark", HTMLSelectElement);
const goField = byId("go-to", HTMLInputElement);
const switches = config.rules.map((rule) => {
  const input = make("input", {
    type: "checkbox",
    role: "switch",
    id: `rule-${rule}`,
    onchange: () => switchRule(rule),
  });
  const saving = make("small", {});
  return {
    rule,
    input,
    saving,
    label: make("label", { className: "switch", style: `--on: var(--tt-${rule})` }, input, rule, saving),
  };
});

export function mountToolbar() {
  speak(config.lang);
  showTheme("");
  fill("switches", ...switches.map(({ label }) => label));
  onClicks({
    "next-marked": nextMarked,
    language: () => act(({ lang }) => ({ lang: lang === "ko" ? "en" : "ko" })),
    theme: () => act(() => ({ theme: document.documentElement.dataset.theme === "dark" ? "light" : "dark" })),
  });
  systemIsDark.addEventListener("change", () => act(() => ({})));
  markMenu.addEventListener("change", () => {
    const mark = /** @type {Mark} */ (markMenu.value);
    act(() => ({ mark }));
  });
  goField.addEventListener("focus", () => goField.select());
  goField.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") goTo(goField.value);
    if (key === "Escape") byId("tree").focus();
  });
  subscribe(({ search, lang, theme, mark }, before) => {
    if (lang !== before.lang) speak(lang);
    if (lang !== before.lang || search !== before.search) showAnswer(state);
    showTheme(theme);
    showRules(search.summary);
    markMenu.value = mark;
    byId("next-marked").hidden = !mark;
  });
}

/** @param {string} theme */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme || (systemIsDark.matches ? "dark" : "light");
}

/** @param {State} state */
function showAnswer({ search, lang }) {
  const { answer, winner, mistake, size, depth } = search.summary;
  const title = config.title || say("title", { Size: size, Depth: depth });
  const label = mistake && say("mistake-label", { Name: mistake });
  document.title = label ? `${title} · ${label}` : title;
  fill("title", title);
  fill(
    "winner",
    say(mistake ? "answer.claimed" : "answer.label"),
    chip(answer),
    make("span", { ariaLabel: spoken(winner), role: "img" }, arrows(winner)),
  );
  for (const id of ["mistake", "legend-faulty"]) byId(id).hidden = !mistake;
  fill("mistake-label", label);
  const fault = sayIfKnown(`mistake.${mistake}.title`);
  fill("mistake-note", fault && `: ${fault}`, ". ", say("answer.right", { Tile: search.node("").reach }));
  byId("language").lang = lang === "ko" ? "en" : "ko";
  goField.placeholder = say("go.placeholder");
}

/** @param {Summary} summary */
function showRules({ rules, fixed, savings, total, full, mistake }) {
  const whyFixed = mistake || !config.bundle ? "rules.fixed" : "rules.fixed-file";
  for (const { rule, input, saving, label } of switches) {
    const { cuts = 0, saved = 0 } = savings[rule] ?? {};
    input.checked = rules.includes(rule);
    input.disabled = fixed;
    saving.textContent = input.checked ? say("rules.saving", { Saved: saved }) : "";
    saving.title = say("rules.cuts", { Cuts: cuts, Saved: saved });
    label.title = say(fixed ? whyFixed : `rule.${rule}.when`);
  }
  fill("total", say("rules.total", { Visited: total.visited, Full: full }));
}
