// Any search but 2048: nodes with labels, states, scores and return values, all of them the user's own text.
import { clamp } from "../dom.js";
import { widthOf } from "../pens.js";
import { chip, number, say } from "../words.js";
import { isOnlyLabel, paintState, repeated, stateSize } from "./paint-state.js";

/** The bounds of a node's picture in pixels; a larger state is shrunk. */
const SIZE = { width: { least: 84, most: 200 }, height: { least: 24, most: 220 } };
const CAPTION_FONT = 12.5;
/** Output that is likely the program's result. An ellipsis stands for earlier output. */
const ONE_SHORT_LINE = /^[^…\n]{1,20}$/;

/** @param {StateNode} node */
function label(node) {
  return node.label || node.call || (node.parent === null ? say("start") : `#${node.visit?.id}`);
}

/** @param {string} text @param {boolean} wins @returns {Badge} */
function badgeOf(text, wins = false) {
  return wins ? { text, color: "accent", ink: "paper" } : { text, color: "accent-soft", ink: "ink" };
}

/** @param {StateNode} node */
function badge({ solution, score, value }) {
  const text = [solution && "✓", score, value !== undefined && `→ ${value}`].filter(Boolean).join(" ");
  return text ? badgeOf(text, solution) : null;
}

/** A call has its result beside it. @param {StateNode} node */
function captionBadge(node) {
  return badge(node.call ? { ...node, value: undefined } : node);
}

/** Returns the label, unless the picture has it. @param {StateNode} node */
function caption(node) {
  const isInPicture = isOnlyLabel(node) || label(node) === node.call;
  return !isInPicture && (node.label || node.parent === null) ? label(node) : "";
}

/** @type {Presenter<StateNode, StateSummary>} */
export const states = {
  wordings: ({ winner, lastRise }) => [...(winner === null ? ["unscored"] : lastRise < 0 ? [] : ["scores"]), "states"],
  title: ({ title, source }) => title || source?.file || say("title"),
  result({ answer, total, winner, bestScore, printed = "" }) {
    if (ONE_SHORT_LINE.test(printed.trim())) return [say("answer.printed"), chip(badgeOf(printed.trim(), true))];
    if (answer === undefined && bestScore) return [say("answer.best"), chip(badgeOf(bestScore, true))];
    const solutions = total.solutions > 0 ? [say("answer.solutions", { Count: total.solutions })] : [];
    if (answer === undefined || (winner !== null && answer === String(total.solutions))) return solutions;
    return [say("answer.label"), chip(badgeOf(answer, true))];
  },
  warning: ({ summary: { stopped } }) =>
    stopped ? [say("stopped"), `: ${stopped[document.documentElement.lang]}`] : null,
  // A built-in puzzle's keys are the places of the choices, such as "/2/4"; a trace's are node numbers.
  readKey: (text) => (/^(\d+|(\/\d+)+)$/.test(text) ? text : null),
  identity: (node) => node.same,

  nodeSize(nodes, before) {
    let { width, height } = before ?? { width: 0, height: 0 };
    for (const node of nodes) {
      const size = stateSize(node);
      const captionWidth = CAPTION_FONT * (widthOf(caption(node)) + widthOf(captionBadge(node)?.text ?? "") + 0.8);
      width = Math.max(width, size.width, captionWidth);
      height = Math.max(height, size.height);
    }
    return {
      width: clamp(width, SIZE.width.least, SIZE.width.most),
      height: clamp(height, SIZE.height.least, SIZE.height.most),
      gap: 104,
      legible: 0.8,
    };
  },
  heightOf: (node) => stateSize(node).height,
  call: (node) => node.call,
  repeated,
  paint: paintState,
  label,
  caption,
  spoken: label,
  badge: captionBadge,
  scoreBadge: (score) => badgeOf(String(score)),

  depth: ({ depth }) => (depth < 0 ? "" : say("node.depth", { Depth: number(depth) })),
  facts: (node) => [
    node.solution ? say("node.solution") : "",
    node.score ? say("node.score", { Score: node.score }) : "",
    returnSentence(node),
    node.cached ? say("node.cached") : "",
    node.partial ? say("node.partial") : "",
    node.state?.some(({ faded }) => faded) && !node.partial ? say("node.faded") : "",
    repeated(node) === undefined ? "" : say("node.repeats", { ID: node.same ?? 0 }),
  ],
  evidence: ({ visit }, { reasons }) =>
    visit.cut?.detail || reasons.find(({ name }) => name === visit.cut?.rule)?.why || "",
  nextSteps: (search, _, children) =>
    children.map((node) => ({
      node,
      label: label(node),
      badge: badge(node),
      description: [label(node), node.visit?.cut?.rule].filter(Boolean).join(": "),
      wins: node.visit?.color === "accent" || search.isOnWinningLine(node),
    })),
  frame: ({ sourceLine }) => (sourceLine ? say("source.line", { Line: sourceLine }) : ""),
  counts: ({ total, full }) => [
    "visited",
    .../** @type {const} */ (["solutions", "cuts"]).filter((name) => total[name] > 0),
    ...(full > 0 ? /** @type {const} */ (["saved"]) : []),
  ],
};

/** @param {StateNode} node */
function returnSentence({ call, value, exit }) {
  const when = exit ? say("node.exit", { Exit: exit }) : "";
  return [when, value === undefined || call ? "" : say("node.returns", { Value: value })].filter(Boolean).join(" ");
}
