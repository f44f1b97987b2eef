package grammar

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// board reads the next board. Rows of empty cells have been skipped since the row at start, and may be its first.
func (p *parser) board(start int) *fault {
	first := p.peek()
	var f *fault
	switch {
	case first.damaged:
		return p.notATile(first)
	case p.oneLine:
		f = p.oneLineBoard()
	case p.isNumber(first):
		f = p.sizedBoard()
	case p.startsWithSize():
		f = p.take(int(first.number), first.line, first.cells[1:])
	case p.unsized:
		f = p.unsizedBoard(start)
	default:
		return p.mismatch(first.line, "found a row of %s that belongs to no board, expected a size", plural(len(first.cells), "cell"))
	}
	if w := p.rows[start].words; f == nil && w != nil && w.size > 0 {
		if b := p.boards[len(p.boards)-1]; b.Size != w.size {
			return p.fail(int32(b.Line), "found a board of size %d, expected %d as line %d says", b.Size, w.size, w.sizeLine)
		}
	}
	return f
}

func (p *parser) sizedBoard() *fault {
	head := p.peek()
	if head.number < 1 || head.number > maxSize {
		return p.fail(head.line, "found %s, expected a size from 1 to %d", quote(cmp.Or(head.stray, strconv.FormatInt(head.number, 10))), maxSize)
	}
	size := int(head.number)
	p.at++
	if r := p.peek(); size > 1 && len(r.cells) == size*size && !r.inGrid && len(p.rows[p.at+1].cells) != len(r.cells) {
		return p.take(size, head.line, r.cells)
	}
	return p.rowsOf(size, head)
}

func (p *parser) unsizedBoard(start int) *fault {
	size := len(p.peek().cells)
	isZeros := func(i int) bool { return i >= start && len(p.rows[i].cells) == size && p.rows[i].isBlank() }
	for !p.padded && isZeros(p.at-1) && p.peek().gap < wall {
		p.at--
	}
	top := p.at
	if f := p.checkFirstRow(top > start); f != nil {
		return f
	}
	if f := p.rowsOf(size, nil); f != nil {
		return f
	}
	if isZeros(top) && isZeros(p.at) && p.peek().gap == 0 || isZeros(top-1) && isZeros(p.at-1) {
		return p.fail(p.rows[top].line, "found lines of empty cells above and below, expected a size line or zeros to show which are rows")
	}
	return nil
}

// checkFirstRow refuses a row that cannot start a board without a size.
func (p *parser) checkFirstRow(afterBlankRow bool) *fault {
	first := p.peek()
	size := len(first.cells)
	switch {
	case len(p.boards) > 0 && first.gap <= p.spread && !afterBlankRow:
		last := p.boards[len(p.boards)-1]
		return p.fail(first.line, "found one row too many, expected %s for the board on line %d (a further board needs its size or a blank line before it)",
			plural(last.Size, "row"), last.Line)
	case p.isAlone() && size > 1 && first.cells[0] == noTile && first.number > 0 && first.number <= maxSize:
		return p.fail(first.line, "found the size %d and %s, expected %d", first.number, plural(size-1, "cell"), first.number*first.number)
	case first.bulleted && !first.inGrid: // "- 2 2" and "- 4 4" may as well be a 3×3 board with a row missing
		return unlikely
	case size > maxSize:
		return p.fail(first.line, "found %d cells in a row, expected at most %d", size, maxSize)
	case p.isPaddedSize(first):
		return p.mismatch(first.line, "found the size %d, expected %s after it", size, plural(size, "row"))
	}
	return nil
}

// isPaddedSize tells "4,,," from a row by the next row, which writes its zeros.
func (p *parser) isPaddedSize(r *row) bool {
	_, end := r.span()
	return end == 1 && len(r.cells) > 1 && r.number == int64(len(r.cells)) && slices.Contains(p.rows[p.at+1].cells, 0)
}

// rowsOf reads the rows of a board. head is its size line, if it has one.
func (p *parser) rowsOf(size int, head *row) *fault {
	line, source := p.peek().line, "like the first row, on line"
	if head != nil {
		line, source = head.line, "for the size on line"
	}
	top, ranks := p.peek(), make([]byte, 0, size*size)
	if p.spread = 0; size == 1 {
		p.spread = wall - 1 // two lone numbers are easily a count and a size
	}
	for done := 0; done < size; done++ {
		for !p.atEnd() && p.peek().isBlank() && p.cellsOf(p.peek(), size, head) == nil {
			p.at++
		}
		r := p.peek()
		cells := p.cellsOf(r, size, head)
		switch w := r.words; {
		case w != nil && w.count == size && size > 1 && (done > 0 || head != nil):
			return p.fail(int32(w.line), "found %s, expected row %d of the board on line %d", quote(w.text), done+1, line)
		case p.atEnd(), r.gap == wall && done > 0 && (head == nil || cells == nil):
			return p.tooFewRows(line, done, size, top.words)
		case r.damaged:
			return p.notATile(r)
		case r.bulleted != top.bulleted:
			return unlikely
		case cells == nil:
			return p.fail(r.line, "found %s, expected a row of %d %s %d", plural(len(r.cells), "cell"), size, source, line)
		case bytes.IndexByte(cells, noTile) >= 0:
			return p.notATile(r)
		case done > 0:
			p.spread = max(p.spread, min(r.gap, wall-1))
		}
		ranks = append(ranks, cells...)
		p.at++
	}
	p.addBoard(size, line, ranks)
	return nil
}

// tooFewRows points at the words above the rows if they may be a damaged first row.
func (p *parser) tooFewRows(line int32, found, size int, above *words) *fault {
	f := p.fail(line, "found %s of %s, expected %s", plural(found, "row"), plural(size, "cell"), plural(size, "row"))
	if above != nil && found == size-1 && above.count >= size {
		f.message += fmt.Sprintf(" (line %d is not one: %s)", above.line, quote(above.text))
	}
	return f
}

// cellsOf gives a row's cells if it has the size, or nil.
func (p *parser) cellsOf(r *row, size int, head *row) []byte {
	if len(r.cells) == size {
		return r.cells
	}
	if _, end := r.span(); p.padded && head != nil && len(r.cells) == len(head.cells) && end <= size && size < len(r.cells) {
		return r.cells[:size]
	}
	return nil
}

func (p *parser) addBoard(size int, line int32, ranks []byte) {
	if bytes.IndexByte(ranks, empty) >= 0 {
		ranks = bytes.ReplaceAll(ranks, []byte{empty}, []byte{0})
	}
	p.boards = append(p.boards, Board{Size: size, Ranks: ranks, Line: int(line)})
}

func (p *parser) notATile(r *row) *fault {
	return p.fail(r.line, "found %s, expected a tile: 0 or a power of two up to 2^30", quote(r.stray))
}
