package render_test

import (
	"io"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

func TestCheckTellsWhatWasObserved(t *testing.T) {
	start := board.FromRanks(3, []byte{2, 2, 3, 0, 0, 0, 0, 0, 0})
	right, err := explain.Best(t.Context(), start, 5)
	if err != nil {
		t.Fatal(err)
	}
	want, got := start.Play(board.Line{board.Left}), start.Play(board.Line{board.Left, board.Left})
	odd := [][]int64{{3, 4, 0}, {0, 0, 0}, {0, 0, 0}}
	for words, seen := range map[string]facts.Observation{
		"should give: `4 4 0`":  {Kind: facts.ObservedMove, Got: got.Rows(), Nearest: &facts.WrongMove{Before: start, Dir: board.Left, Want: want, Got: got}},
		"3 4 0":                 {Kind: facts.ObservedMove, Got: odd, InMove: true, Nearest: &facts.WrongMove{Before: start, Dir: board.Left, Want: want}},
		"left behind":           {Kind: facts.ObservedRestore, Got: got.Rows(), LeftBehind: want, OtherInput: start},
		"plays 1 move, not 5":   {Kind: facts.ObservedDepth, Depth: 1},
		"never plays move 2":    {Kind: facts.ObservedSkipped, Depth: 1},
		"but it prints 4":       {Kind: facts.ObservedScore, Got: got.Rows(), Depth: 2},
		"crashes here":          {Kind: facts.ObservedCrash, Crash: "<b>"},
		"compile it with `g++ ": {Kind: facts.ObservedUnknown, Cause: "debug-info"},
	} {
		seen.File, seen.Line, seen.Function, seen.Variable, seen.Before = "<b>.py", 37, "<b>", "<b>", start
		seen.Source = []facts.SourceLine{{Number: 36, Text: "```"}, {Number: 37, Text: "a <b> c"}}
		failure := facts.Failure{Outcome: facts.WrongAnswer, Board: start, Want: 8, Got: "4", Line: right.Line, Right: right, Observed: &seen}
		write := func(w io.Writer, o render.DocumentOptions) error {
			return render.Check(w, facts.Check{Depth: 5, Failure: failure}, o)
		}
		inEveryForm(t, write, func(o render.DocumentOptions, text string) {
			switch {
			case o.Lang == render.English && o.Format == render.Markdown && !strings.Contains(text, words),
				o.Format == render.HTML && strings.Contains(text, "<b>"),
				o.Format == render.Text && strings.Contains(text, "> 37  a <b> c") == (seen.Kind == facts.ObservedUnknown):
				t.Errorf("%s in %s as %s:\n%s", seen.Kind, o.Lang, o.Format, text)
			}
		})
	}
}

func TestCheckBlamesNoLoopOrIndexWithoutCause(t *testing.T) {
	for want, f := range map[string]facts.Failure{
		"too slow":          {Outcome: facts.Timeout, Slow: true},
		"A file is missing": {Outcome: facts.Crash, MissingFile: true},
	} {
		f.Board = board.FromRanks(1, []byte{2})
		write := func(w io.Writer, o render.DocumentOptions) error {
			return render.Check(w, facts.Check{InputFile: true, Failure: f}, o)
		}
		inEveryForm(t, write, func(o render.DocumentOptions, text string) {
			blames := strings.Contains(text, "a loop") || strings.Contains(text, "an index")
			if !strings.Contains(text, "input.txt") || o.Lang == render.English && (blames || !strings.Contains(text, want)) {
				t.Errorf("got:\n%s", text)
			}
		})
	}
}
