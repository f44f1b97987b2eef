// Package grammar reads boards from text as people paste it. docs/input.md states the grammar.
//
// It works in three steps: bytes become plain text (decode.go); lines become rows of
// cells, with the words between them set aside (scan.go); and the rows become boards,
// by the first reading that accounts for every one of them (readings.go).
package grammar

import "fmt"

// These mirror package board, which imports this one.
const (
	maxSize = 64
	maxTile = 1 << 30
)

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
	return readBoards(scan(text))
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
