package grammar

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
)

// board reads the next board. Rows of empty cells have been skipped since the row at start, and may be its first.
func (p *parser) board(start int) *failure {
	first := p.peek()
	var f *failure
	switch {
	case first.hasWords:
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
		return p.mismatch(first.line, Error{Kind: "stray-row", Found: len(first.cells)})
	}
	if w := p.rows[start].prose; f == nil && w != nil && w.size > 0 {
		b := &p.boards[len(p.boards)-1]
		b.HasSize = true
		if b.Size != w.size {
			return p.fail(int32(b.Line), Error{Kind: "board-unlike-size", Found: b.Size, Expected: w.size, OtherLine: w.sizeLine})
		}
	}
	return f
}

func (p *parser) sizedBoard() *failure {
	head := p.peek()
	if head.number < 1 || head.number > maxSize {
		return p.fail(head.line, Error{Kind: "not-a-size", Text: cmp.Or(head.badCell, strconv.FormatInt(head.number, 10)), Expected: maxSize})
	}
	size := int(head.number)
	p.at++
	if r := p.peek(); size > 1 && len(r.cells) == size*size && !r.inGrid && len(p.rows[p.at+1].cells) != len(r.cells) {
		return p.take(size, head.line, r.cells)
	}
	return p.rowsOf(size, head)
}

func (p *parser) unsizedBoard(start int) *failure {
	size := len(p.peek().cells)
	isZeros := func(i int) bool { return i >= start && len(p.rows[i].cells) == size && p.rows[i].isBlank() }
	for !p.padded && isZeros(p.at-1) && p.peek().gap < hardGap {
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
		return p.fail(p.rows[top].line, Error{Kind: "unclear-rows"})
	}
	return nil
}

// checkFirstRow refuses a row that cannot start a board without a size.
func (p *parser) checkFirstRow(afterBlankRow bool) *failure {
	first := p.peek()
	size := len(first.cells)
	switch {
	case len(p.boards) > 0 && first.gap <= p.innerGap && !afterBlankRow:
		last := p.boards[len(p.boards)-1]
		return p.fail(first.line, Error{Kind: "extra-row", Expected: last.Size, OtherLine: last.Line})
	case p.isAlone() && size > 1 && first.cells[0] == noTile && first.number > 0 && first.number <= maxSize:
		return p.fail(first.line, Error{Kind: "cells-unlike-size", Text: strconv.Itoa(int(first.number)), Found: size - 1, Expected: int(first.number * first.number)})
	case first.bulleted && !first.inGrid: // "- 2 2" and "- 4 4" may as well be a 3×3 board with a row missing
		return wrongReading
	case size > maxSize:
		return p.fail(first.line, Error{Kind: "wide-row", Found: size, Expected: maxSize})
	case p.isPaddedSize(first):
		return p.mismatch(first.line, Error{Kind: "size-without-rows", Expected: size})
	}
	return nil
}

// isPaddedSize tells "4,,," from a row by the next row, which writes its zeros.
func (p *parser) isPaddedSize(r *row) bool {
	return len(r.cells) > 1 && r.states(len(r.cells)) && slices.Contains(p.rows[p.at+1].cells, 0)
}

// rowsOf reads the rows of a board. head is its size line, if it has one.
func (p *parser) rowsOf(size int, head *row) *failure {
	line, wrongLength := p.peek().line, "row-unlike-first"
	if head != nil {
		line, wrongLength = head.line, "row-unlike-size"
	}
	top, ranks := p.peek(), make([]byte, 0, size*size)
	p.innerGap = 0
	if size == 1 {
		p.innerGap = hardGap - 1 // two lone numbers are easily a count and a size
	}
	for done := 0; done < size; done++ {
		for !p.atEnd() && p.peek().isBlank() && p.cellsOf(p.peek(), size, head) == nil {
			p.at++
		}
		r := p.peek()
		cells, w := p.cellsOf(r, size, head), r.prose
		switch {
		case w != nil && w.count == size && size > 1 && (done > 0 || head != nil):
			return p.fail(int32(w.line), Error{Kind: "not-a-row", Text: w.text, Place: done + 1, OtherLine: int(line)})
		case p.atEnd(), r.gap == hardGap && done > 0 && (head == nil || cells == nil):
			return p.tooFewRows(line, done, size, top.prose)
		case r.hasWords:
			return p.notATile(r)
		case r.bulleted != top.bulleted:
			return wrongReading
		case cells == nil:
			return p.fail(r.line, Error{Kind: wrongLength, Found: len(r.cells), Expected: size, OtherLine: int(line)})
		case bytes.IndexByte(cells, noTile) >= 0:
			return p.notATile(r)
		case done > 0:
			p.innerGap = max(p.innerGap, min(r.gap, hardGap-1))
		}
		ranks = append(ranks, cells...)
		p.at++
	}
	p.addBoard(size, line, ranks, head != nil)
	return nil
}

// tooFewRows points at the words above the rows if they may be a damaged first row.
func (p *parser) tooFewRows(line int32, found, size int, above *prose) *failure {
	e := Error{Kind: "missing-rows", Found: found, Expected: size}
	if above != nil && found == size-1 && above.count >= size {
		e.Kind, e.OtherLine, e.Text = "words-for-first-row", above.line, above.text
	}
	return p.fail(line, e)
}

// cellsOf returns a row's cells if it has the size, or nil.
func (p *parser) cellsOf(r *row, size int, head *row) []byte {
	if len(r.cells) == size {
		return r.cells
	}
	if p.padded && head != nil && len(r.cells) == len(head.cells) && r.width() <= size && size < len(r.cells) {
		return r.cells[:size]
	}
	return nil
}

func (p *parser) addBoard(size int, line int32, ranks []byte, hasSize bool) {
	if bytes.IndexByte(ranks, empty) >= 0 {
		ranks = bytes.ReplaceAll(ranks, []byte{empty}, []byte{0})
	}
	p.boards = append(p.boards, Board{Size: size, Ranks: ranks, Line: int(line), LastLine: int(p.rows[p.at-1].line), HasSize: hasSize})
}

func (p *parser) notATile(r *row) *failure {
	return p.fail(r.line, Error{Kind: "not-a-tile", Text: r.badCell})
}

// skipFewest returns the cases of the reading that skips the fewest rows, or nil if none finds a board.
func skipFewest(parsers []parser) []Board {
	var best parser
	for _, p := range parsers {
		p.keepGoing = true
		if p.file() != nil || !slices.ContainsFunc(p.boards, func(b Board) bool { return b.Err == nil }) {
			continue
		}
		if best.boards == nil || p.skippedRows < best.skippedRows || p.skippedRows == best.skippedRows && p.firstFailure > best.firstFailure {
			best = p
		}
	}
	return best.boards
}

// skipCase records the bad case that starts at rows[first] in the place of its board, and goes on to the next case.
func (p *parser) skipCase(first int, f *failure) {
	top := &p.rows[first]
	line := top.line
	if n := len(p.boards) - 1; n >= 0 && p.boards[n].LastLine >= int(p.rows[max(first-1, 0)].line) &&
		(p.boards[n].Line >= int(line) || len(top.cells) > 1 && !top.hasWords && top.gap <= p.innerGap) {
		line, p.boards = int32(p.boards[n].Line), p.boards[:n] // a board with the wrong size or a row too many
	}
	p.at = first + 1
	if p.isNumber(top) && !p.atEnd() && (top.number == 1 || !p.sizeFitsNextRow()) {
		top = p.peek() // a size keeps its first row, whatever stands between them
		p.at++
	}
	p.innerGap = 0
	if r := p.peek(); len(r.cells) > 1 && len(r.cells) == len(top.cells) && !p.oneLine {
		p.innerGap = min(r.gap, hardGap-1)
	}
	for !p.atEnd() && !p.startsCase() {
		p.at++
	}
	if p.skippedRows == 0 {
		p.firstFailure = f.progress
	}
	p.skippedRows += p.at - first
	p.boards = append(p.boards, Board{Line: int(line), LastLine: int(p.rows[p.at-1].line), Err: &f.Error})
}

func (p *parser) startsCase() bool {
	r := p.peek()
	return p.sizeFitsNextRow() || p.startsWithSize() || r.gap > p.innerGap && (p.isNumber(r) || p.unsized || p.oneLine)
}

// sizeFitsNextRow reports whether the parser stands at a lone number, and the row after it has that many cells.
func (p *parser) sizeFitsNextRow() bool {
	return p.isNumber(p.peek()) && p.peek().number > 0 && p.cellsOf(&p.rows[p.at+1], int(p.peek().number), p.peek()) != nil
}
