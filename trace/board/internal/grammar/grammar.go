// Package grammar reads boards from text as people paste it. docs/input.md states the grammar.
//
// It works in two steps: lines become rows of cells, with the prose between them set aside (scan.go);
// and the rows become boards, by the first reading that accounts for every one of them (readings.go).
package grammar

import (
	"slices"
	"strings"
)

const (
	// These two mirror package board, which imports this one.
	maxSize = 64
	maxTile = 1 << 30
	// A row or a board takes far more memory than its text, so a small file could still take gigabytes.
	maxRows      = 4_000_000
	maxBoards    = 1_000_000
	maxLineBytes = 4 << 20
	maxNearRows  = 4 * patience // bytes of lines on end that look like rows at a glance, and are none
)

// A Board is a square of ranks in reading order: 0 for no tile, and k+1 for the tile 2^k.
type Board struct {
	Size, Line, LastLine int
	Ranks                []byte
	HasSize              bool   // the text states its size
	Err                  *Error // why the case on these lines was skipped, if it was
}

// An Error is why a text is not boards. board.ReadError, which has the same fields, explains and words it.
type Error struct {
	Kind                         string
	Line, Found, Expected, Place int
	Text                         string
	OtherLine                    int
	StartsWithDash               bool
}

// Read returns the boards of a plain text, at least one, or an error.
// With keepGoing, an error comes with all the cases if any of them is a board.
func Read(text string, keepGoing bool) ([]Board, *Error) {
	boards, err := read(&scanner{rest: text}, keepGoing)
	if err == nil || !strings.Contains(text, "- ") {
		return boards, err
	}
	// A dash is an empty cell wherever it can be one, and only then a bullet.
	bulleted, bulletedErr := read(&scanner{rest: text, dashesAreBullets: true}, keepGoing)
	if bulletedErr == nil {
		return bulleted, nil
	}
	if boards == nil {
		boards = bulleted
	}
	return boards, err
}

// read pauses at growing intervals to try the rows so far, so that junk is refused without scanning all of it.
func read(s *scanner, keepGoing bool) ([]Board, *Error) {
	for budget := patience; s.scan(budget); budget *= 8 {
		paused := *s
		paused.rows = slices.Clone(s.rows)
		rows := paused.finish()
		boards, f := readBoards(rows, keepGoing)
		if boards == nil && f.isFinal(rows) {
			return nil, &f.Error
		}
		if len(rows) >= patience { // a long list, so make room for all of it at once
			s.rows = slices.Grow(s.rows, min(strings.Count(s.rest, "\n"), len(s.rest)/2, maxRows)+2)
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	boards, f := readBoards(s.finish(), keepGoing)
	if f != nil {
		return boards, &f.Error
	}
	return boards, nil
}
