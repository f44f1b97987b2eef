package board

import (
	"fmt"
	"strconv"
	"strings"
)

// String gives the board on one line, as in "2 2/4 4", which [Parse] reads.
func (b Board) String() string { return b.joinRows("/") }

// JudgeFormat gives the board as the judge prints it: the size, then a line for each row.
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

// String gives "(row,column)", counted from 1.
func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row+1, c.Col+1) }

// MarshalJSON gives [row,column], counted from 1.
func (c Cell) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", c.Row+1, c.Col+1), nil
}
