package grammar

import (
	"regexp"
	"slices"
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
	case s.next.words == nil && len(s.rows) > 0:
		last := &s.rows[len(s.rows)-1]
		last.header, last.inGrid = true, true
	}
	return true
}

// withoutHeaders drops the rows that only head a table: empty ones, and column numbers above a full board.
func withoutHeaders(rows []row) []row {
	return without(rows, wall, func(i int) bool {
		r, width := &rows[i], len(rows[i].cells)
		const surelyNoRow = 4 // cells that count up this far include a 3
		if r.numbering && (r.header || width >= surelyNoRow) {
			return rowsLike(rows, i, width+2) == width+1
		}
		return r.header && r.isBlank()
	})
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
// It gives nil where they cannot be: if there are empty cells within a row, or the indents differ.
func withoutMargins(rows []row) []row {
	rows = slices.Clone(rows)
	rows = without(rows, 1, func(i int) bool { return rows[i].isBlank() })
	indent := -1
	for i := range rows {
		r := &rows[i]
		from, to := r.span()
		if r.cells = r.cells[from:to]; len(r.cells) < 2 {
			continue
		}
		if r.hasEmpty() || indent >= 0 && from != indent && r.gap < wall {
			return nil
		}
		indent = from
	}
	return rows
}
