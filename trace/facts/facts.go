// Package facts holds plain data about a search. The solver's packages work it
// out and the renderers show it, so that neither needs to import the other.
package facts

import (
	"errors"
	"sync"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// An Example is a named teaching board with the search that shows its lesson.
type Example struct {
	Name     string
	Board    board.Board
	Settings trace.Settings
}

// A Walkthrough is all that is known about one search. explain.Walkthrough makes one, and render.Report writes it.
type Walkthrough struct {
	Tree        *trace.Tree
	Explanation Explanation // of the tree's starting board, at its depth
	Pruning     Pruning     // of the tree
}

// Words gives one of the renderers' messages, filled in from alternating names and values.
// It lets a built-in puzzle label its search in the reader's language.
type Words func(key string, namesAndValues ...any) string

// Reach gives the exact largest tile that a board can make in at most some moves.
// It lets a renderer ask for values without searching.
type Reach func(b board.Board, moves int) (int64, error)

// Cached returns a Reach that remembers r's answers, but not its errors. It is safe for concurrent use if r is.
// If r is nil, every call gives an error.
func (r Reach) Cached() Reach {
	type position struct {
		board board.Board
		moves int
	}
	var known sync.Map
	return func(b board.Board, moves int) (int64, error) {
		if r == nil {
			return 0, errors.New("the tree does not hold the exact values, and there is no Reach function to give them")
		}
		if value, found := known.Load(position{b, moves}); found {
			return value.(int64), nil
		}
		value, err := r(b, moves)
		if err == nil {
			known.Store(position{b, moves}, value)
		}
		return value, err
	}
}
