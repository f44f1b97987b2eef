package grammar

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const answerWords = `(?:\b(?:answer|ans|output|expected|result)\b|정답|답|출력|결과)`

var (
	bullet        = regexp.MustCompile(`^[ \t]*[•◦▪‣]+[ \t]*`)
	commentPrefix = regexp.MustCompile(`^\s*(?:(?://+|/\*+|\*+/|\*+|#+|>+|--+|%+|<!--) *)+`)
	commentEnd    = regexp.MustCompile(`(?:\*+/|-->|\\)\s*$`)
	blockComment  = regexp.MustCompile(`/\*.*?\*/`)
	commentStart  = regexp.MustCompile(`//|/\*|#`)
	answerStart   = regexp.MustCompile(`(?i)=+>|-+>|<-+|[→⇒⟶➡←]|` + answerWords)
	// A heading such as "Output:" or "예제 출력 1 복사" has its answer on the next line.
	answerHeading = regexp.MustCompile(`(?i)^[\W_]*(?:(?:예제|sample|example) *` + answerWords + ` *\d*|(?:` + answerWords + ` *)+)[\s:=*\]>)]*(?:복사|copy)?\s*$`)
	twoNumbers    = regexp.MustCompile(`\d[\s,;|]+\d`)
	statedSize    = regexp.MustCompile(`(?i)^\W*(?:(?:int|const|let|var|val|final|static) +)*(?:n|size)"? *[:=] *(\d{1,4}) *(?:[,;]|$)`)
	inputLabel    = regexp.MustCompile(`(?i)^\s*(?:input|입력)\s*:$`)
	rowLabel      = regexp.MustCompile(`(?i)^\s*(?:(?:row|r|행)? *\d+ *행?|\w+\[\d+\])\s*[:=]\s*$`)
)

// cutComment takes the marks off a line that is commented out or quoted, and gives the first of them.
func cutComment(line string) (body string, prefix byte) {
	if outside := blockComment.ReplaceAllString(line, " "); hasDigit(outside) {
		line = outside
	}
	marks := commentPrefix.FindString(line)
	if marks != "" {
		prefix = strings.TrimSpace(marks)[0]
	}
	return commentEnd.ReplaceAllString(line[len(marks):], ""), prefix
}

// cutRemark takes off the comment or the answer that ends a line.
func cutRemark(line string) string {
	if at := commentStart.FindStringIndex(line); at != nil {
		// After a word, as in "Case #1", the mark starts no comment.
		if before, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line[:at[0]])); !unicode.IsLetter(before) {
			line = line[:at[0]]
		}
	}
	if at := answerStart.FindStringIndex(line); at != nil && !mayHoldRow(line[at[0]:]) {
		line = line[:at[0]]
	}
	return line
}

// mayHoldRow reports whether a remark is more than an answer, which is one number. A row must not vanish with it.
func mayHoldRow(remark string) bool {
	return twoNumbers.MatchString(joinThousands(remark)) || nestedStart.MatchString(remark)
}

// cutLabel parts "input: 2 2/4 4" or "board = ..." after the label.
func cutLabel(line string) (label, rest string) {
	end := strings.LastIndexAny(line, ":=") + 1
	if twoNumbers.MatchString(line[:end]) {
		return "", line
	}
	return line[:end], line[end:]
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// isFence reports whether a line opens or closes a block of code in Markdown.
func isFence(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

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
