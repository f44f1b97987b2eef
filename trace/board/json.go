package board

import (
	"encoding/json"
	"errors"
	"strconv"
)

// AppendJSON appends the board as an array of rows.
func (b Board) AppendJSON(out []byte) []byte {
	out = append(out, "[["...)
	for i := range len(b.ranks) {
		switch {
		case i%b.Size() > 0:
			out = append(out, ',')
		case i > 0:
			out = append(out, "],["...)
		}
		out = strconv.AppendInt(out, Tile(b.ranks[i]), 10)
	}
	return append(out, "]]"...)
}

// MarshalJSON gives the board as an array of rows.
func (b Board) MarshalJSON() ([]byte, error) { return b.AppendJSON(nil), nil }

// UnmarshalJSON reads an array of rows.
func (b *Board) UnmarshalJSON(data []byte) error {
	var rows [][]int64
	if json.Unmarshal(data, &rows) != nil {
		return errors.New("expected a board as an array of rows of whole numbers")
	}
	parsed, err := New(rows)
	if err != nil {
		return err
	}
	*b = parsed
	return nil
}
