// What is special to 2048 in the tree and the panel.
import { make } from "../dom.js";
import { chip, say, sayIfKnown } from "../words.js";
import { pointAt } from "./ancestry.js";
import { arrows, MOVES, readMoves, spoken, tileBadge } from "./moves.js";
import { paintBoard, tileAt } from "./paint-board.js";

/** @type {NodeSize} */
const BOARD = { width: 96, height: 96, gap: 80, legible: 0.6 };

/** @param {TileNode} node */
const lastMove = ({ key }) => (key ? arrows(key.slice(-1)) : say("start"));

/** @type {Presenter<TileNode, TileSummary>} */
export const tiles = {
  wordings: () => [],
  title: ({ size, depth }) => say("title", { Size: size, Depth: depth }),
  result: ({ answer, winner, mistake }) => [
    say(mistake ? "answer.claimed" : "answer.label"),
    chip(tileBadge(answer)),
    make("span", { ariaLabel: spoken(winner), role: "img" }, arrows(winner)),
  ],
  warning(search) {
    const { mistake } = search.summary;
    if (!mistake) return null;
    const fault = sayIfKnown(`mistake.${mistake}.title`);
    const right = say("answer.right", { Tile: search.node("").reach });
    return [say("mistake-label", { Name: mistake }), `${fault && `: ${fault}`}. ${right}`];
  },
  readKey: readMoves,
  identity: (node) => node.board,

  nodeSize: () => BOARD,
  paint: paintBoard,
  label: lastMove,
  caption: lastMove,
  spoken: (node) => spoken(node.key),
  badge: (node) => tileBadge(node.reach, true),
  scoreBadge: (score) => tileBadge(Number(score)),

  depth: (node, summary) => say("node.depth", { Depth: node.depth, Of: summary.depth }),
  facts: (node) => [
    node.turns > 0 ? say("move.turned", { Angle: node.turns * 90, Move: lastMove(node) }) : "",
    moveSentence(node),
  ],
  evidence: ({ key, max, visit }, { mistake, depth }) =>
    say(mistake ? "cut.faulty" : `cut.${visit.cut?.rule}`, {
      Before: arrows(key.slice(-2, -1)),
      Move: arrows(key.slice(-1)),
      Left: depth - key.length,
      Max: max,
      Bound: visit.cut?.bound ?? 0,
      Best: visit.best ?? 0,
    }),
  nextSteps(search, { key, options }, children) {
    if (!options) return [];
    return MOVES.map((move) => {
      const wins = options[move] === search.node("").reach;
      return {
        node: children.find((child) => child.key === key + move),
        label: arrows(move),
        badge: tileBadge(options[move]),
        description: say(wins ? "options.wins" : "options.loses", { Move: spoken(move), Tile: options[move] }),
        wins,
      };
    });
  },
  frame: (node, { depth }) => `left = ${depth - node.depth}`,
  counts: () => ["visited", "unchanged", "cuts", "saved"],

  isFaulty: (node) => node.parent !== null && !node.slides,
  cellAt: tileAt,
  pointAt,
};

/** @param {TileNode} node */
function moveSentence({ key, slides, changed, merges }) {
  if (!key) return say("move.none");
  if (!slides) return say("move.faulty");
  if (!changed) return say("move.unchanged");
  return merges > 0 ? say("move.merged", { Merges: merges }) : say("move.slid");
}

/** Returns a search with its 2048 types, or null if it is of another kind. @param {Search} search */
export function asTiles(search) {
  return search.summary.kind === "tiles" ? /** @type {Search<TileNode, TileSummary>} */ (search) : null;
}
