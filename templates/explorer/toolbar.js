// The bar above the tree: the rules, marks, and going to a node.
import { goTo, nextMarked, switchRule } from "./actions.js";
import { byId, config, fill, make, onClicks } from "./dom.js";
import { act, subscribe } from "./store.js";
import { say, sayIfKnown } from "./words.js";

const markMenu = byId("mark", HTMLSelectElement);
const goField = byId("go-to", HTMLInputElement);

export function mountToolbar() {
  onClicks({ "next-marked": nextMarked });
  markMenu.addEventListener("change", () => {
    const mark = /** @type {Mark} */ (markMenu.value);
    act(() => ({ mark }));
  });
  goField.addEventListener("focus", () => goField.select());
  goField.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && goField.value.trim()) goTo(goField.value.trim());
    if (key === "Escape") byId("tree").focus();
  });
  subscribe(({ search, lang, mark }, before) => {
    const { summary } = search;
    if (search !== before.search || lang !== before.lang) showRules(summary);
    // Also when nothing changed, since the reader may have flipped a switch in vain.
    for (const input of byId("switches").querySelectorAll("input")) input.checked = summary.rules.includes(input.name);
    byId("mark-winning").hidden = summary.winner === null;
    markMenu.value = mark;
    goField.placeholder = say("go.placeholder");
    byId("next-marked").style.visibility = mark ? "" : "hidden"; // it keeps its room, or the tree would shift
  });
}

/** Says in a sentence when a rule cuts. @param {Summary["reasons"][number]} reason @param {Setup} summary */
export function ruleMeaning({ name, why }, summary) {
  if (summary.kind === "tiles") return say(`rule.${name}.when`);
  return sayIfKnown(`puzzle.${summary.puzzle?.split(" ")[0]}.why.${name}`) || why || "";
}

/** Reports whether the rules are tiletree's own, rather than a user's that may have the same names. @param {Summary} summary */
function hasOwnRules(summary) {
  return summary.kind === "tiles" || "puzzle" in summary;
}

/** @param {Summary} summary */
function showRules(summary) {
  const { reasons, total, full } = summary;
  const focused = document.activeElement?.id;
  fill("switches", ...reasons.map((_, place) => ruleControl(summary, place)));
  if (focused?.startsWith("rule-")) document.getElementById(focused)?.focus();
  byId("rules-title").hidden = reasons.length === 0;
  const message = full === 0 ? "rules.count" : total.visited > full ? "rules.excess" : "rules.total";
  fill("total", say(message, { Visited: total.visited, Full: full }));
}

/** A switch for one of tiletree's rules, or a plain entry for a user's. @param {Summary} summary @param {number} place */
function ruleControl(summary, place) {
  const { name, color } = summary.reasons[place];
  const { cuts = 0, saved = 0 } = Object.hasOwn(summary.savings, name) ? summary.savings[name] : {};
  const counts = say(saved === null ? "rules.only-cuts" : "rules.cuts", { Cuts: cuts, Saved: saved ?? 0 });
  const meaning = ruleMeaning(summary.reasons[place], summary);
  const style = `--rule: var(--tt-${color})`;
  if (!hasOwnRules(summary)) {
    const title = [name, meaning, counts].filter(Boolean).join("\n");
    const cutsOnly = say("rules.only-cuts", { Cuts: cuts });
    return make("span", { className: "rule", style, title }, make("b", {}, name), make("small", {}, cutsOnly));
  }
  const isOn = summary.rules.includes(name);
  const whyFixed = config.bundle && !("mistake" in summary && summary.mistake) ? "rules.fixed-file" : "rules.fixed";
  const input = { type: "checkbox", role: "switch", id: `rule-${name}`, name, disabled: summary.fixed };
  return make(
    "label",
    { className: "switch rule", style, title: summary.fixed ? say(whyFixed) : meaning },
    make("input", { ...input, onchange: () => switchRule(place) }),
    make("b", {}, name),
    make(
      "small",
      { title: counts },
      isOn ? say(saved ? "rules.saving" : "rules.no-saving", { Saved: saved ?? 0 }) : "",
    ),
    make("i", {}, sayIfKnown(`gloss.${name}`)),
  );
}
