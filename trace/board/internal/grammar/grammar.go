// Package grammar reads boards from text as people paste it. docs/input.md states the grammar.
//
// It works in three steps: bytes become plain text (decode.go); lines become rows of
// cells, with the words between them set aside (scan.go); and the rows become boards,
// by the first reading that accounts for every one of them (readings.go).
package grammar

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// These mirror package board, which imports this one.
const (
	maxSize = 64
	maxTile = 1 << 30
)

// A row or a board takes far more memory than its text, so a small file could still take gigabytes.
const (
	maxRows      = 4_000_000
	maxBoards    = 1_000_000
	maxLineBytes = 4 << 20
)

var dashBullet = regexp.MustCompile(`(?m)^[ \t]*- `)

// A Board is a square of ranks in reading order: 0 for no tile, and k+1 for the tile 2^k.
type Board struct {
	Size  int
	Ranks []byte
	Line  int // on which it starts
}

// Read gives the boards of a file, at least one.
func Read(file []byte) ([]Board, error) {
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	boards, err := read(&scanner{rest: text})
	var misfit *fault
	if !errors.As(err, &misfit) || !dashBullet.MatchString(text) {
		return boards, err
	}
	// A dash is an empty cell wherever it can be one, and only then a bullet.
	if boards, err := read(&scanner{rest: text, dashesAreBullets: true}); err == nil {
		return boards, nil
	}
	if dashBullet.MatchString(lineOf(text, misfit.line)) {
		misfit.message += " (a dash counts as an empty cell: if it is a bullet, write the size above the rows)"
	}
	return nil, misfit
}

func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return line
		}
	}
	return ""
}

func read(s *scanner) ([]Board, error) {
	rows, err := s.scan()
	if err != nil {
		return nil, err
	}
	return readBoards(rows)
}

func overLimit(line, limit int, what string) error {
	return fmt.Errorf("line %d: found more than %d %s, which is the limit: split the file", line, limit, what)
}

// quote gives the start of a user's text for an error message.
func quote(text string) string {
	const longest = 40
	if len(text) > longest && len([]rune(text)) > longest {
		return fmt.Sprintf("%.*q…", longest, text)
	}
	return fmt.Sprintf("%q", text)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
