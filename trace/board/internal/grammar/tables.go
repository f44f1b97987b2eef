package grammar

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	ruleCharacters = regexp.MustCompile(`^[-=_~*+|:\s]+$`)
	ruleStroke     = regexp.MustCompile(`[-=_~*]{2}|[:+]-|-[:+]`)
	shortRule      = regexp.MustCompile(`^\s*\|?\s*-\s*(?:\|\s*-\s*)*\|?\s*$`)
)

// scanRule takes a rule line, and reports false for any other. Single dashes, as in
// |-|-|, make a rule only as a table's second line; elsewhere they are empty cells.
func (s *scanner) scanRule(line string) bool {
	if !strings.Contains(line, "|") {
		s.tableLines = 0
	} else {
		s.tableLines++
	}
	second := s.tableLines == 2
	switch {
	case !ruleCharacters.MatchString(line) || !ruleStroke.MatchString(line) && (!second || !shortRule.MatchString(line)):
		return false
	case !second:
		s.next.gap++
	case s.next.prose == nil && len(s.rows) > 0:
		last := &s.rows[len(s.rows)-1]
		last.header, last.inGrid = true, true
	}
	return true
}

// withoutHeaders drops the rows that only head a table: empty ones, and column numbers above a full board.
// Where the rows are numbered like the columns, it takes their numbers off too.
func withoutHeaders(rows []row) []row {
	return without(rows, hardGap, func(i int) bool {
		const surelyNoRow = 4 // cells that count up this far include a 3
		r := &rows[i]
		width := r.columnNumbers()
		switch {
		case width == 0:
			return r.header && r.isBlank()
		case width < len(r.cells) && i > 0 && rows[i-1].states(len(r.cells)):
			return false
		case cutRowNumbers(rows[i+1:], width, r.number):
			return true
		default:
			return width == len(r.cells) && (r.header || width >= surelyNoRow) && rowsLike(rows, i, width+2) == width+1
		}
	})
}

// columnNumbers returns the number of cells if they count up from 0 or 1, perhaps after an empty corner, and else 0.
func (r *row) columnNumbers() int {
	if r.number != 0 && r.number != 1 || r.hasWords {
		return 0
	}
	cells := bytes.TrimPrefix(r.cells, []byte{empty})
	var badCell string
	for i, cell := range cells {
		number := r.number + int64(i)
		if cell != cellOf(number) {
			return 0
		}
		if cell == noTile {
			badCell = strconv.FormatInt(number, 10)
		}
	}
	if badCell != r.badCell {
		return 0
	}
	return len(cells)
}

// cutRowNumbers takes the first cells off a board's rows, if they count up from first.
func cutRowNumbers(rows []row, size int, first int64) bool {
	if size < 2 || size >= len(rows) {
		return false
	}
	for i, r := range rows[:size] {
		if len(r.cells) != size+1 || r.cells[0] == empty || r.number != first+int64(i) || r.gap == hardGap {
			return false
		}
	}
	for i := range size {
		rows[i].cells, rows[i].number, rows[i].inGrid = rows[i].cells[1:], -1, true
	}
	return true
}

// rowsLike counts up to most rows of one width, from rows[i] to the next wide gap.
func rowsLike(rows []row, i, most int) int {
	n := 1
	for n < most && len(rows[i+n].cells) == len(rows[i].cells) && rows[i+n].gap <= rows[i+1].gap {
		n++
	}
	return n
}

// withoutStrayTabs takes lines of nothing but tabs for blank, if something else parts the cells of the file.
func withoutStrayTabs(rows []row) []row {
	if !slices.ContainsFunc(rows, func(r row) bool { return !r.tabbed && len(r.cells) > 1 }) ||
		slices.ContainsFunc(rows, func(r row) bool { return r.tabbed && !r.isBlank() }) {
		return rows
	}
	return without(rows, 1, func(i int) bool { return rows[i].tabbed })
}

// withoutMargins takes the empty cells around the rows for indents and trailing delimiters.
// It returns nil where they cannot be: if there are empty cells within a row, or the indents differ.
func withoutMargins(rows []row) []row {
	rows = slices.Clone(rows)
	rows = without(rows, 1, func(i int) bool { return rows[i].isBlank() })
	indent := -1
	for i := range rows {
		r := &rows[i]
		from := max(slices.IndexFunc(r.cells, func(cell byte) bool { return cell != empty }), 0)
		r.cells = r.cells[from:r.width()]
		if len(r.cells) < 2 {
			continue
		}
		if r.hasEmpty() || indent >= 0 && from != indent && r.gap < hardGap {
			return nil
		}
		indent = from
	}
	return rows
}
