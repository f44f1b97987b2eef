package study

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/phrase"
)

// Diff writes where two traces part, right or wrong, and reports whether they are the same.
func (e Engine) Diff(ctx context.Context, o Options, inputs [2]Input, to Destination) (same bool, err error) {
	var trees [2]trace.Tree
	var names [2]string
	for i, in := range inputs {
		if err := e.loadAsWritten(ctx, in, &trees[i]); err != nil {
			return false, err
		}
		names[i] = cmp.Or(in.Name, "stdin") // the same in every language
	}
	diff, err := trace.Compare(ctx, &trees[0], &trees[1])
	if err != nil {
		return false, err
	}
	if to.Format == Text || to.Format == JSON {
		return diff.Same, to.WriteDocument(diff, o.Document(), func(w io.Writer, d render.DocumentOptions) error { return render.Diff(w, diff, names, d) })
	}
	d := o.drawing(to)
	err = d.write(ctx, e, func(o render.FigureOptions) (*render.Figure, error) { return render.DrawDiff(diff, names, o) })
	if errors.Is(err, render.ErrTooManyNodes) {
		return false, phrase.Errorf("%w; lower --max-nodes", err)
	}
	return diff.Same, d.withRemedy(err)
}

// loadAsWritten reads a trace, right or wrong. It passes over the nodes that hang from no other, and says so.
func (e Engine) loadAsWritten(ctx context.Context, in Input, tree *trace.Tree) error {
	content, whole := sniff(in)
	switch content {
	case boardText:
		return phrase.Errorf("%s is not a trace: its first line must be a header; to trace a board, use tiletree trace", in.label())
	case searchTrace:
		return needs2048("diff", in.label())
	}
	reader, err := e.readTrace(in.label(), whole)
	if err != nil {
		return err
	}
	// CopyTo stops at a misplaced node, and a further call goes on after it.
	err = reader.CopyTo(ctx, tree)
	first, misplaced := err, 0
	for ; errors.Is(err, trace.ErrOrder) && tree.Len() > 0; misplaced++ {
		err = reader.CopyTo(ctx, tree)
	}
	if err == nil && misplaced > 0 {
		e.warn(phrase.Errorf("warning: %s: %w; such nodes are left out (%d in all)", in.label(), first, misplaced))
	}
	return inTrace(in.label(), err)
}
