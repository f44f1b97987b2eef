package grammar

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const openers, closers = "[{(", "]})"

var (
	innermost   = regexp.MustCompile(`[\[{(][^\[\]{}()]*[\]})]`)
	nestedStart = regexp.MustCompile(`[\[{(]\s*[\[{]\s*["']?-?[\d.]|[\[(]\s*\(\s*-?\d`)
	nestedEnd   = regexp.MustCompile(`,[-\d\s.]+[\]}]\s*[\]}]`)
	openList    = regexp.MustCompile(`[\[{(][-\d\s,.]*$`)
	listRest    = regexp.MustCompile(`^[-\d\s,.]*[\]})]`)
	zeroFill    = regexp.MustCompile(`\]\s*=?\s*\{\s*\{\s*0,?\s*\},?\s*\}`) // C's way to clear an array of any size
	asideStart  = regexp.MustCompile(`[\pL\d] +$`)
)

// joinOpenList returns a line together with those on which its last list goes on, as in indented JSON.
func (s *scanner) joinOpenList(line string) string {
	var joined strings.Builder
	for {
		joined.WriteString(line)
		start := openList.FindString(line)
		if start == "" {
			return joined.String()
		}
		rest := listRest.FindString(s.rest)
		if rest == "" || !hasDigit(start) && !strings.Contains(rest, ",") {
			return joined.String()
		}
		joined.WriteString(" " + strings.ReplaceAll(rest, "\n", " "))
		line, s.rest, _ = strings.Cut(s.rest[len(rest):], "\n")
		line, s.joined = cutRemark(line), s.joined+strings.Count(rest, "\n")+1
	}
}

// A list is an innermost pair of brackets that holds a row.
type list struct {
	candidate
	from, to int
}

// scanArray takes each list of a line of code as a row. It reports false for any other line.
func (s *scanner) scanArray(line string) bool {
	if !strings.ContainsAny(line, openers) || zeroFill.MatchString(line) && !twoNumbers.MatchString(line) {
		return false
	}
	lists, nested := listsIn(line, s.inArray)
	if len(lists) == 0 || !nested && isProse(line, lists) {
		return false
	}
	end := 0
	for _, l := range lists {
		between := line[end:l.from]
		switch {
		case !isBalanced(between) || strings.ContainsAny(between, ":=") && !rowLabel.MatchString(between):
			s.addProse(between, candidate{})
		case end > 0 && hasDigit(between):
			s.add(readCells(between, true).row)
		}
		l.inGrid = nested || len(l.cells) == 1 // a list of one is never a size
		s.add(l.row)
		end = l.to
	}
	if !isBalanced(line[end:]) {
		s.addProse(line[end:], candidate{})
	}
	return true
}

// listsIn finds the lists of a line, which may go on with an array from the line before.
func listsIn(line string, goesOn bool) (lists []list, nested bool) {
	start, nested := 0, nestedEnd.MatchString(line)
	if at := nestedStart.FindStringIndex(line); at != nil {
		start, nested = at[0], true // what stands before may be dimensions, as in a[2][2]
	}
	for _, at := range innermost.FindAllStringIndex(line[start:], -1) {
		from, to := start+at[0], start+at[1]
		inside := strings.TrimSuffix(strings.TrimSpace(line[from+1:to-1]), ",")
		if nested && !hasDigit(inside) && strings.HasSuffix(strings.TrimSpace(line[:from]), ",") {
			inside = cmp.Or(inside, line[from:to]) // in the place of a row, so it is one, however damaged
			lists = append(lists, list{readCells(inside, true), from, to})
			continue
		}
		// Semicolons may part rows, as in [2 2; 4 4].
		parts, _ := splitRows(inside)
		for i, part := range parts {
			c := readCells(part, true)
			isRow := c.isRow() || nested && c.numbers > 0
			if c.numbers+c.placeholders < 2 {
				isRow = c.numbers == 1 && (nested || goesOn) && isItem(line, from, to)
			}
			if isRow {
				if i > 0 && len(lists) > 0 && lists[len(lists)-1].to == to {
					from = to
				}
				lists = append(lists, list{c, from, to})
			}
		}
	}
	return lists, nested
}

// isItem reports whether a list is a whole item of another, unlike those in "[[0] * 4 for _ in range(4)]".
func isItem(line string, from, to int) bool {
	before, after := strings.TrimSpace(line[:from]), strings.TrimSpace(line[to:])
	return (before == "" || strings.ContainsAny(before[len(before)-1:], openers+closers+",")) &&
		(after == "" || strings.ContainsAny(after[:1], openers+closers+","))
}

// isProse tells "the tile at (1, 2)" and "[2, 2] merges" from code.
func isProse(line string, lists []list) bool {
	before, after := line[:lists[0].from], line[lists[len(lists)-1].to:]
	return strings.ContainsFunc(after, unicode.IsLetter) || twoNumbers.MatchString(before) || twoNumbers.MatchString(after) ||
		line[lists[0].from] == '(' && asideStart.MatchString(before)
}

// isBalanced reports whether the code between two lists stays within one array.
func isBalanced(code string) bool {
	depth := 0
	for _, r := range code {
		if strings.ContainsRune(openers, r) {
			depth++
		} else if strings.ContainsRune(closers, r) {
			depth--
		}
		if depth < 0 {
			return false
		}
	}
	return depth == 0
}

// startsWithSize reports whether the next row is a size and then a whole board. Since "2 2 2 2 2"
// may as well be a row of a 5×5 board, the smallest must stand alone or beside a larger one.
func (p *parser) startsWithSize() bool {
	fits := func(r *row) bool {
		return r.number > 0 && r.number <= maxSize && int64(len(r.cells)) == r.number*r.number+1 && !r.inGrid && !r.hasEmpty()
	}
	larger := func(i int) bool { return i >= 0 && fits(&p.rows[i]) && p.rows[i].number > 2 }
	r := p.peek()
	switch {
	case !fits(r):
		return false
	case r.number == 1:
		return len(p.rows) == 2
	case r.number == 2:
		return p.isAlone() || p.counted || larger(p.at-1) || larger(p.at+1)
	}
	return len(r.cells) > maxSize || r.cells[0] == noTile || rowsLike(p.rows, p.at, len(r.cells)) < len(r.cells)
}

func (p *parser) oneLineBoard() *failure {
	r := p.peek()
	size := int(math.Sqrt(float64(len(r.cells))))
	if !p.isAlone() || size < 2 || size > maxSize || size*size != len(r.cells) || r.inGrid || r.hasEmpty() {
		return wrongReading
	}
	return p.take(size, r.line, r.cells)
}

// isAlone reports whether only words stand next to the next row.
func (p *parser) isAlone() bool {
	return (p.at == 0 || p.peek().gap == hardGap) && (p.at+2 == len(p.rows) || p.rows[p.at+1].gap == hardGap)
}

// take makes a board of cells from the next row.
func (p *parser) take(size int, line int32, cells []byte) *failure {
	if slices.Contains(cells, noTile) {
		return p.notATile(p.peek())
	}
	p.at++
	p.innerGap = 0
	p.addBoard(size, line, cells, !p.oneLine)
	return nil
}
