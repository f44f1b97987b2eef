package server

import (
	"context"
	"io"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// largestPlainTrace is the most cells, over all boards, of a trace that is sent as it is.
const largestPlainTrace = 8_000_000

// writeTrace gives the file's name. A large trace is compressed, and leaves its boards to be replayed.
func writeTrace(ctx context.Context, w io.Writer, tree *trace.Tree) (string, error) {
	name, h := "trace.jsonl", tree.Header()
	var options trace.WriterOptions
	if tree.Len()*h.Size*h.Size > largestPlainTrace {
		name += ".gz"
		options = trace.WriterOptions{Compression: trace.CompressionFor(name), NoBoards: h.Mistake == ""}
	}
	writer := trace.NewWriter(w, options)
	if err := writer.Begin(h); err != nil {
		return "", err
	}
	for n := range tree.All() {
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		}
		if err := writer.Add(n); err != nil {
			return "", err
		}
	}
	return name, writer.End(tree.Summary())
}

// writeSearchTrace writes any other search, which may have come through a pipe and be in no file yet.
func writeSearchTrace(ctx context.Context, w io.Writer, tree search.Tree) error {
	writer := search.NewWriter(w)
	err := writer.Begin(tree.Header())
	for id := search.ID(0); err == nil && int(id) < tree.Len(); id++ {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		n := tree.Node(id)
		err = writer.Add(search.Visit{
			Depth: n.Depth, Label: n.Label, State: tree.State(id), Solution: n.Solution, Score: n.Score, Cut: n.Cut, Line: n.Line,
		})
		for ; err == nil && n.ID != search.NoNode && n.Last() == id; n = tree.Node(n.Parent) {
			if n.Value != "" || n.Exit != "" || n.ExitLine != 0 {
				err = writer.Return(search.Return{Depth: n.Depth, Value: n.Value, Exit: n.Exit, Line: n.ExitLine})
			}
		}
	}
	if err != nil {
		return err
	}
	return writer.End(tree.Summary())
}
