package solver_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/internal/naive"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

func traceText(t failer, start board.Board, settings trace.Settings, options trace.WriterOptions) string {
	t.Helper()
	var file bytes.Buffer
	if err := solver.Search(context.Background(), start, settings, trace.NewWriter(&file, options)); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func verifyText(text string, sink trace.Sink) (facts.Verdict, error) {
	r, err := trace.NewReader(strings.NewReader(text))
	if err != nil {
		return facts.Verdict{}, err
	}
	return solver.Verify(context.Background(), r, sink)
}

func TestTraceSurvivesWritingAndReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, settings := naive.Boards(5).Draw(t, "board"), naive.Settings(4).Draw(t, "settings")
		options := trace.WriterOptions{
			Compression: rapid.SampledFrom([]trace.Compression{trace.Plain, trace.Gzip, trace.Zstd}).Draw(t, "compression"),
			NoBoards:    rapid.Bool().Draw(t, "no boards"),
		}
		stored, want := traceText(t, start, settings, options), traceText(t, start, settings, trace.WriterOptions{})

		var verified, copied, indexed bytes.Buffer
		if verdict, err := verifyText(stored, trace.NewWriter(&verified, trace.WriterOptions{})); err != nil || !verdict.OK {
			t.Fatalf("verdict %v, error %v", verdict.Fault, err)
		}
		r, err := trace.NewReader(strings.NewReader(stored))
		if err == nil {
			err = r.CopyTo(context.Background(), trace.NewWriter(&copied, trace.WriterOptions{}))
		}
		if err != nil {
			t.Fatal(err)
		}
		tree, w := treeOf(t, start, settings), trace.NewWriter(&indexed, trace.WriterOptions{})
		_ = w.Begin(tree.Header())
		for id := range search.ID(tree.Len()) {
			_ = w.Add(tree.Node(id))
		}
		_ = w.End(tree.Summary())
		for road, got := range map[string]string{"verified": verified.String(), "copied": copied.String(), "indexed": indexed.String()} {
			if got != want {
				t.Fatalf("%s, the trace is\n%s\nwant\n%s", road, got, want)
			}
		}
	})
}

func TestVerifyNoticesAnyMisplacedNode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := traceText(t, naive.Boards(3).Draw(t, "board"), naive.Settings(3).Draw(t, "settings"), trace.WriterOptions{})
		lines := strings.Split(strings.TrimSpace(text), "\n")
		if len(lines) < 5 {
			t.Skip("a lone root")
		}
		i := rapid.IntRange(1, len(lines)-2).Draw(t, "line")
		switch rapid.SampledFrom([]string{"drop", "repeat", "swap"}).Draw(t, "damage") {
		case "drop":
			lines = slices.Delete(lines, i, i+1)
		case "repeat":
			lines = slices.Insert(lines, i, lines[i])
		default:
			i = max(i, 2)
			lines[i-1], lines[i] = lines[i], lines[i-1]
		}
		if verdict, err := verifyText(strings.Join(lines, "\n"), nil); err != nil || verdict.OK {
			t.Fatalf("verdict %+v, error %v; want a fault", verdict, err)
		}
	})
}

func TestVerifyNamesTheFault(t *testing.T) {
	settings := trace.Settings{Depth: 3, Prune: trace.RulesOf(trace.Noop, trace.Seen, trace.Bound)}
	right := traceText(t, boardOf(t, "0 0 0/4 0 0/8 4 0"), settings, trace.WriterOptions{})
	for _, c := range []struct{ old, new, want string }{
		{`[[4,4,0],[8,0,0],[0,0,0]]`, `[[4,4,0],[0,8,0],[0,0,0]]`, `line 3: node #1 (U): wrong board after U: row 2, column 1 holds 0, expected 8`},
		{`"changed":true`, `"changed":false`, `line 3: node #1 (U): "changed" is false, expected true`},
		{`"merges":1`, `"merges":2`, `line 6: node #4 (UL): "merges" is 2, expected 1`},
		{`"max":8`, `"max":9`, `line 2: node #0 (the root): "max" is 9, expected 8`},
		{`"best":16`, `"best":8`, `line 7: node #5 (ULU): "best" is 8, expected 16`},
		{`"depth":1`, `"depth":2`, `"depth" is 2, expected 1`},
		{`"saved":4`, `"saved":5`, `line 4: node #2 (UU): its cut claims to save 5 nodes, expected 4`},
		{`"same_as":0`, `"same_as":1`, `its cut names #1, which is not an equal board`},
		{`"bound":16`, `"bound":8`, `node #9 (UR): its cut gives the bound 8, expected 16`},
		{`"bound":16,"best":16`, `"bound":16,"best":32`, `its cut gives the best so far as 32, expected 16`},
		{`,"cut":{"rule":"noop","saved":4}`, ``, `node #2 (UU): it is not cut, but noop fires here`},
		{`"rule":"noop"`, `"rule":"seen"`, `it is cut by seen, but noop fires first`},
		{`"rule":"seen"`, `"rule":"noop"`, `it is cut by noop, which does not fire here`},
		{`"rule":"bound"`, `"rule":"pairs"`, `it is cut by pairs, which the header does not declare`},
		{`[[16,0,0],[0,0,0],[0,0,0]]`, `[[16,0,0],[0,0,0],[0,0,0]],"cut":{"rule":"bound"}`, `a node at full depth is never cut`},
		{`"order":"UDLR"`, `"order":"DULR"`, `node #1 (U): a move is missing or out of order: #0 must try DULR`},
		{`"id":3,"parent":1`, `"id":3,"parent":2`, `an extra node: its parent #2 was cut by noop`},
		{`"id":6,"parent":4`, `"id":6,"parent":5`, `an extra node: it lies beyond the depth of 3`},
		{`"id":6,"parent":4,"depth":3,"dir":"D"`, `"id":6,"parent":4,"depth":3,"dir":"U"`, `an extra node: #4 has tried U already`},
		{`"id":8,"parent":4`, `"id":8,"parent":1`, `node #4 (UL): a node is missing: no rule cuts this one, yet it never tries R`},
		{`"answer":16`, `"answer":8`, `line 19: the summary gives the answer 8, expected 16`},
		{`"nodes":17`, `"nodes":85`, `line 19: the summary counts 85 nodes, but the trace holds 17`},
	} {
		verdict, err := verifyText(strings.Replace(right, c.old, c.new, 1), nil)
		if err != nil || verdict.OK || !strings.Contains(verdict.Fault.Error(), c.want) {
			t.Errorf("with %s: fault %v, error %v; want %s", c.new, verdict.Fault, err, c.want)
		}
	}
}

func TestDamageOutranksAFault(t *testing.T) {
	text := traceText(t, boardOf(t, judgeSample), trace.Settings{Depth: 1}, trace.WriterOptions{})
	text, _, _ = strings.Cut(strings.Replace(text, `"max":8`, `"max":2`, 1), `{"type":"summary"`)
	if _, err := verifyText(text, nil); err == nil || !strings.Contains(err.Error(), "truncated") {
		t.Errorf("got %v, want an error about truncation", err)
	}
}

// learnerTrace prints the fewest fields that a trace may have, for a program that skips some children.
func learnerTrace(start board.Board, turned bool, skip func(before, after board.Board, merges int) bool) string {
	var text strings.Builder
	header := map[string]any{"type": "header", "format": "tiletree-trace", "version": 1, "depth": 3}
	if turned {
		header["boards"] = "turned"
	}
	records := json.NewEncoder(&text)
	_ = records.Encode(header)
	next, best := 0, int64(0)
	var visit func(node map[string]any, b board.Board, left int)
	visit = func(node map[string]any, b board.Board, left int) {
		id := next
		node["type"], node["id"], node["board"] = "node", id, b
		next, best = next+1, max(best, b.Max())
		_ = records.Encode(node)
		for _, d := range (board.Line{board.Right, board.Up, board.Left, board.Down})[:min(4, 4*left)] {
			child := map[string]any{"parent": id, "dir": d}
			if turned {
				b, d = b.Turn(1), board.Left
				delete(child, "dir")
			}
			if after, merges := b.Move(d); !skip(b, after, merges) {
				visit(child, after, left-1)
			}
		}
	}
	visit(map[string]any{}, start, 3)
	fmt.Fprintf(&text, `{"type":"summary","answer":%d}`, best)
	return text.String()
}

func TestALearnersOwnPruningIsRightIfItKeepsTheAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, skips := naive.Boards(4).Draw(t, "board"), rapid.Bool().Draw(t, "skips unchanged")
		text := learnerTrace(start, rapid.Bool().Draw(t, "turned"), func(before, after board.Board, _ int) bool { return skips && before == after })
		verdict, err := verifyText(text, nil)
		if want := naive.NewGrid(start.Rows()).Answer(3); err != nil || !verdict.OK || verdict.Answer != want {
			t.Fatalf("verdict %+v (%v), error %v; want the answer %d for\n%s", verdict, verdict.Fault, err, want, text)
		}
	})
}

func TestALeftOutMoveThatHidesTheAnswerIsAFault(t *testing.T) {
	text := learnerTrace(boardOf(t, "0 2/2 0"), false, func(_, _ board.Board, merges int) bool { return merges == 0 })
	const want = "line 2: node #0 (the root): it never tries U, which hides the answer: that move can reach 4"
	if verdict, err := verifyText(text, nil); err != nil || verdict.OK || verdict.Fault.Error() != want {
		t.Errorf("fault %v, error %v; want %s", verdict.Fault, err, want)
	}
}
