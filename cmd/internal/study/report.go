package study

import (
	"cmp"
	"context"
	"io"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

func (o *Options) checkReport(to Destination) error {
	switch {
	case !o.worksheet && (to.Key != nil || o.questions != nil):
		return phrase.Errorf("--key and --questions need --worksheet")
	case o.worksheet && o.document.Sections != nil:
		return phrase.Errorf("a worksheet has no sections: choose its exercises with --questions")
	case o.post && o.worksheet:
		return phrase.Errorf("--post and --worksheet are two different documents: choose one")
	case !o.post && o.has("code"):
		return phrase.Errorf("--code needs --post")
	}
	return nil
}

func (g *game) writeReport(ctx context.Context, to Destination) error {
	o := &g.study.options
	if o.worksheet {
		return g.study.writeWorksheets(ctx, to)
	}
	walkthrough, err := g.walkthrough(ctx)
	if err != nil {
		return err
	}
	d := o.Document()
	if o.post && !o.has("figures") { // many blogs take no SVG
		d.PNGFigures = to.hasFigureFolder()
	}
	return to.WriteDocument(nil, d, func(w io.Writer, d render.DocumentOptions) error {
		if o.post {
			return render.Post(w, walkthrough, cmp.Or(o.postCode, "python"), d)
		}
		return render.Report(w, walkthrough, d)
	})
}

func (g *game) walkthrough(ctx context.Context) (facts.Walkthrough, error) {
	tree, err := g.tree(ctx)
	if err != nil {
		return facts.Walkthrough{}, err
	}
	return explain.Walkthrough(ctx, tree, g.study.options.ownLine, g.study.MaxNodes)
}

func writeExplanation(ctx context.Context, s *Study, to Destination) error {
	g := &s.games[0]
	e, err := g.explanation(ctx)
	if err != nil {
		return err
	}
	return to.WriteDocument(e, s.options.Document(), func(w io.Writer, d render.DocumentOptions) error {
		return render.Explanation(w, e, g.settings.Style, d)
	})
}

func (g *game) explanation(ctx context.Context) (facts.Explanation, error) {
	start, err := g.start(ctx)
	if err != nil {
		return facts.Explanation{}, err
	}
	return explainLine(ctx, start, g.settings.Depth, g.study.options.ownLine)
}

// explainLine explains the user's own line, or without one the best.
func explainLine(ctx context.Context, start board.Board, depth int, own board.Line) (facts.Explanation, error) {
	if own == nil {
		return explain.Best(ctx, start, depth)
	}
	return explain.Line(ctx, start, depth, own)
}

// writeWorksheets writes a sheet for each board, and their answers after them or to the key.
func (s *Study) writeWorksheets(ctx context.Context, to Destination) error {
	set := render.ClassSet{Questions: s.options.questions, SeparateKey: to.Key != nil, Sheets: make([]facts.Walkthrough, len(s.games))}
	for i := range s.games {
		var err error
		if g := &s.games[i]; g.mistake == "" { // only the exercise on a mistake needs a tree, and thirty could fill the memory
			set.Sheets[i].Explanation, err = g.explanation(ctx)
		} else {
			set.Sheets[i], err = g.walkthrough(ctx)
		}
		if err != nil {
			return err
		}
	}
	if to.Key != nil {
		err := to.Key.WriteDocument(nil, s.options.Document(), func(w io.Writer, d render.DocumentOptions) error { return render.AnswerKey(w, set, d) })
		if err != nil {
			return err
		}
	}
	return to.WriteDocument(nil, s.options.Document(), func(w io.Writer, d render.DocumentOptions) error { return render.Worksheets(w, set, d) })
}

func (g *game) writeStats(ctx context.Context, to Destination) error {
	tree, err := g.tree(ctx)
	if err != nil {
		return err
	}
	pruning, err := solver.CompareRules(ctx, tree, g.study.MaxNodes)
	if err != nil {
		return err
	}
	counts := struct {
		Mistake string `json:"mistake,omitempty"`
		facts.Pruning
	}{tree.Header().Mistake, pruning}
	return to.WriteDocument(counts, g.study.options.Document(), func(w io.Writer, d render.DocumentOptions) error {
		return render.Stats(w, tree, pruning, d)
	})
}

func (t *other) writeReport(ctx context.Context, to Destination) error {
	return t.writeCounted(ctx, to, render.SearchReport)
}

func (t *other) writeStats(ctx context.Context, to Destination) error {
	return t.writeCounted(ctx, to, render.SearchStats)
}

// writeCounted writes the search's counts as JSON, or the document that a renderer makes of them.
func (t *other) writeCounted(ctx context.Context, to Destination,
	write func(io.Writer, search.Tree, *facts.Comparison, render.DocumentOptions) error,
) error {
	tree, err := t.tree(ctx)
	if err != nil {
		return err
	}
	comparison, err := t.comparison(ctx)
	if err != nil {
		return err
	}
	if to.Format != JSON {
		return to.WriteDocument(nil, t.study.options.Document(), func(w io.Writer, d render.DocumentOptions) error { return write(w, tree, comparison, d) })
	}
	stats, err := search.Count(ctx, tree)
	if err != nil {
		return err
	}
	return to.WriteJSON(struct {
		search.Stats
		*facts.Comparison
	}{stats, comparison})
}
