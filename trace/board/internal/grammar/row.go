package grammar

import (
	"bytes"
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

	inGrid    bool // an array or a table shows it to be one row, never a whole board
	header    bool // a table's rule line follows
	numbering bool // its cells count up from 0 or 1
	damaged   bool // it holds a word
	tabbed    bool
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

func (r *row) hasEmpty() bool { return bytes.IndexByte(r.cells, empty) >= 0 }

// follow makes r take over what stood before a row that is dropped.
func (r *row) follow(dropped *row, gap int32) {
	r.gap = min(r.gap+dropped.gap+gap, wall)
	if r.words == nil {
		r.words = dropped.words
	}
}

// without gives the rows for which drop is false. Each that is dropped leaves a gap. The last row stays.
func without(rows []row, gap int32, drop func(i int) bool) []row {
	var kept []row // nil until the first is dropped, which is rare
	var dropped *row
	for i := range rows {
		drops := i < len(rows)-1 && drop(i)
		if kept == nil && !drops {
			continue
		}
		r := rows[i]
		if dropped != nil {
			r.follow(dropped, gap)
		}
		if dropped = nil; drops {
			if dropped = new(r); kept == nil {
				kept = append(make([]row, 0, len(rows)), rows[:i]...)
			}
		} else {
			kept = append(kept, r)
		}
	}
	if kept == nil {
		return rows
	}
	return kept
}
