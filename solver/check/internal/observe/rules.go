package observe

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace/board"
)

// rules judges steps up to turning and mirroring, which change no answer. Many programs turn the board and always slide one way.
type rules struct{ canonicals map[board.Board]board.Board }

func newRules() *rules { return &rules{map[board.Board]board.Board{}} }

// canonical returns the same board for all images of a board.
func (r *rules) canonical(b board.Board) board.Board {
	first, known := r.canonicals[b]
	if !known {
		first = slices.MinFunc(b.Images(), func(a, b board.Board) int { return strings.Compare(a.Ranks(), b.Ranks()) })
		r.canonicals[b] = first
	}
	return first
}

func (r *rules) same(a, b board.Board) bool { return r.canonical(a) == r.canonical(b) }

// follows reports whether one move makes after from before.
func (r *rules) follows(after, before board.Board) bool {
	dirs := board.Dirs()
	return slices.ContainsFunc(dirs[:], func(d board.Dir) bool {
		moved, _ := before.Move(d)
		return r.same(moved, after)
	})
}

// A stepKind says how a board stands to the one before it.
type stepKind int

const (
	unjudged stepKind = iota // what came before is no board
	idle                     // the same board, as after a move that changes nothing
	unmoved                  // the same board, though every move would change it
	right
	wrong
)

func (r *rules) step(before, after grid) stepKind {
	if !before.isBoard() {
		return unjudged
	}
	same := after.isBoard() && r.same(before.Board, after.Board)
	follows := after.isBoard() && r.follows(after.Board, before.Board)
	switch {
	case same && follows:
		return idle
	case same:
		return unmoved
	case follows:
		return right
	}
	return wrong
}

// laneSums returns the sum of each row, or of each column. A move keeps those along which it goes.
func laneSums(rows [][]int64, vertical bool) []int64 {
	sums := make([]int64, len(rows))
	for r, row := range rows {
		for c, tile := range row {
			if vertical {
				sums[c] += tile
			} else {
				sums[r] += tile
			}
		}
	}
	return sums
}

// keepsLanes reports whether the tiles could have moved along one axis alone.
func keepsLanes(before board.Board, after grid) bool {
	return slices.ContainsFunc(before.Images(), func(b board.Board) bool {
		return slices.Equal(laneSums(b.Rows(), false), laneSums(after.rows(), false)) ||
			slices.Equal(laneSums(b.Rows(), true), laneSums(after.rows(), true))
	})
}
