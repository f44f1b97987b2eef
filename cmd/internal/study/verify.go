package study

import (
	"bytes"
	"context"
	"io"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// Verify writes the verdict on a trace, and reports whether it is right.
// Of a search trace, whose rules it cannot know, it checks only the form.
func (e Engine) Verify(ctx context.Context, o Options, in Input, to Destination) (right bool, err error) {
	isSearch, whole := search.Sniff(in)
	if !isSearch {
		diagnosis, err := e.diagnose(ctx, in.label(), whole)
		if err != nil {
			return false, err
		}
		return diagnosis.OK, to.WriteDocument(diagnosis, o.Document(), func(w io.Writer, d render.DocumentOptions) error { return render.Diagnosis(w, diagnosis, d) })
	}
	tree, err := (&other{study: &Study{Engine: e, name: in.label()}, stored: whole}).tree(ctx)
	if err != nil {
		return false, err
	}
	verdict := struct {
		OK      bool   `json:"ok"`
		Nodes   int    `json:"nodes"`
		Stopped string `json:"stopped,omitempty"`
	}{true, tree.Len(), tree.Summary().Stopped}
	return true, to.WriteDocument(verdict, o.Document(), func(w io.Writer, d render.DocumentOptions) error { return render.SearchVerdict(w, tree, d) })
}

// diagnose verifies a trace as it streams by. A wrong one is read again, whole, if it is small enough to have been kept.
func (e Engine) diagnose(ctx context.Context, name error, file io.Reader) (facts.Diagnosis, error) {
	var kept smallCopy
	reader, err := e.readTrace(name, io.TeeReader(file, &kept))
	if err != nil {
		return facts.Diagnosis{}, err
	}
	verdict, err := solver.Verify(ctx, reader, nil)
	if err != nil {
		return facts.Diagnosis{}, inTrace(name, err)
	}
	var tree *trace.Tree
	if !verdict.OK {
		tree = kept.tree(ctx)
	}
	diagnosis, err := mistake.Diagnose(ctx, verdict, tree)
	diagnosis.Declared = reader.Header().Mistake
	return diagnosis, err
}

// A smallCopy keeps what is written to it, unless that is more than a learner's program prints.
type smallCopy struct {
	data    []byte
	dropped bool
}

const mostCopiedBytes, mostCopiedNodes = 16 << 20, 100_000

func (c *smallCopy) Write(p []byte) (int, error) {
	c.dropped = c.dropped || len(c.data)+len(p) > mostCopiedBytes
	if c.dropped {
		c.data = nil
	} else {
		c.data = append(c.data, p...)
	}
	return len(p), nil
}

// tree returns the copied trace, or nil if it is too large or its nodes make no tree.
func (c *smallCopy) tree(ctx context.Context) *trace.Tree {
	reader, err := trace.NewReader(bytes.NewReader(c.data))
	if err != nil {
		return nil
	}
	reader.MaxNodes = mostCopiedNodes
	tree := new(trace.Tree)
	if reader.CopyTo(ctx, tree) != nil {
		return nil
	}
	return tree
}
