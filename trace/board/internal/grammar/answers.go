package grammar

import (
	"regexp"
	"strconv"
)

var numberedAnswer = regexp.MustCompile(`^\s*#(\d+) +\d+\s*$`)

// answers is what a scanner knows of the answers that a heading or a case number marks.
type answers struct {
	answerIsDue bool // after a heading such as "Output:"
	listing     bool // nothing but lone tiles has followed that heading
	listed      int  // how many of them, after the first, are still held as rows
	lastCase    int  // the number of the last answer such as "#1 16"
}

// takeAnswer reports whether a row is the first answer under a heading. The lone tiles
// after that one stay rows until [scanner.endAnswers], since the last may be a board's size.
func (a *answers) takeAnswer(r *row) bool {
	loneTile := len(r.cells) == 1 && r.cells[0] != noTile && !r.inGrid
	first, mayBeSizeOne := a.answerIsDue && loneTile, r.number == 1
	switch {
	case first:
		a.listing, a.listed = !mayBeSizeOne, 0
	case a.listing && loneTile && !mayBeSizeOne:
		a.listed++
	default:
		a.listing, a.listed = false, 0
	}
	a.answerIsDue = false
	return first
}

// endAnswers drops a list of answers that has reached words or the end of the text.
func (s *scanner) endAnswers() {
	s.rows = s.rows[:len(s.rows)-s.listed]
	s.listing, s.listed = false, 0
}

// isNumberedAnswer recognises "#1 16", "#2 8" and so on. Out of sequence, such a line is a row in a comment.
func (s *scanner) isNumberedAnswer(line string) bool {
	match := numberedAnswer.FindStringSubmatch(line)
	if match == nil || len(s.rows) == 0 || match[1] != strconv.Itoa(s.lastCase+1) {
		return false
	}
	s.lastCase++
	return true
}
