package grammar

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// patience is how many bytes the scanner reads closely before it doubts that the text is a list of boards.
const patience = 32 << 10

// A scanner turns lines into rows.
type scanner struct {
	dashesAreBullets bool

	rest   string // the text after the current line
	line   int
	joined int // the later lines that the current one has taken in
	rows   []row
	next   row    // what is known of the next row before it is seen
	ranks  []byte // room for the cells of plain rows
	err    *Error // a limit that the text has passed

	slowBytes    int  // of the lines that were not plain
	sinceRow     int  // those of them since the last row that is not blank
	tableLines   int  // lines with a | in a row
	tilesLedLine int  // the last line of prose that started with tiles
	inArray      bool // after a list that a comma follows
	answers
}

// scan reads lines until the text ends or its work passes a budget, and reports whether there is more to read.
func (s *scanner) scan(budget int) bool {
	for s.rest != "" && s.err == nil && s.slowBytes+min(len(s.rows), patience) < budget {
		var line string
		line, s.rest, _ = strings.Cut(s.rest, "\n")
		s.line, s.joined, s.next.prefix, s.next.bulleted = s.line+s.joined+1, 0, 0, false
		switch {
		case s.scanPlain(line), s.isTooLong(line):
		case s.sinceRow+len(line) > patience && !mayBeRow(line):
			s.endAnswers()
			s.next.gap = hardGap
		case s.sinceRow > maxNearRows:
			s.err = &Error{Kind: "long-prose", Line: s.line, Expected: maxNearRows >> 10}
		default:
			s.slowBytes, s.sinceRow = s.slowBytes+len(line)+1, s.sinceRow+min(len(line)+1, patience)
			s.scanLine(line)
		}
	}
	return s.rest != "" && s.err == nil
}

// finish returns the rows, and then one without cells for the end of the text.
func (s *scanner) finish() []row {
	s.endAnswers()
	s.add(row{})
	return withoutHeaders(withoutStrayTabs(withoutNumberedTitles(s.rows)))
}

// mayBeRow is the quick test that ends a long stretch of prose:
// two tiles with no letter or other number between them, or one number and no letter.
func mayBeRow(line string) bool {
	tiles, numbers, hasLetter := 0, 0, false
	for i := 0; i < len(line) && tiles < 2; i++ {
		number, end := digitsAt(line, i)
		switch {
		case end == i && ((line[i]|' ')-'a' < 26 || line[i] >= utf8.RuneSelf):
			tiles, hasLetter = 0, true
		case end == i:
		case cellOf(number) == noTile || line[i] == '0' && end-i == 2: // as the 01 of a date
			tiles, numbers, i = 0, numbers+1, end-1
		default:
			tiles, numbers, i = tiles+1, numbers+1, end-1
		}
	}
	return tiles > 1 || numbers == 1 && !hasLetter
}

// digitsAt reads the digits from line[i] on, and stops early once their number is too large for a tile.
func digitsAt(line string, i int) (number int64, end int) {
	for ; i < len(line) && line[i]-'0' <= 9 && number <= maxTile; i++ {
		number = 10*number + int64(line[i]-'0')
	}
	return number, i
}

// scanPlain is the quick way for a line of digits and spaces, which most are. It reports false for any other.
func (s *scanner) scanPlain(line string) bool {
	if room := len(line)/2 + 1; cap(s.ranks)-len(s.ranks) < room {
		s.ranks = make([]byte, 0, max(room, patience))
	}
	r, ranks := row{}, s.ranks
	for i := 0; i < len(line); i++ {
		number, end := digitsAt(line, i)
		if end < len(line) && line[end] != ' ' {
			return false
		}
		if end == i {
			continue
		}
		if len(ranks) == len(s.ranks) {
			r.number = number
		}
		cell := cellOf(number)
		if cell == noTile {
			r.badCell = line[i:end]
		}
		ranks, i = append(ranks, cell), end
	}
	r.cells, s.ranks = ranks[len(s.ranks):], ranks
	if len(r.cells) > 0 {
		s.tableLines, s.inArray = 0, false
		s.add(r)
	} else {
		s.addBlank()
	}
	return true
}

func (s *scanner) add(r row) {
	if !r.isBlank() {
		s.sinceRow = 0
	}
	if s.takeAnswer(&r) {
		return
	}
	if len(s.rows) >= maxRows && len(r.cells) > 0 {
		s.err = &Error{Kind: "too-many-rows", Line: s.line, Expected: maxRows}
		return
	}
	r.line, r.gap, r.prose, r.prefix, r.bulleted = int32(s.line), min(s.next.gap, hardGap), s.next.prose, s.next.prefix, s.next.bulleted
	s.rows = append(s.rows, r)
	s.next = row{prefix: r.prefix, bulleted: r.bulleted}
}

func (s *scanner) addBlank() {
	s.next.gap++
	if s.tableLines != 1 { // a table's rule may come after a blank line
		s.tableLines = 0
	}
}

func (s *scanner) addProse(text string, c candidate) {
	s.endAnswers()
	text = strings.TrimSpace(text)
	s.next.gap, s.inArray = hardGap, false
	if s.next.prose == nil {
		s.next.prose = &prose{line: s.line, text: text}
	}
	w := s.next.prose
	if c.numbers > 0 {
		w.line, w.text, w.count = s.line, text, c.written()
	}
	if stated := statedSize.FindStringSubmatch(text); stated != nil {
		w.size, _ = strconv.Atoi(stated[1]) // at most four digits
		w.sizeLine = s.line
	}
}

// withoutNumberedTitles drops numbers such as "## 2" and "// 16" that alone among their neighbours are comments.
func withoutNumberedTitles(rows []row) []row {
	return without(rows, hardGap, func(i int) bool {
		r := &rows[i]
		sameMark := func(other *row) bool { return other.prefix == r.prefix && len(other.cells) > 0 }
		return r.prefix != 0 && len(r.cells) == 1 && !sameMark(&rows[i+1]) && (i == 0 || !sameMark(&rows[i-1]))
	})
}
