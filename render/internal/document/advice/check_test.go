package advice_test

import (
	"io"
	"strings"
	"testing"

	"github.com/tiletree/tiletree/render/internal/document/advice"
	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// forms holds a page in each format.
type forms struct{ text, markdown, html string }

// pages returns the English forms of a check's page. It writes the Korean too: a missing message or value is an error.
func pages(t *testing.T, c facts.Check) (english forms) {
	t.Helper()
	for _, lang := range []string{"ko", "en"} {
		p := advice.Writer{Printer: msg.For(lang)}.Check(c)
		written := func(write func(io.Writer) error) string {
			var out strings.Builder
			if err := write(&out); err != nil {
				t.Fatal(err)
			}
			return out.String()
		}
		english = forms{
			written(func(w io.Writer) error { return p.Terminal(w, 1000, false) }),
			written(func(w io.Writer) error { return p.Markdown(w, page.Images{}) }),
			written(p.HTML),
		}
	}
	return english
}

var start = board.FromRanks(3, []byte{2, 2, 3, 0, 0, 0, 0, 0, 0})

func observed(t *testing.T, seen facts.Observation) forms {
	t.Helper()
	right, err := explain.Best(t.Context(), start, 5)
	if err != nil {
		t.Fatal(err)
	}
	return pages(t, facts.Check{Depth: 5, Failure: facts.Failure{
		Outcome: facts.WrongAnswer, Board: start, First: start, Want: 8, Got: "4", Line: right.Line, Right: right, Observed: &seen, Answers: 90,
	}})
}

func TestTellsWhatWasObserved(t *testing.T) {
	want, got := start.Play(board.Line{board.Left}), start.Play(board.Line{board.Left, board.Left})
	odd := [][]int64{{3, 4, 0}, {0, 0, 0}, {0, 0, 0}}
	score := func(a facts.AnswerOrigin) facts.Observation {
		return facts.Observation{Kind: facts.ObservedScore, Got: got.Rows(), Depth: 2, Answer: &a}
	}
	for words, seen := range map[string]facts.Observation{
		"wrote the wrong cells of row 1":  {Kind: facts.ObservedMove, Got: got.Rows(), Nearest: &facts.WrongMove{Before: start, Dir: board.Left, Want: want, Got: got}},
		"3 4 0":                           {Kind: facts.ObservedMove, Got: odd, InMove: true, Nearest: &facts.WrongMove{Before: start, Dir: board.Left, Want: want}},
		"left behind":                     {Kind: facts.ObservedRestore, Got: got.Rows(), LeftBehind: want, OtherInput: start},
		"starts from the input":           {Kind: facts.ObservedRestart},
		"plays 1 move, not 5":             {Kind: facts.ObservedDepth, Depth: 1},
		"the lines that use <b> there":    {Kind: facts.ObservedDepth, Depth: 1, Counter: "<b>"},
		"never plays move 2":              {Kind: facts.ObservedSkipped, Depth: 1},
		"to 4, when the largest tile on":  score(facts.AnswerOrigin{Variable: "<b>", Value: 4, Line: 37, Board: want}),
		"at line 37, before the search":   score(facts.AnswerOrigin{Variable: "<b>", Value: 4, Line: 37, BeforeSearch: true}),
		"line 37 returns 4":               score(facts.AnswerOrigin{Value: 4, Line: 37}),
		"crashes here":                    {Kind: facts.ObservedCrash, Crash: "<b>"},
		"in the 3,000 steps":              {Kind: facts.ObservedLoop, Steps: 3000},
		"The recursion does not stop":     {Kind: facts.ObservedRecursion, Depth: 500},
		"in the first 1,200 steps":        {Kind: facts.ObservedUnknown, Cause: "no-board", Steps: 1200},
		"give check its source file, as ": {Kind: facts.ObservedUnknown, Cause: "debug-info"},
	} {
		seen.File, seen.Line, seen.Function, seen.Variable, seen.Before = "<b>.py", 37, "<b>", "<b>", start
		seen.Source = []facts.SourceLine{{File: "<b>.py", Number: 36, Text: "```"}, {File: "<b>.py", Number: 37, Text: "a <b> c", Marked: true}}
		got := observed(t, seen)
		listed := strings.Contains(got.text, "> 37  a <b> c")
		if !strings.Contains(got.text, words) || strings.Contains(got.html, "<b>") || !listed {
			t.Errorf("want %q in:\n%s", words, got.text)
		}
	}
}

func TestAWebPageLightsTheMarkedLinesUnderTheirFiles(t *testing.T) {
	html := observed(t, facts.Observation{Kind: facts.ObservedLoop, File: "a.py", Line: 9, Source: []facts.SourceLine{
		{File: "a.py", Number: 9, Text: "\twhile k  < n:"}, {File: "a.py", Number: 12, Text: "\t\tk = k", Marked: true}, {File: "b.py", Number: 1, Text: "n = 2"},
	}}).html
	for _, want := range []string{
		`<span><i>9</i><code style="--indent:0">while k  &lt; n:</code></span>`,
		`<mark class="apart"><i>12</i><code style="--indent:4">k = k</code></mark>`,
		"<strong>b.py</strong>",
	} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestSpeaksOfNoMoveIfTheBoardIsNotRead(t *testing.T) {
	text := observed(t, facts.Observation{Kind: facts.ObservedInput, Opens: "sample.txt"}).text
	if !strings.Contains(text, "printed 4 for every one of 90 boards") || !strings.Contains(text, "opens sample.txt") ||
		strings.Contains(text, "move") || strings.Contains(text, "line") {
		t.Errorf("got:\n%s", text)
	}
}

func TestBlamesNoLoopOrIndexWithoutCause(t *testing.T) {
	for want, f := range map[string]facts.Failure{
		"too slow":          {Outcome: facts.Timeout, Slow: true},
		"A file is missing": {Outcome: facts.Crash, MissingFile: true},
		"SyntaxError":       {Outcome: facts.Crash, Stderr: "SyntaxError"}, // on every board
	} {
		f.Board = start
		text := pages(t, facts.Check{InputFile: true, Failure: f}).text
		if !strings.Contains(text, "input.txt") || !strings.Contains(text, want) || strings.Contains(text, "a loop") || strings.Contains(text, "an index") {
			t.Errorf("got:\n%s", text)
		}
	}
}

func TestSaysWhatItDoesNotKnow(t *testing.T) {
	unknown := func(f facts.Failure) facts.Check {
		f.Outcome, f.Board = facts.WrongAnswer, board.FromRanks(1, []byte{2})
		return facts.Check{Failure: f}
	}
	for want, c := range map[string]facts.Check{
		"Right on all 1,200 boards": {OK: true, Tried: 1200, Chosen: 60},
		"no proof":                  {OK: true, Tried: 60, Chosen: 60},
		"an index":                  {Failure: facts.Failure{Outcome: facts.Crash, Board: start, Stderr: "IndexError", Answers: 1}},
		"None of the known":         unknown(facts.Failure{TooLarge: 1}),
		"same number":               unknown(facts.Failure{Constant: true}),
		"missed or spoilt":          unknown(facts.Failure{TooSmall: 1, Want: 4, Number: 2, Line: board.Line{board.Up}}),
		"before any move":           unknown(facts.Failure{TooSmall: 1, Want: 4, Number: 2}),
		"comes close":               unknown(facts.Failure{TooLarge: 1, TooSmall: 1, Closest: &facts.Suspect{Name: "wrong-end"}}),
	} {
		if text := pages(t, c).text; !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestAProgramsOutputStaysText(t *testing.T) {
	const output = "```\n# <b>bold</b>\x1b[2J"
	for _, outcome := range []facts.Outcome{facts.Crash, facts.Timeout, facts.NoOutput, facts.StrayOutput, facts.Flood} {
		got := pages(t, facts.Check{Failure: facts.Failure{Outcome: outcome, Board: start, Got: output, Stderr: output, Status: "<b>"}})
		const want = `# <b>bold</b>\x1b[2J`
		if strings.Count(got.text+got.markdown, want) != 4 || strings.Count(got.html, `# &lt;b&gt;bold&lt;/b&gt;\x1b[2J`) != 2 || strings.Contains(got.html, "<b>") {
			t.Errorf("%s:\n%s", outcome, got.markdown)
		}
	}
}
