// What Go sends to the page; render/internal/explorer has the other side.

/** Names a node, whichever rules are on. Only a presenter may look inside: 2048's keys are moves, such as "RDL". */
type Key = string;
/** The name of a colour of the palette. */
type Color = string;
/** A number, or its digits where JavaScript would round it. */
type Score = number | string;
type Mark = "" | "winning" | "unchanged" | "cut" | "equal" | "rise" | "repeat" | "backtrack";

interface TreeNode {
  key: Key;
  /** Null for the root. */
  parent: Key | null;
  /** -1 for the made-up root above several searches. */
  depth: number;
  /** Its place among its siblings. */
  index: number;
  /** The number of its children. */
  fan: number;
  /** Missing below a cut, where only 2048 has nodes. */
  visit?: Visit;
}

type Visited = TreeNode & { visit: Visit };

interface Visit {
  id: number;
  below: number;
  best?: Score;
  cut?: Cut;
  soFar: Omit<Counts, "visited">;
  /** The marks that pick it out, except "equal". */
  marks?: Mark[];
  /** Its bar in the overview: its start and length, out of the summary's extent, and its colour. */
  span: [number, number];
  color: Color;
}

interface Cut {
  rule: string;
  color: Color;
  detail?: string;
  saved: number | null;
  sameAs?: number;
  bound?: number;
}

interface Counts {
  visited: number;
  unchanged: number;
  solutions: number;
  cuts: number;
  saved: number;
}

interface Summary {
  kind: "tiles" | "states";
  title?: string;
  root: Key;
  levels: number;
  /** The end of the highlighted line, if there is one. */
  winner: Key | null;
  winnerId: number;
  winnerDepth: number;
  /** The last node that raises the best so far, or -1 in a search without scores. */
  lastRise: number;
  /** The last node from which the search turns back, or -1. */
  lastBacktrack: number;
  reasons: { name: string; color: Color; why?: string }[];
  /** The rules that are on. */
  rules: string[];
  fixed: boolean;
  savings: Record<string, { cuts: number; saved: number | null }>;
  total: Counts;
  /** The size of the unpruned tree, or 0 where that is unknown. */
  full: number;
  extent: number;
  /** Why the search is incomplete, by language. */
  stopped?: Record<string, string>;
  /** The variables that equal states say nothing about. */
  omitted?: string[];
}

interface Bar {
  id: number;
  depth: number;
  span: [number, number];
  color: Color;
}

/** The bars of some nodes. The server leaves out those that others would cover, and counts them all. */
interface Bars {
  bars: Bar[];
  count: number;
}

/** One page of a node's children. */
interface Family {
  of: Key;
  page: number;
}

// 2048.

/** One byte for each cell of a board, in base64. */
type Cells = string;

/** A board, and how its tiles got there: the tile in cell i before goes to i + slides[i] × stride. */
interface Step {
  board: Cells;
  slides?: Cells;
  stride?: number;
}

interface TileNode extends TreeNode, Step {
  turns: number;
  changed: boolean;
  merges: number;
  max: number;
  reach: number;
  options?: Record<string, number>;
}

interface TileSummary extends Summary {
  start: string;
  size: number;
  depth: number;
  style: string;
  order: string;
  mistake: string;
  answer: number;
  winner: Key;
}

// Every other search.

interface StateNode extends TreeNode {
  label?: string;
  call?: string;
  state?: Part[];
  /** The state is the parent's, since this cut has none of its own. */
  triedOn?: boolean;
  partial?: boolean;
  cached?: boolean;
  printed?: string;
  /** The number of the first node with an equal state. */
  same?: number;
  solution?: boolean;
  score?: string;
  value?: string;
  exit?: string;
  sourceLine?: number;
  exitLine?: number;
}

/** A whole state, or one named field of it. */
interface Part {
  name?: string;
  kind: "grid" | "row" | "text";
  rows: string[][];
  /** For each cell of a grid: the rank of the tile whose colour it takes, 0 for none, or -1 if it looks empty. */
  fills?: number[][];
  /** The row and column of each cell that differs from the parent's. */
  changed?: [number, number][];
  /** Likewise for those that are not chosen yet, or were not read. */
  faded?: [number, number][];
  /** Where margins were trimmed: the first cell's index, or in a grid its row and column. */
  origin?: number[];
  /** The node's call spells it out. */
  inCall?: boolean;
  /** The side of the boxes into which lines divide a grid. */
  box?: number;
}

interface StateSummary extends Summary {
  /** As --puzzle takes it, for a built-in puzzle. */
  puzzle?: string;
  answer?: string;
  source?: { file?: string; text: string };
  recorded?: boolean;
  /** The end of the program's output. */
  printed?: string;
  /** Some node repeats an earlier one's state. */
  repeats?: boolean;
  bestScore?: string;
}

// Choosing and opening a search.

/** A built-in puzzle, or a 2048 board and how to search it. */
interface Puzzle {
  /** Of a built-in puzzle's labels. */
  lang?: string;
  text: string;
  depth?: number;
  style?: string;
  order?: string;
}

/** What Go takes a puzzle's text for, and all the rules that it has. */
interface Kind {
  board: boolean;
  rules: string[];
}

interface Example extends Required<Omit<Puzzle, "text">> {
  name: string;
  board: string;
  rules: string[];
}

/** Only the static site has the last two. */
type Route = "ask" | "kind" | "puzzles" | "downloads" | "download" | "open" | "record" | "check";

/** Only a file has more than a body. */
interface Reply {
  body: Blob;
  name: string;
  /** It writes the same bytes. */
  command: string;
  warnings: string[];
  details?: Findings | Verdict;
}

/** Its message is for the reader. */
type Refusal = Error & { notOpen?: boolean; details?: Partial<Findings> };

/** A file of the reader's, or the trace of a program. In a request it is its key. */
interface OwnFile {
  key: string;
  name: string;
  content: Blob;
  /** The fields that stand for it in a link. */
  link: Record<string, string>;
  /** That which makes it. */
  command?: string;
  toJSON(): string;
}

/** What a recording offers for the next, and what the program printed. */
interface Findings extends Record<"recorded" | "functions" | "state" | "variables" | "warnings", string[] | null> {
  cuts: Condition[] | null;
  exits: Condition[] | null;
  printed: string;
}

interface Condition {
  line: number;
  text: string;
  count: number;
}

/** The page's own wording of a verdict, the board of a wrong answer, the line where a fault showed, and the standard error. */
interface Verdict {
  page: string;
  board?: string;
  line?: number;
  printed: string;
}

interface EngineWorker {
  worker: Worker;
  port: MessagePort;
  crash: Promise<ErrorEvent>;
}
/** Only the static site has it, from cmd/tiletree-web/internal/page and templates/site/start.js. */
declare const tiletreeSite: Start & {
  /** The script of the engine's worker. */
  worker: string;
  startEngine(): EngineWorker;
  firstEngine?: EngineWorker;
  examples: { name: string; job: string; program: Record<string, string> }[];
};

/** Whatever runs searches for the page. docs/architecture.md has its routes. */
interface Engine {
  /** Names the search that it was started with, from its first reply on. */
  started: string;
  /** Throws a Refusal. */
  send(route: Route, content?: Blob | string, query?: Record<string, string>): Promise<Reply>;
  /** Makes the requests under way fail, and drops their work. */
  cancel(): void;
}

/** What a summary of either kind says about how to run its search again. */
type Setup = Partial<Pick<TileSummary, "start" | "depth" | "style" | "order"> & Pick<StateSummary, "puzzle">> & Summary;

/** Which search to show. What it leaves out is as the explorer was started. */
interface Choice {
  file?: OwnFile;
  puzzle?: Puzzle;
  rules?: string[];
}

/** One search, from the file or from the engine. The mark "equal" looks for the state of the node `like`. */
interface Source {
  summary: Summary;
  /** Returns the nodes with their nearest ancestors, and leaves out keys that the tree lacks. */
  paths(keys: Key[]): Promise<TreeNode[]>;
  families(families: Family[]): Promise<TreeNode[][]>;
  /** Returns the key of a node, or of its ancestor at some depth. */
  keyOf(id: number, depth?: number): Promise<Key>;
  next(after: number, mark: Mark, like: TreeNode): Promise<Key | null>;
  /** Returns the bars of the marked nodes, or with no mark of all. */
  bars(mark: Mark, like: TreeNode): Promise<Bars>;
}

/** A file's searches. Each text is JSON, in gzip, in base64. */
interface Bundle {
  /** What the nodes are whichever rules are on, for a search's own nodes to complete. */
  shared: string;
  /** The first is the one to start with. */
  searches: { rules: string[]; data: string }[];
}

interface Config {
  lang: string;
  title: string;
  messages: Record<string, Record<string, string>>;
  tiles: Color[];
  /** The children of one node that are shown at a time, and the ancestors. */
  pageSize: number;
  levelsShown: number;
  /** For the editor: 2048's rules and examples. */
  rules: string[];
  examples: Example[] | null;
  bundle?: Bundle;
  /** The modules that only some forms of the page have. Each is mounted by its `mount`. */
  parts: string[];
}
