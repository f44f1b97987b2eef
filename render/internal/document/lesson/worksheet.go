package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace"
)

// A worksheet asks about one board.
type worksheet struct {
	explanation
	tree   *trace.Tree // needed only for a search with a mistake
	prefix string      // keeps the names of its figures apart from other sheets'
}

// An exercise is one numbered task.
type exercise struct {
	Number            int
	Heading, Question string
	Given             []page.Figure // stands beside the question
	Blanks            []page.Figure // to draw in
	Parts             []part
	Answer            string        // complete without pictures, but for those in KeyBoards
	KeyBoards         []page.Figure // small, for a separate key
	Worked            []page.Figure // for answers that follow the sheet

	name      string
	aboutCuts bool // the first of these says what a cut is
}

// A part is a question with room for its answer.
type part struct {
	Text  string
	Lines int // whole lines to write on, beyond the rest of its own
}

// A question makes one kind of exercise, or nil where the board has none of that kind.
type question struct {
	name string
	ask  func(worksheet) *exercise
}

// questions are in the order of a sheet.
var questions = []question{
	{"lane", worksheet.lane}, {"first-moves", worksheet.firstMoves}, {"greedy", worksheet.greedy}, {"best", worksheet.best},
	{"sources", worksheet.sourceTiles}, {"last-move", worksheet.lastMove}, {"own-line", worksheet.ownLine}, {"ceiling", worksheet.ceiling},
	{"mistake", worksheet.mistake}, {"size", worksheet.size}, {"order", worksheet.order}, {"tree", worksheet.drawTree},
	{"noop", worksheet.noop}, {"axis", worksheet.axis}, {"seen", worksheet.seen}, {"bound", worksheet.bound}, {"pairs", worksheet.pairs},
}

func checkQuestions(chosen []string) error {
	known := mapped(questions, func(q question) string { return q.name })
	for _, name := range chosen {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown question %q: choose from %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

// exercises gives the chosen exercises that the board allows, or without a choice all of them.
func (w worksheet) exercises(chosen []string) []exercise {
	var all []exercise
	for _, q := range questions {
		if len(chosen) > 0 && !slices.Contains(chosen, q.name) {
			continue
		}
		if e := q.ask(w); e != nil {
			e.name = q.name
			all = append(all, *e)
		}
	}
	return all
}

// ask starts an exercise from the messages under its name. Each part is a message there too.
func (w worksheet) ask(name string, parts []string, values ...any) *exercise {
	say := func(key string) string { return w.Text("worksheet."+name+"."+key, values...) }
	e := &exercise{Heading: say("heading"), Question: say("question"), Answer: say("answer")}
	for _, key := range parts {
		e.Parts = append(e.Parts, part{Text: say(key)})
	}
	return e
}

// Label gives a part's letter, unless it is the only one.
func (e exercise) Label(i int) string {
	if len(e.Parts) == 1 {
		return ""
	}
	return fmt.Sprintf("(%c) ", 'a'+i)
}
