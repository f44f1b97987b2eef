package trace

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
)

// MaxDepth is the most moves that a search may look ahead.
const MaxDepth = 20

// JudgeDepth is the number of moves that the problem allows.
const JudgeDepth = 5

// Settings choose a search. With only Depth set, it is the unpruned Copy search in UDLR order.
type Settings struct {
	Depth int
	Style Style
	// Order is the order of a node's moves in the Copy style. Nil means UDLR
	// to a search, and in a header that the trace may use any order.
	Order board.Line
	Prune Rules
}

// A Style is one of the two ways in which the search is usually coded.
type Style uint8

const (
	// Copy copies the board and applies one of four moves.
	Copy Style = iota
	// Rotate only slides left, and turns the board a quarter clockwise before each slide.
	Rotate
)

var styleNames = []string{"copy", "rotate"}

// String returns "copy" or "rotate".
func (s Style) String() string { return nameOf(styleNames, s) }

// MarshalText returns the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseStyle reads a style's name.
func ParseStyle(name string) (Style, error) {
	i := slices.Index(styleNames, name)
	if i < 0 {
		return 0, phrase.Errorf("unknown style %q: expected copy or rotate", name)
	}
	return Style(i), nil
}

// Validate reports settings that describe no search.
func (s Settings) Validate() error {
	all := board.Dirs()
	switch {
	case s.Depth < 0 || s.Depth > MaxDepth:
		return phrase.Errorf("depth %d is out of range: choose 0 to %d", s.Depth, MaxDepth)
	case s.Style > Rotate:
		return fmt.Errorf("unknown style %d", s.Style)
	case s.Order == nil:
		return nil
	case s.Style == Rotate:
		return phrase.Errorf("the rotate style takes no order: its turns decide which move comes next")
	case !slices.Equal(slices.Sorted(slices.Values(s.Order)), all[:]):
		return phrase.Errorf("order %q must name each of U, D, L and R once", s.Order)
	}
	return nil
}

// turnCycle holds the move that a slide to the left amounts to after 0, 1, 2 and 3 clockwise turns.
var turnCycle = [4]board.Dir{board.Left, board.Down, board.Right, board.Up}

// Turns returns the value of [Visit.Turns] for a node reached by d.
func (s Settings) Turns(d board.Dir) int {
	if s.Style != Rotate {
		return 0
	}
	return slices.Index(turnCycle[:], d)
}

// MovesFrom returns the moves that the search tries at a node, in order.
func (s Settings) MovesFrom(node Visit) [4]board.Dir {
	switch {
	case s.Style == Rotate:
		var moves [4]board.Dir
		for i := range moves {
			moves[i] = turnCycle[(node.Turns+1+i)&3]
		}
		return moves
	case len(s.Order) == len(turnCycle):
		return [4]board.Dir(s.Order)
	default:
		return board.Dirs()
	}
}
