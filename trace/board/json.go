package board

import (
	"encoding/json"
	"errors"
)

// AppendJSON appends the board as an array of rows.
func (b Board) AppendJSON(out []byte) []byte {
	out = append(out, '[')
	for row := 0; row < len(b.ranks); row += b.Size() {
		if row > 0 {
			out = append(out, ',')
		}
		out = appendRow(out, b.ranks[row:row+b.Size()], b.top)
	}
	return append(out, ']')
}

// MarshalJSON gives the board as an array of rows.
func (b Board) MarshalJSON() ([]byte, error) { return b.AppendJSON(nil), nil }

// UnmarshalJSON reads an array of rows.
func (b *Board) UnmarshalJSON(data []byte) error {
	if scanned, ok := scanJSON(data); ok {
		*b = scanned
		return nil
	}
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
