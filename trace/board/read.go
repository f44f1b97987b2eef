package board

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/trace/board/internal/grammar"
)

// maxTextBytes is the most that ReadCases takes in.
const maxTextBytes = 16 << 20

// A Case is one board of a text, and the line on which it starts.
type Case struct {
	Board Board
	Line  int
}

// ReadCases reads every board of a text of up to 16 MiB, in the judge's format or as people
// paste it: from blogs, spreadsheets, tables and source code, in UTF-8, UTF-16 or CP949.
// Without an error there is at least one board, and every row of numbers belongs to one.
// docs/input.md has the grammar.
func ReadCases(r io.Reader) ([]Case, error) {
	var file bytes.Buffer
	if _, err := file.ReadFrom(io.LimitReader(r, maxTextBytes+1)); err != nil {
		return nil, err
	}
	if file.Len() > maxTextBytes {
		return nil, fmt.Errorf("found more than %d MiB of text, which is the limit for boards: split the file", maxTextBytes>>20)
	}
	boards, err := grammar.Read(file.Bytes())
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(boards))
	for i, b := range boards {
		cases[i] = Case{FromRanks(b.Size, b.Ranks), b.Line}
	}
	return cases, nil
}

// ParseCases is [ReadCases] for text typed as an argument. In a text of one line
// every slash is a line break, and a lone number is a board of one cell.
func ParseCases(text string) ([]Case, error) {
	if _, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		text = "[[" + strings.TrimSpace(text) + "]]"
	}
	if !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		text = strings.NewReplacer("/", "\n", "／", "\n").Replace(text)
	}
	return ReadCases(strings.NewReader(text))
}

// Parse is [ParseCases] for a text that holds exactly one board, such as "2 2/4 4".
func Parse(text string) (Board, error) {
	cases, err := ParseCases(text)
	if err != nil {
		return Board{}, err
	}
	if len(cases) > 1 {
		return Board{}, fmt.Errorf("found %d boards, expected one", len(cases))
	}
	return cases[0].Board, nil
}
