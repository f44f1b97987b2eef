// Package facts holds plain data about a search. The solver's packages work it
// out and the renderers show it, so that neither needs to import the other.
package facts

import "github.com/tiletree/tiletree/trace/board"

// Reach gives the exact largest tile that a board can make in at most some moves.
// It lets a renderer ask for values without searching.
type Reach func(b board.Board, moves int) (int64, error)
