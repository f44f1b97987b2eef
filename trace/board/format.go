package board

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// String returns the board on one line, as in "2 2/4 4", which [Parse] reads.
func (b Board) String() string { return b.joinRows("/") }

// JudgeFormat returns the board as the judge prints it: the size, then a line for each row.
func (b Board) JudgeFormat() string {
	return fmt.Sprintf("%d\n%s\n", b.size, b.joinRows("\n"))
}

func (b Board) joinRows(separator string) string {
	var text strings.Builder
	for i := range len(b.ranks) {
		switch {
		case i%b.Size() > 0:
			text.WriteByte(' ')
		case i > 0:
			text.WriteString(separator)
		}
		text.WriteString(strconv.FormatInt(Tile(b.ranks[i]), 10))
	}
	return text.String()
}

// String returns "(row,column)", counted from 1.
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row+1, c.Col+1) }

// MarshalJSON returns [row,column], counted from 1.
func (c Cell) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", c.Row+1, c.Col+1), nil
}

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

// MarshalJSON returns the board as an array of rows.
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

// Boards are nearly all of a trace's bytes. A short tile is one whose digits and
// comma fit in a word, so that it is written with no loop over its digits.
const (
	wordBytes  = 8
	shortRanks = 25
)

var shortTiles = func() (tiles [shortRanks]struct {
	text   [wordBytes]byte
	length int
}) {
	for rank := range byte(shortRanks) {
		tiles[rank].length = copy(tiles[rank].text[:], strconv.FormatInt(Tile(rank), 10)+",")
	}
	return tiles
}()

// appendRow appends an array of tiles, none of which has a rank above top.
func appendRow(out []byte, ranks string, top byte) []byte {
	out = append(out, '[')
	if top < shortRanks {
		out = appendShortTiles(out, ranks)
	} else {
		for _, rank := range []byte(ranks) {
			out = append(strconv.AppendInt(out, Tile(rank), 10), ',')
		}
	}
	out[len(out)-1] = ']'
	return out
}

func appendShortTiles(out []byte, ranks string) []byte {
	end := len(out)
	out = slices.Grow(out, wordBytes*len(ranks))
	for _, rank := range []byte(ranks) {
		tile := &shortTiles[rank]
		*(*[wordBytes]byte)(out[end : end+wordBytes]) = tile.text
		end += tile.length
	}
	return out[:end]
}
