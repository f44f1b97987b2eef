// What Go sends to the page; render/internal/explorer/data.go has the other side.

/** Moves as letters, such as "RDL". A node is known by its line; the root's is "". */
type Line = string;
/** One byte for each cell of a board, in base64. */
type Cells = string;
type Mark = "" | "winning" | "unchanged" | "cut" | "equal";

/** A board, and how its tiles got there: the tile in cell i before goes to i + slides[i] × stride. */
interface Step {
  board: Cells;
  slides?: Cells;
  stride?: number;
}

/** What a line of moves leads to, whichever rules are on. */
interface Position extends Step {
  line: Line;
  turns: number;
  changed: boolean;
  merges: number;
  max: number;
  reach: number;
  options?: Record<string, number>;
  children: string;
}

/** A position as one search meets it. Below a cut it has no visit. */
interface TreeNode extends Position {
  visit?: Visit;
}

interface Visit {
  id: number;
  below: number;
  best: number;
  cut?: Cut;
  soFar: Tally;
}

interface Cut {
  rule: string;
  saved: number;
  sameAs?: number;
  bound?: number;
}

interface Tally {
  visited: number;
  unchanged: number;
  cuts: number;
  saved: number;
}

interface Summary {
  start: string;
  size: number;
  depth: number;
  levels: number;
  style: string;
  order: string;
  rules: string[];
  fixed: boolean;
  mistake: string;
  answer: number;
  winner: Line;
  full: number;
  total: Tally;
  savings: Record<string, { cuts: number; saved: number }>;
  rises: { id: number; best: number }[];
}

/** The icicle: a row for each depth, with null where the search visited nothing. */
interface Overview {
  rows: (Bar | null)[][];
  marked: number;
}

interface Bar {
  id: number;
  max: number;
  marked?: boolean;
}

/** A board and how to search it. */
interface Puzzle {
  board: string;
  depth: number;
  style: string;
  order: string;
}

/** Which search to show. What it leaves out is as the explorer was started. */
interface Choice {
  puzzle?: Puzzle;
  rules?: string[];
}

/** One search, from the file or from the server. A mark of "equal" looks for the given board. */
interface Source {
  summary: Summary;
  /** Leaves out the lines that the tree does not hold. */
  nodes(lines: Line[]): Promise<TreeNode[]>;
  lineOf(id: number): Promise<Line>;
  next(after: number, mark: Mark, board: Cells): Promise<Line | null>;
  overview(mark: Mark, board: Cells): Promise<Overview>;
}

interface Bundle {
  positions: Position[];
  overlays: Overlay[];
}

interface Overlay {
  summary: Summary;
  cuts: Record<number, Cut>;
}

interface Config {
  lang: string;
  title: string;
  messages: Record<string, Record<string, string>>;
  tiles: string[];
  rules: string[];
  examples: (Puzzle & { name: string; rules: string[] })[] | null;
  bundle?: string;
}

// What the page's modules share.

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** Draws on the screen or into an SVG file. Colours are names of the palette. */
interface Pen {
  fade(opacity: number): void;
  fill(box: Box, color: string, radius?: number): void;
  outline(box: Box, color: string, radius: number, width: number): void;
  curve(points: [Point, Point, Point, Point], color: string, width: number): void;
  text(text: string, at: Point, size: number, color: string, align?: "start" | "center" | "end"): void;
}
