package render_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// inEveryForm writes a document in each language and format. A message with a missing value would panic.
func inEveryForm(t *testing.T, write func(io.Writer, render.DocumentOptions) error, each func(o render.DocumentOptions, text string)) {
	t.Helper()
	for _, lang := range []render.Language{render.English, render.Korean} {
		for _, format := range []render.Format{render.Text, render.Markdown, render.HTML} {
			var out strings.Builder
			o := render.DocumentOptions{Options: render.Options{Lang: lang}, Format: format}
			if err := write(&out, o); err != nil {
				t.Fatal(err)
			}
			each(o, out.String())
		}
	}
}

func TestEveryMistakeIsExplainedAndSuspected(t *testing.T) {
	for _, m := range mistake.All() {
		entry, errEntry := m.Describe(t.Context())
		right, errRight := explain.Best(t.Context(), entry.Board, 5)
		if errEntry != nil || errRight != nil {
			t.Fatal(errEntry, errRight)
		}
		suspect := facts.Suspect{Name: m.Name(), Dirs: board.Line{board.Up}, Orders: []string{"rotate"}, Explains: 1, Wrong: 2}
		failure := facts.Failure{
			Outcome: facts.WrongAnswer, Board: entry.Board, Want: entry.Want, Got: "1", Line: entry.Line, Right: right,
			Suspicion: facts.Suspecting([]facts.Suspect{suspect, suspect}), Replay: entry.Replay,
		}
		hasBoard := func(o render.DocumentOptions, text string) {
			if !strings.Contains(text, entry.Board.JudgeFormat()) || !strings.Contains(text, m.Name()) {
				t.Errorf("%s as %s in %s lacks its name or its board:\n%s", m.Name(), o.Format, o.Lang, text)
			}
		}
		inEveryForm(t, func(w io.Writer, o render.DocumentOptions) error { return render.Mistake(w, entry, o) }, hasBoard)
		inEveryForm(t, func(w io.Writer, o render.DocumentOptions) error {
			return render.Check(w, facts.Check{Depth: 5, Failure: failure}, o)
		}, hasBoard)
	}
}

func compared(t *testing.T, start board.Board, search func(*trace.Tree) error) *trace.Diff {
	t.Helper()
	var a, b trace.Tree
	errA, errB := solver.Search(t.Context(), start, trace.Settings{Depth: 5}, &a), search(&b)
	d, err := trace.Compare(t.Context(), &a, &b)
	if errA != nil || errB != nil || err != nil {
		t.Fatal(errA, errB, err)
	}
	return d
}

func TestDiffShowsEveryMistake(t *testing.T) {
	golden := map[string]bool{"left-in-place": true, "seen-ignores-depth": true}
	names := [2]string{"right.jsonl", "mine.jsonl"}
	for _, m := range mistake.All() {
		entry, _ := m.Describe(t.Context())
		d := compared(t, entry.Board, func(tree *trace.Tree) error {
			return m.Search(t.Context(), entry.Board, trace.Settings{Depth: 5}, tree)
		})
		inEveryForm(t, func(w io.Writer, o render.DocumentOptions) error { return render.Diff(w, d, names, o) }, func(_ render.DocumentOptions, text string) {
			if !strings.Contains(text, m.Name()) {
				t.Errorf("%s is not labelled:\n%s", m.Name(), text)
			}
		})
		var dot bytes.Buffer
		for _, o := range []render.FigureOptions{{MaxNodes: 300, Options: render.Options{Lang: render.Korean}}, {}} {
			figure, err := render.DrawDiff(d, names, o)
			if dot.Reset(); err != nil || figure.Write(t.Context(), &dot, render.DOT) != nil || !strings.Contains(dot.String(), m.Name()) {
				t.Fatalf("%s: %v\n%s", m.Name(), err, &dot)
			}
		}
		if golden[m.Name()] {
			matchDiffGolden(t, filepath.Join("testdata", "diff", m.Name()+".dot"), dot.Bytes())
		}
	}
}

func matchDiffGolden(t *testing.T, path string, got []byte) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), string(got)); err != nil || diff != "" {
		t.Errorf("%s: %v (run go test -update, and look at the result)\n%s", path, err, diff)
	}
}
