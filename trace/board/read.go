package board

import (
	"io"
	"strings"
)

// A Case is one board of a text, and the line on which it starts.
type Case struct {
	Board Board
	Line  int
}

// ReadCases reads every board of a text of up to 16 MiB, in the judge's format or as people
// paste it: from blogs, spreadsheets, tables and source code, in UTF-8, or UTF-16 with its mark.
// Without an error there is at least one board, and every row of numbers belongs to one.
// docs/input.md has the grammar. An error in the text is a [*ReadError].
func ReadCases(r io.Reader) ([]Case, error) { return casesOf(ReadList(r, ListOptions{})) }

// ParseCases is [ReadCases] for text typed as an argument. In a text of one line
// every slash is a line break, and a lone number is a board of one cell.
func ParseCases(text string) ([]Case, error) {
	return casesOf(ReadList(strings.NewReader(text), ListOptions{Argument: true}))
}

func casesOf(entries []Entry, err error) ([]Case, error) {
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(entries))
	for i, e := range entries {
		cases[i] = e.Case
	}
	return cases, nil
}

// Parse is [ParseCases] for a text that holds exactly one board, such as "2 2/4 4".
func Parse(text string) (Board, error) {
	cases, err := ParseCases(text)
	if err != nil {
		return Board{}, err
	}
	if len(cases) > 1 {
		return Board{}, &ReadError{Kind: "several-boards", Found: len(cases)}
	}
	return cases[0].Board, nil
}
