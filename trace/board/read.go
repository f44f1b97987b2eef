package board

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A Case is one board of a text, and the line on which it starts.
type Case struct {
	Board Board
	Line  int
}

// Parse reads a text that holds exactly one board. A slash may stand for a line break.
func Parse(text string) (Board, error) {
	cases, err := ReadCases(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))
	if err != nil {
		return Board{}, err
	}
	if len(cases) > 1 {
		return Board{}, fmt.Errorf("found %d boards, expected one", len(cases))
	}
	return cases[0].Board, nil
}

// ReadCases reads every board of a text. Without an error there is at least one.
func ReadCases(r io.Reader) ([]Case, error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	var (
		cases       []Case
		rows        [][]int64
		size, start int
	)
	for i, line := range strings.Split(string(text), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		if size == 0 {
			size, start = len(fields), i+1
			if len(fields) == 1 {
				if size, err = strconv.Atoi(fields[0]); err != nil || size < 1 || size > MaxSize {
					return nil, fmt.Errorf("line %d: found %q, expected a size from 1 to %d", i+1, fields[0], MaxSize)
				}
				continue
			}
		}
		row, err := parseRow(fields, size)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if rows = append(rows, row); len(rows) == size {
			b, err := New(rows)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", start, err)
			}
			cases, rows, size = append(cases, Case{b, start}), nil, 0
		}
	}
	if size > 0 {
		return nil, fmt.Errorf("line %d: found %d rows, expected %d", start, len(rows), size)
	}
	if len(cases) == 0 {
		return nil, errors.New("found no board")
	}
	return cases, nil
}

func parseRow(fields []string, size int) ([]int64, error) {
	if len(fields) != size {
		return nil, fmt.Errorf("found %d numbers, expected %d", len(fields), size)
	}
	row := make([]int64, size)
	for i, field := range fields {
		tile, err := strconv.ParseInt(field, 10, 64)
		if err != nil || !isTile(tile) || tile > MaxStartTile {
			return nil, fmt.Errorf("found %q, expected 0 or a power of two up to 2^30", field)
		}
		row[i] = tile
	}
	return row, nil
}
