// What the page's modules share: above all the presenter, through which they know a kind of search.

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** A cell of a node's state. */
interface Pin {
  key: Key;
  cell: number;
}

/** A short text on a colour. */
interface Badge {
  text: string;
  color: Color;
  ink: Color;
}

/** The room for a node at zoom 1. */
interface NodeSize {
  width: number;
  height: number;
  /** From one level to the next; a little less in a tree that grows down. */
  gap: number;
  /** The least zoom at which it reads well. */
  legible: number;
}

/** One way on from the selected node. Without a node it is a move that the search did not try. */
interface NextStep {
  node?: TreeNode;
  label: string;
  badge: Badge | null;
  description: string;
  wins: boolean;
}

type Search<N extends TreeNode = TreeNode, S extends Summary = Summary> = import("./search.js").Search<N, S>;

/** All that the tree, the overview, the panel and the player need to know about a kind of search. */
interface Presenter<N extends TreeNode = TreeNode, S extends Summary = Summary> {
  /** The prefixes of the messages that replace the usual ones, the most specific first. */
  wordings(summary: S): string[];
  title(summary: S): string;
  /** The result, for the button that shows the winning line. */
  result(summary: S): (Node | string)[];
  /** What the reader must know before trusting the picture: a heading and a note. */
  warning(search: Search<N, S>): [string, string] | null;
  /** Reads a key as a user types it, and returns null for other text. */
  readKey(text: string): Key | null;
  /** Returns a value that is the same for equal states, or undefined for a node without a state. */
  identity(node: N): unknown;

  /** Returns a size that fits these nodes too. */
  nodeSize(nodes: N[], before?: NodeSize): NodeSize;
  paint(pen: Pen, box: Box, node: N, zoom: number): void;
  /** The choice that led to a node: short, above its picture, and for a screen reader. */
  label(node: N): string;
  caption(node: N): string;
  spoken(node: N): string;
  badge(node: N): Badge | null;
  scoreBadge(score: Score): Badge;

  depth(node: N, summary: S): string;
  facts(node: N, summary: S): string[];
  evidence(node: N & Visited, summary: S): string;
  nextSteps(search: Search<N, S>, node: N, children: N[]): NextStep[];
  /** What the call stack says beside a node. */
  frame(node: N, summary: S): string;
  counts(summary: S): (keyof Counts)[];

  // Optional parts.

  /** The height that a node needs, which may be less than its size allows. */
  heightOf?(node: N): number;
  /** The call that a node is, as a textbook writes it. */
  call?(node: N): string | undefined;
  /** The number of the earlier node that this one repeats. */
  repeated?(node: N): number | undefined;
  isFaulty?(node: N): boolean;
  /** Returns the cell at a point of a node's picture, if it is one that can be pinned. */
  cellAt?(node: N, box: Box, at: Point): Pin | null;
  pointAt?(pin: Pin | null): void;
}

/** Draws on the screen or into an SVG file. */
interface Pen {
  fade(opacity: number): void;
  fill(box: Box, color: Color, radius?: number): void;
  outline(box: Box, color: Color, radius: number, width: number): void;
  curve(points: [Point, Point, Point, Point], color: Color, width: number, dash?: number): void;
  text(text: string, at: Point, size: number, color: Color, align?: "start" | "center" | "end"): void;
}
