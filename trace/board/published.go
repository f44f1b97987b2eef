package board

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// How surely a number in the text is meant as the right answer.
const (
	commented = iota + 1 // "// 16"
	shown                // "=> 16", "output: 16" or a bare 16, which may also be what a program printed
	named                // "answer: 16"
)

const answerNumber = `(\d{1,3}(?:,\d{3})+|\d+)`

var (
	// markedAnswer has five groups: a word that calls the answer wrong, a name, another mark,
	// the number, and a word that makes it a count, as in "=> 2 moves".
	markedAnswer = regexp.MustCompile(`(?i)((?:\b(?:wrong|incorrect|actual|my)|오답?|틀린|내)[ :]*)?` +
		`(?:(\b(?:answer|ans|expected(?: output| result)?|should be)|정?답|^\s*#\d+ )|(\b(?:output|result)|출력|결과|=+>|-+>|[→⇒⟶➡]))` +
		`(?:[-\s:=>"'*(\x60]|\bis\b|[은는값])*` + answerNumber + `( *(?:moves?|times?|steps?|번|회|차))?`)
	loneAnswer     = regexp.MustCompile(`^\s*([-/#*>%•]*)\s*` + answerNumber + `[\s,;*/]*$`)
	trailingAnswer = regexp.MustCompile(`(?://|#|[\]}]\s*[\]}],)\s*` + answerNumber + `[\s,;)\]}]*$`)
	sampleHeading  = regexp.MustCompile(`(?i)(?:예제|sample|example) *(?:출력|output) *\d+`)
)

type publishedAnswer struct {
	value           int64
	line, certainty int
}

// findPublished gives each entry the answer that the text puts after it. As many answers as
// there are entries without one go to those in order, as under a judge's "Output".
func findPublished(entries []Entry, text string) {
	lines := lineCursor{rest: text}
	top := max(entries[0].Line-2, 1)
	above := answersIn(lines.between(top, entries[0].Line), top, entries[0].Board)
	unanswered := 0
	for i := range entries {
		end := len(text) + 2
		if i+1 < len(entries) {
			end = entries[i+1].Line
		}
		answers := answersIn(lines.between(entries[i].LastLine, end), entries[i].LastLine, entries[i].Board)
		unanswered++
		switch {
		case len(answers) == unanswered:
			for k, a := range answers {
				entries[i+1-unanswered+k].publish(a)
			}
		case len(answers) == 1 || len(answers) > 1 && unanswered == 1:
			entries[i].publish(answers[0])
		}
		if len(answers) > 0 {
			unanswered = 0
		}
	}
	if len(above) == 1 && above[0].certainty == named && unanswered == 1 { // this list puts each answer above its board
		for i := len(entries) - 1; i > 0; i-- {
			entries[i].Published, entries[i].PublishedLine = entries[i-1].Published, entries[i-1].PublishedLine
		}
		entries[0].publish(above[0])
	}
}

func (e *Entry) publish(a publishedAnswer) { e.Published, e.PublishedLine = a.value, a.line }

// answersIn returns the surest answers in the lines from a board's last one on. It stops where they turn to other things.
func answersIn(text string, lastLine int, b Board) []publishedAnswer {
	const mostOtherLines = 4
	var answers []publishedAnswer
	number, otherLines, surest := lastLine, 0, 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		before := len(answers)
		if number > lastLine && line != "" || strings.Trim(line, "0123456789 ") != "" { // most boards end in a plain row
			for _, a := range answersOn(line, text, number == lastLine, b.Max()) {
				a.line, surest = number, max(surest, a.certainty)
				answers = append(answers, a)
			}
		}
		if len(answers) == before && strings.Trim(line, "/#*>`") != "" {
			otherLines++
		}
		if otherLines > mostOtherLines {
			break
		}
		number++
	}
	return slices.DeleteFunc(answers, func(a publishedAnswer) bool { return a.certainty < surest })
}

// answersOn returns the answers on one line. lastRow starts with the board's last line, which this line may be.
func answersOn(line, lastRow string, isLastRow bool, largestTile int64) (answers []publishedAnswer) {
	add := func(digits string, certainty int) {
		value, err := strconv.ParseInt(strings.ReplaceAll(digits, ",", ""), 10, 64)
		possible := isTile(value) && value >= largestTile
		// "ans = 0" is a program's line, not an answer.
		if err == nil && (possible || certainty > commented && value > 0) {
			answers = append(answers, publishedAnswer{value: value, certainty: certainty})
		}
	}
	for _, match := range markedAnswer.FindAllStringSubmatch(sampleHeading.ReplaceAllString(line, ""), -1) {
		switch {
		case match[1] != "" || match[5] != "":
		case match[2] != "":
			add(match[4], named)
		default:
			add(match[4], shown)
		}
	}
	if answers != nil {
		return answers
	}
	lone, trailing := loneAnswer.FindStringSubmatch(line), trailingAnswer.FindStringSubmatch(line)
	switch {
	case isLastRow && trailing != nil:
		add(trailing[1], commented)
	case isLastRow || lone == nil:
	case strings.HasPrefix(strings.TrimSpace(lastRow), lone[1]):
		add(lone[2], shown)
	case lone[1][0] != '#': // "## 2" is the next board's title
		add(lone[2], commented)
	}
	return answers
}
