package lesson

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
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
	Marking           string        // what else a teacher needs to mark it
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
			return phrase.Errorf("unknown question %q: choose from %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

// exercises returns the chosen exercises that the board allows, or without a choice all of them.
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

// Label returns a part's letter, unless it is the only one.
func (e exercise) Label(i int) string {
	if len(e.Parts) == 1 {
		return ""
	}
	return fmt.Sprintf("(%c) ", 'a'+i)
}

// A practice makes up the boards and numbers for an exercise on searching. Taking them from the
// student's own search would print the answers to other exercises.
type practice struct {
	*rand.Rand
	tiles  []int64       // without the sheet's answer
	solved []board.Board // those that the student has to work out
}

// practice depends only on the board and the exercise's name, so a sheet and its key agree whenever they are made.
func (w worksheet) practice(name string) practice {
	p := practice{Rand: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(name + w.Board.Ranks()))))}
	p.tiles = slices.DeleteFunc([]int64{2, 4, 8, 16, 32, 64}, func(tile int64) bool { return tile == w.Answer })
	for _, line := range []board.Line{{board.Up}, {board.Down}, {board.Left}, {board.Right}, w.Greedy.Line, w.Shortest.Line, w.Line} {
		for moves := range len(line) + 1 {
			p.solved = append(p.solved, w.Board.Play(line[:moves]))
		}
	}
	return p
}

func (p practice) tile(kinds int) int64 { return p.tiles[p.IntN(kinds)] }

func (p practice) dir() board.Dir { return board.Dirs()[p.IntN(4)] }

// board returns a board that is at least half full, and passes a test that many do.
func (p practice) board(size int, suits func(board.Board) bool) board.Board {
	for {
		ranks := make([]byte, size*size)
		for i := range ranks {
			if p.IntN(3) > 0 {
				ranks[i] = board.Rank(p.tile(size))
			}
		}
		b := board.FromRanks(size, ranks)
		if 2*tileCount(b) >= size*size && !slices.Contains(p.solved, b) && suits(b) {
			return b
		}
	}
}
