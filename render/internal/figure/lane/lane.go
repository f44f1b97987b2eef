// Package lane shows how a program carries out a move of 2048: on one row or column, a step at a time.
package lane

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A Lane is one row or column of a move, with the program that slides it.
type Lane struct {
	Tiles  []int64 // from the wall; 0 is an empty cell
	Dir    board.Dir
	Index  int        // of the row or column, from 0
	Played board.Line // the moves before this one
	// Style chooses the program: a write position for Copy, and three passes for Rotate.
	Style trace.Style
	// Mistake names a fault in that program. Each belongs to one style.
	Mistake string
}

// Of returns the lanes of a move on a board, which some moves have made.
func Of(before board.Board, played board.Line, d board.Dir, style trace.Style) []Lane {
	lanes := make([]Lane, before.Size())
	for i := range lanes {
		lanes[i] = Lane{Dir: d, Index: i, Played: played, Style: style}
		for _, cell := range before.Lane(d, i) {
			lanes[i].Tiles = append(lanes[i].Tiles, before.At(cell))
		}
	}
	return lanes
}

// Along returns the lanes of each move of a line or, if it is empty, of every first move.
func Along(start board.Board, line board.Line, style trace.Style) (lanes []Lane) {
	for i, d := range line {
		lanes = append(lanes, Of(start.Play(line[:i]), line[:i], d, style)...)
	}
	if len(line) == 0 {
		for _, d := range []board.Dir{board.Left, board.Right, board.Up, board.Down} {
			lanes = append(lanes, Of(start, nil, d, style)...)
		}
	}
	return lanes
}

// WithMistake returns the lanes as a faulty program slides them. It refuses a mistake that lies outside the move.
func WithMistake(lanes []Lane, name string) ([]Lane, error) {
	if name == "" {
		return lanes, nil
	}
	i := slices.IndexFunc(faults, func(f fault) bool { return f.name == name })
	if i < 0 {
		var names []string
		for _, f := range faults {
			names = append(names, f.name)
		}
		return nil, phrase.Errorf("the lane view shows a mistake in the move, and %q is none: choose from %s, or the stack view", name, strings.Join(names, ", "))
	}
	lanes = slices.Clone(lanes)
	for j := range lanes {
		lanes[j].Style, lanes[j].Mistake = faults[i].style, name
	}
	return lanes, nil
}

// Best returns the first of the lanes that show the most.
func Best(lanes []Lane) Lane {
	return slices.MaxFunc(lanes, func(a, b Lane) int { return a.teachingValue() - b.teachingValue() })
}

// result returns the tiles that the program ends with.
func (l Lane) result() []int64 {
	steps := l.run()
	return steps[len(steps)-1].Tiles
}

// Moves reports whether a right program changes the lane.
func (l Lane) Moves() bool { return !slices.Equal(l.mended().result(), l.Tiles) }

// goesWrong reports whether the mistake shows in the result.
func (l Lane) goesWrong() bool {
	return l.Mistake != "" && !slices.Equal(l.result(), l.mended().result())
}

func (l Lane) mended() Lane {
	l.Mistake = ""
	return l
}

// NeedsEveryLine reports whether each branch and pass of both programs has work to do.
func (l Lane) NeedsEveryLine() bool { return l.mended().teachingValue() == mostTeachingValue }

const mostTeachingValue = 14 // of a lane without a mistake

// teachingValue favours a lane that goes wrong, and then one on which every branch and pass has work to do within the first few tiles.
func (l Lane) teachingValue() (value int) {
	if l.goesWrong() {
		value += 16
	}
	if !l.Moves() {
		return value
	}
	var merges, closes, closesAgain, differs int
	steps := program{}.inPlace(l.Tiles)[1:]
	for i, step := range steps[:min(len(steps), mostTileSteps)] {
		if step.paths[0].from > i {
			closes = 1
		}
		startsPair := i+1 < len(steps) && steps[i+1].action == mergeTile
		switch {
		case step.action == mergeTile || startsPair:
			merges = 1
		case merges > 0:
			closesAgain = 1
		}
		if step.action == putNext {
			differs = 1
		}
	}
	return value + 1 + 8*merges + 2*closes + 2*closesAgain + differs
}
