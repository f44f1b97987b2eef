package study

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// Diff writes where two traces part, right or wrong, and reports whether they are the same.
func (e Engine) Diff(ctx context.Context, o Options, inputs [2]Input, to Destination) (same bool, err error) {
	var contents [2]content
	var readers [2]io.Reader
	var names [2]string
	for i, in := range inputs {
		contents[i], readers[i] = sniff(in)
		if contents[i] == boardText {
			return false, phrase.Errorf("%s is not a trace: its first line must be a header; to trace a board, use tiletree trace", in.label())
		}
		names[i] = cmp.Or(in.Name, "stdin") // the same in every language
	}
	if contents[0] != contents[1] {
		game := slices.Index(contents[:], gameTrace)
		return false, phrase.Errorf("%s is a trace of 2048 and %s is another kind of search: compare two of one kind", inputs[game].label(), inputs[1-game].label())
	}
	if contents[0] == searchTrace {
		var stores [2]search.Store
		for i, in := range inputs {
			if err := search.Read(ctx, readers[i], search.Limit(&stores[i], e.MaxNodes)); err != nil {
				return false, inTrace(in.label(), err)
			}
		}
		diff, err := search.Compare(ctx, &stores[0], &stores[1])
		if err != nil {
			return false, err
		}
		return diff.Same, writeDiff(ctx, e, o, to, diff, names, render.SearchDiff, render.DrawSearchDiff)
	}
	var trees [2]trace.Tree
	for i, in := range inputs {
		if err := e.loadAsWritten(ctx, in.label(), readers[i], &trees[i]); err != nil {
			return false, err
		}
	}
	diff, err := trace.Compare(ctx, &trees[0], &trees[1])
	if err != nil {
		return false, err
	}
	return diff.Same, writeDiff(ctx, e, o, to, diff, names, render.Diff, render.DrawDiff)
}

func writeDiff[Diff any](ctx context.Context, e Engine, o Options, to Destination, diff Diff, names [2]string,
	say func(io.Writer, Diff, [2]string, render.DocumentOptions) error, draw func(Diff, [2]string, render.FigureOptions) (*render.Figure, error),
) error {
	if to.Format == Text || to.Format == JSON {
		return to.WriteDocument(diff, o.Document(), func(w io.Writer, d render.DocumentOptions) error { return say(w, diff, names, d) })
	}
	d := o.drawing(to)
	err := d.write(ctx, e, func(o render.FigureOptions) (*render.Figure, error) { return draw(diff, names, o) })
	if errors.Is(err, render.ErrTooManyNodes) {
		return phrase.Errorf("%w; lower --max-nodes", err)
	}
	return d.withRemedy(err)
}

// loadAsWritten reads a trace of 2048, right or wrong. It passes over the nodes that hang from no other, and says so.
func (e Engine) loadAsWritten(ctx context.Context, name error, whole io.Reader, tree *trace.Tree) error {
	reader, err := e.readTrace(name, whole)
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
		e.warn(phrase.Errorf("warning: %s: %w; such nodes are left out (%d in all)", name, first, misplaced))
	}
	return inTrace(name, err)
}
