package render

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/trace/board"
)

// mostListed bounds what a warning enumerates, since a list may hold a million boards.
const mostListed = 20

// MixedListWarning says which lines were taken as boards, if some of them state their size and some do not; else it returns "".
// In such a list a picture of a board after a move passes for one more case.
func MixedListWarning(entries []board.Entry, options Options) string {
	hasSize := map[bool][]int{}
	for i, e := range entries {
		if e.Err == nil {
			hasSize[e.HasSize] = append(hasSize[e.HasSize], i)
		}
	}
	if len(hasSize) < 2 {
		return ""
	}
	lines := func(i int) string {
		if e := entries[i]; e.LastLine > e.Line {
			return fmt.Sprintf("%d-%d", e.Line, e.LastLine)
		}
		return strconv.Itoa(entries[i].Line)
	}
	return options.printer().Text("list.mixed",
		"Sized", strings.Join(firstFew(hasSize[true], options, lines), ", "),
		"Unsized", strings.Join(firstFew(hasSize[false], options, lines), ", "))
}

// AnswerWarnings returns a sentence for each published answer that differs from the entry's own in answers, found with depth moves.
func AnswerWarnings(entries []board.Entry, answers []int64, depth int, options Options) []string {
	var differing []int
	for i, e := range entries[:min(len(entries), len(answers))] {
		if differs(e, answers[i]) {
			differing = append(differing, i)
		}
	}
	return firstFew(differing, options, func(i int) string {
		e := entries[i]
		return options.printer().Text("list.differs", "PublishedLine", e.PublishedLine,
			"Published", e.Published, "Line", e.Line, "Answer", answers[i], "Depth", depth)
	})
}

func differs(e board.Entry, answer int64) bool {
	return e.Err == nil && e.PublishedLine > 0 && e.Published != answer
}

// firstFew words the first items, and then how many more there are.
func firstFew(items []int, options Options, word func(int) string) (texts []string) {
	for _, item := range items[:min(len(items), mostListed)] {
		texts = append(texts, word(item))
	}
	if len(items) > mostListed {
		texts = append(texts, options.printer().Text("list.more", "Count", len(items)-mostListed))
	}
	return texts
}

// AnswerList writes a plain table of each entry's line, size and answer, beside the published one.
func AnswerList(w io.Writer, entries []board.Entry, answers []int64, options Options) error {
	if len(entries) != len(answers) {
		return fmt.Errorf("got %d answers for %d boards", len(answers), len(entries))
	}
	p := options.printer()
	rows := [][]string{append(strings.Split(p.Text("list.columns"), ", "), "")}
	skipped, differing := p.Text("list.skipped"), p.Text("list.differing")
	for i, e := range entries {
		line, size, answer, published, note := "-", "-", "-", "-", ""
		if e.Line > 0 {
			line = strconv.Itoa(e.Line)
		}
		if n := e.Board.Size(); n > 0 {
			size = fmt.Sprintf("%d×%d", n, n)
		}
		if e.PublishedLine > 0 {
			published = strconv.FormatInt(e.Published, 10)
		}
		if e.Err == nil {
			answer = strconv.FormatInt(answers[i], 10)
		} else {
			note = skipped
		}
		if differs(e, answers[i]) {
			note = differing
		}
		rows = append(rows, []string{line, size, answer, published, note})
	}
	_, err := io.WriteString(w, plain.Strip(plain.Table(rows, []bool{true, true, true, true, false}, math.MaxInt).String()))
	return err
}
