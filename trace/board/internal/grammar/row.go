package grammar

import (
	"bytes"
	"cmp"
	"math/bits"
)

// A cell is a rank, or one of these.
const (
	empty  byte = 0xfe // nothing between two delimiters
	noTile byte = 0xff // another number, or a word
)

// wall is the gap that words, or the end of an array, leave between two rows.
const wall = 1 << 20

// A row is a run of cells on one line. A size, a count or a bare answer is a row of one.
type row struct {
	cells  []byte
	number int64  // the first written cell's value, or -1 if it is no whole number
	stray  string // the last cell that is no tile, as written; the first may be a size
	line   int32
	gap    int32  // the blank lines before it, or wall
	words  *words // what stands between it and the row before
	prefix byte   // the first character of its comment prefix

	inGrid   bool // an array or a table shows it to be one row, never a whole board
	header   bool // a table's rule line follows
	bulleted bool // a dash before it was taken for a bullet
	damaged  bool // it holds a word
	tabbed   bool
}

// words are the lines between two rows that hold no row.
type words struct {
	line  int
	text  string // the last line that has a number among its words, else the first
	count int    // the words and numbers of that line, if it has a number

	size, sizeLine int // as stated by "N = 4"
}

func cellOf(number int64) byte {
	if number < 0 || number > maxTile || number&(number-1) != 0 {
		return noTile
	}
	return byte(bits.Len64(uint64(number)))
}

// span gives the bounds of the cells without the empty ones at either end.
func (r *row) span() (from, to int) {
	for to = len(r.cells); to > 0 && r.cells[to-1] == empty; {
		to--
	}
	for from < to && r.cells[from] == empty {
		from++
	}
	return from, to
}

func (r *row) isBlank() bool {
	_, to := r.span()
	return to == 0
}

// states reports whether the row is a size line with this size.
func (r *row) states(size int) bool {
	_, to := r.span()
	return to == 1 && r.number == int64(size)
}

func (r *row) hasEmpty() bool { return bytes.IndexByte(r.cells, empty) >= 0 }

// without removes, in place, the rows for which drop is true. Each leaves a gap. The last row stays.
func without(rows []row, gap int32, drop func(i int) bool) []row {
	kept := 0
	for i := range rows {
		if i < len(rows)-1 && drop(i) {
			next := &rows[i+1]
			next.gap, next.words = min(rows[i].gap+gap+next.gap, wall), cmp.Or(next.words, rows[i].words)
			continue
		}
		if kept < i {
			rows[kept] = rows[i]
		}
		kept++
	}
	return rows[:kept]
}
