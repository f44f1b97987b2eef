package solver_test

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// FuzzTrace takes any bytes down every road that a stored trace travels.
func FuzzTrace(f *testing.F) {
	start, _ := board.Parse("0 2/2 4")
	for _, settings := range []trace.Settings{{Depth: 1}, {Depth: 3, Prune: trace.AllRules}, {Depth: 2, Style: trace.Rotate, Prune: trace.RulesOf(trace.Seen)}} {
		for _, options := range []trace.WriterOptions{{}, {NoBoards: true}, {Compression: trace.Gzip}, {Compression: trace.Zstd}} {
			var file bytes.Buffer
			if err := solver.Search(f.Context(), start, settings, trace.NewWriter(&file, options)); err != nil {
				f.Fatal(err)
			}
			f.Add(file.Bytes())
		}
	}
	const nodes = `{"type":"node","id":0,"board":[[2,2],[0,0]]}
{"type":"node","id":1,"parent":0,"dir":"L","board":[[4,0],[0,0]]}
{"type":"summary","answer":4}`
	for _, extra := range []string{``, `,"mistake":"merges-twice"`, `,"boards":"turned"`} {
		f.Add([]byte(`{"type":"header","format":"tiletree-trace","version":1,"depth":1` + extra + "}\n" + nodes))
	}

	f.Fuzz(func(t *testing.T, file []byte) {
		tree, err := readAnyTrace(t, file)
		if err != nil {
			return
		}
		stats, err := tree.Count(t.Context())
		if err != nil || stats.Visited != int64(tree.Len()) {
			t.Fatalf("counted %d of %d nodes, error %v", stats.Visited, tree.Len(), err)
		}
		for id := range search.ID(tree.Len()) {
			if n := tree.Node(id); len(tree.Line(id)) != n.Depth || n.Board.Size() != tree.Board(trace.Root).Size() {
				t.Fatalf("node %d does not fit its tree", id)
			}
		}
		reader, _ := trace.NewReader(bytes.NewReader(file))
		verdict, err := solver.Verify(t.Context(), reader, trace.NewWriter(io.Discard, trace.WriterOptions{}))
		if err != nil || !verdict.OK && verdict.Fault == nil {
			t.Fatalf("got %+v and error %v for a well-formed trace", verdict, err)
		}
		if answer, _ := solver.Answer(t.Context(), tree.Board(trace.Root), tree.Header().Depth); verdict.OK && verdict.Answer != answer {
			t.Fatalf("passed a trace with the answer %d, want %d", verdict.Answer, answer)
		}
	})
}

// readAnyTrace reads a trace, right or wrong, and insists that an error in its nodes has a line.
func readAnyTrace(t *testing.T, file []byte) (*trace.Tree, error) {
	reader, err := trace.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	reader.MaxNodes = 10_000
	tree := new(trace.Tree)
	err = reader.CopyTo(t.Context(), tree)
	if _, located := errors.AsType[*search.LineError](err); err != nil && !located {
		t.Fatalf("the error %q names no line", err)
	}
	return tree, err
}
