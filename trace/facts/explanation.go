package facts

import "github.com/tiletree/tiletree/trace/board"

// An Explanation says why a board's answer is what it is. All of it comes from an exact search.
type Explanation struct {
	Board  board.Board `json:"board"`
	Depth  int         `json:"depth"`
	Answer int64       `json:"answer"`
	// Play is the line in question: the user's own if there is one, else the same as Shortest.
	Play
	// Shortest is the shortest winning line, the first in UDLR order. It is empty where no move helps.
	Shortest Play `json:"shortest"`
	// LostAt is nil except for a user's own line. It is the move, from 1, after which the answer is out of reach; 0 if there is none.
	LostAt *int `json:"lost_at,omitempty"`
	// Better keeps the user's moves for as long as they can win, then finishes the shortest way.
	// It is nil unless the user's line falls short of the answer.
	Better *Play `json:"better,omitempty"`

	BestByDepth  []int64 `json:"best_by_depth"` // the best tile after 0, 1, 2... moves
	WinningLines int64   `json:"winning_lines"` // the lines of exactly Depth moves that make the answer
	TotalLines   int64   `json:"total_lines"`
	Greedy       Greedy  `json:"greedy"`

	Ceiling    Ceiling `json:"ceiling"`
	Sum        int64   `json:"sum"`         // of all tiles
	PairsBound int64   `json:"pairs_bound"` // the largest tile after Depth rounds of pairing up equal tiles
}

// A Play is one line of moves, followed tile by tile. Its goal is the largest
// tile of the final board, the first such in reading order.
type Play struct {
	Line    board.Line   `json:"line"`
	Reached int64        `json:"reached"` // the goal's value
	Sources []board.Cell `json:"sources"` // the starting tiles that make up the goal, in reading order
	Steps   []Step       `json:"steps"`
}

// A Step is one move of a Play.
type Step struct {
	Dir  board.Dir `json:"dir"`
	Role Role      `json:"role"`
	// Options gives the best final tile after choosing each move here, with all the moves that are left.
	Options map[board.Dir]int64 `json:"options"`

	Board     board.Board  `json:"board"` // after the move
	Changed   bool         `json:"changed"`
	Merges    int          `json:"merges"`    // of any tiles
	Ancestors []board.Cell `json:"ancestors"` // the tiles of Board that become the goal, in reading order
	Joins     []Join       `json:"joins"`     // the merges among the goal's ancestors
}

// A Role is what a move does for the goal tile.
type Role string

// The two roles.
const (
	Merge Role = "merge" // it joins two of the goal's ancestors
	Setup Role = "setup" // it joins none, though other tiles may merge
)

// A Join is the merge of two of the goal's ancestors.
type Join struct {
	From [2]board.Cell `json:"from"` // on the board before the move
	To   board.Cell    `json:"to"`
	Tile int64         `json:"tile"` // the tile that it makes
}

// Greedy is the play that always merges the most points now. Ties go in UDLR
// order, and it skips moves that change nothing.
type Greedy struct {
	Line    board.Line `json:"line"`
	Reached int64      `json:"reached"`
	LostAt  int        `json:"lost_at"` // as in Explanation
}

// A Ceiling is the simplest argument that nothing beats the answer.
type Ceiling string

// The arguments, simplest first.
const (
	CeilingSum    Ceiling = "sum"    // all the tiles together are less than twice the answer
	CeilingPairs  Ceiling = "pairs"  // pairing up equal tiles, wherever they lie, makes no more
	CeilingSearch Ceiling = "search" // only trying every line shows it
)
