package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/examples"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// A studiedExample is what the search says about a named example.
type studiedExample struct {
	facts.Explanation
	stats  search.Stats
	tree   *trace.Tree
	deeper int64 // the answer with one more move
}

func studyExample(t *testing.T, e facts.Example) (s studiedExample) {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	var err error
	s.Explanation, err = explain.Best(t.Context(), e.Board, e.Settings.Depth)
	check(err)
	s.deeper, err = solver.Answer(t.Context(), e.Board, e.Settings.Depth+1)
	check(err)
	s.tree = new(trace.Tree)
	check(solver.Search(t.Context(), e.Board, e.Settings, s.tree))
	s.stats, err = s.tree.Count(t.Context())
	check(err)
	return s
}

func (s studiedExample) noFirstMoveMerges() bool {
	dirs := board.Dirs()
	return !slices.ContainsFunc(dirs[:], func(d board.Dir) bool {
		_, merges := s.Board.Move(d)
		return merges > 0
	})
}

func (s studiedExample) everyWinRepeatsAMove() bool {
	repeats := regexp.MustCompile("UU|DD|LL|RR")
	for n := range s.tree.All() {
		if n.Max == s.Answer && !repeats.MatchString(s.tree.Line(n.ID).String()) {
			return false
		}
	}
	return true
}

// lesson returns the numbers and lines that an example's lesson must quote, and whether what it says in words is true.
func (s studiedExample) lesson(name string) (quoted []any, holds bool) {
	cuts := func(r trace.Rule) bool { return s.stats.Reasons[r.String()].Cuts > 0 }
	switch name {
	case "sample":
		return []any{s.Answer}, len(s.Line) == 1
	case "order":
		return []any{s.Answer, s.Line}, true
	case "setup":
		return []any{s.Answer, s.Line}, s.noFirstMoveMerges()
	case "five-moves":
		return []any{s.Answer, s.BestByDepth[4]}, len(s.Line) == 5
	case "greedy":
		return []any{s.Greedy.Reached, s.Answer, s.Line}, true
	case "prunes":
		return []any{trace.FullSize(s.Depth), s.stats.Visited}, cuts(trace.Noop) && cuts(trace.Seen) && cuts(trace.Bound)
	case "repeat":
		return []any{s.Answer, s.Line}, s.everyWinRepeatsAMove()
	case "out-of-reach":
		return []any{s.Sum, s.Answer, s.deeper}, s.Depth+1 == 6
	case "large":
		return []any{s.Line, len(s.Sources), s.Answer, s.WinningLines, s.TotalLines}, s.Board.Size() == 20
	}
	return nil, false
}

func TestEveryLessonIsTrue(t *testing.T) {
	figures := regexp.MustCompile(`\d+|[UDLR]{2,}`)
	for _, e := range examples.All() {
		quoted, holds := studyExample(t, e).lesson(e.Name)
		if !holds {
			t.Errorf("%s does not teach what its lesson says", e.Name)
		}
		want := slices.Sorted(strings.FieldsSeq(fmt.Sprintln(quoted...)))
		for _, lang := range []render.Language{render.English, render.Korean} {
			lesson := render.Lesson(e, render.Options{Lang: lang})
			if got := slices.Sorted(slices.Values(figures.FindAllString(strings.ReplaceAll(lesson, ",", ""), -1))); !slices.Equal(got, want) {
				t.Errorf("%s: %q quotes %v, but the search gives %v", e.Name, lesson, got, want)
			}
		}
	}
}

func TestExampleFilesReadBack(t *testing.T) {
	for _, e := range examples.All() {
		for _, lang := range []render.Language{render.English, render.Korean} {
			var file strings.Builder
			if err := render.ExampleFile(&file, e, render.Options{Lang: lang}); err != nil {
				t.Fatal(err)
			}
			if b, err := board.Parse(file.String()); err != nil || b != e.Board {
				t.Errorf("got %v and error %v from\n%s", b, err, &file)
			}
		}
	}
}
