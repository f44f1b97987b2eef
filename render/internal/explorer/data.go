// Package explorer prepares the interactive explorer: its page, and the data that the page shows.
// The page holds no game rule, so every board, tile motion, value and cut comes from here.
package explorer

import (
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// The types of this file are the page's too: templates/explorer/types.d.ts mirrors them.

// A position is what a line of moves leads to, whichever rules are on.
type position struct {
	Line board.Line `json:"line"`
	step
	Turns    int                 `json:"turns"`
	Changed  bool                `json:"changed"`
	Merges   int                 `json:"merges"`
	Max      int64               `json:"max"`
	Reach    int64               `json:"reach"`             // the largest tile that the moves left can make
	Options  map[board.Dir]int64 `json:"options,omitempty"` // Reach after each move
	Children board.Line          `json:"children"`          // in the search's order
}

// A node is a position as one search meets it.
type node struct {
	position
	Visit *visit `json:"visit,omitempty"` // nil below a cut
}

type visit struct {
	ID    trace.ID `json:"id"`
	Below int      `json:"below"`
	Best  int64    `json:"best"`
	Cut   *cut     `json:"cut,omitempty"`
	SoFar tally    `json:"soFar"`
}

type cut struct {
	Rule   trace.Rule `json:"rule"`
	Saved  int64      `json:"saved"`
	SameAs trace.ID   `json:"sameAs,omitzero"`
	Bound  int64      `json:"bound,omitzero"`
}

func cutOf(v trace.Visit) *cut {
	if v.Cut.Rule == trace.NoRule {
		return nil
	}
	return &cut{Rule: v.Cut.Rule, Saved: v.Cut.Saved, SameAs: v.Cut.SameAs, Bound: v.Cut.Bound}
}

// A tally holds the running counts of a search.
type tally struct {
	Visited   int64 `json:"visited"`
	Unchanged int64 `json:"unchanged"`
	Cuts      int64 `json:"cuts"`
	Saved     int64 `json:"saved"`
}

func (t *tally) add(v trace.Visit) {
	t.Visited++
	if isUnchanged(v) {
		t.Unchanged++
	}
	if v.Cut.Rule != trace.NoRule {
		t.Cuts++
		t.Saved += v.Cut.Saved
	}
}

func isUnchanged(v trace.Visit) bool { return v.ID != trace.Root && !v.Changed }

// A summary describes one whole search.
type summary struct {
	Start   string                      `json:"start"` // the board, as the editor shows it
	Size    int                         `json:"size"`
	Depth   int                         `json:"depth"`
	Levels  int                         `json:"levels"` // Depth + 1, unless a faulty search strays
	Style   trace.Style                 `json:"style"`
	Order   board.Line                  `json:"order"`
	Rules   trace.Rules                 `json:"rules"`
	Fixed   bool                        `json:"fixed"` // the rules cannot be switched
	Mistake string                      `json:"mistake"`
	Answer  int64                       `json:"answer"`
	Winner  board.Line                  `json:"winner"`
	Full    int64                       `json:"full"`
	Total   tally                       `json:"total"`
	Savings map[trace.Rule]trace.Saving `json:"savings"`
	Rises   []rise                      `json:"rises"`
}

// A rise is a node that sets the best so far; the root is the first.
type rise struct {
	ID   trace.ID `json:"id"`
	Best int64    `json:"best"`
}
