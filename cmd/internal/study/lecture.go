package study

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver"
	"github.com/tiletree/tiletree/solver/explain"
	"github.com/tiletree/tiletree/solver/mistake"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// mostCompared bounds the searches that a lecture runs only to set beside its own.
const mostCompared = 200_000

func (o *Options) checkSlides(to Destination) error {
	if to.Format == Markdown && to.Stream {
		return phrase.Errorf("slides in Markdown have a folder of figures beside them: give -o NAME.md")
	}
	return nil
}

func writeSlides(ctx context.Context, s *Study, to Destination) error {
	lecture, err := s.search.lecture(ctx)
	if err != nil {
		return err
	}
	lecture.Theme = s.options.figure.Theme
	lecture.LeftOut = func(title string) {
		s.warn(phrase.Errorf("warning: the slide %q is left out, since its figure is too large to be legible", title))
	}
	write := render.SlidesPDF
	if to.Format == Markdown {
		write = render.SlidesMarp
	}
	return to.WriteDocument(nil, s.options.Document(), func(w io.Writer, d render.DocumentOptions) error { return write(ctx, w, lecture, d) })
}

// lecture takes only the board and the settings of a stored or faulty search. Unless the user chose rules, it teaches them all.
func (g *game) lecture(ctx context.Context) (l render.Lecture, err error) {
	s, settings := g.study, g.settings
	start, err := g.start(ctx)
	if err != nil {
		return l, err
	}
	if !s.options.has("prune") {
		settings.Prune = trace.AllRules
	}
	taught := g.with(start, settings, s.MaxNodes)
	pruned, err := taught.tree(ctx)
	if err != nil {
		return l, err
	}
	rules := settings.Prune.List()
	l.Trees, err = withFewerRules(len(rules), func(count int) (*trace.Tree, error) {
		return taught.prunedBy(trace.RulesOf(rules[:count]...), mostCompared).tree(ctx)
	})
	if err != nil {
		return l, err
	}
	walkthrough, err := explain.Walkthrough(ctx, pruned, nil, s.MaxNodes)
	if err != nil {
		return l, err
	}
	l.Trees, l.Explanation, l.Growth, l.Reach = append(l.Trees, pruned), walkthrough.Explanation, walkthrough.Pruning.Growth, exactReach(ctx)

	settings.Prune, settings.Depth = 0, min(settings.Depth, 2)
	l.Shallow, err = solver.Tree(ctx, start, settings, solver.TreeOptions{})
	if err != nil {
		return l, err
	}
	l.Faulty, err = showMistake(ctx, cmp.Or(s.options.closingMistake, "no-restore"), start, settings)
	return l, err
}

// withFewerRules runs a search with none of its rules, then one, and so on up to all but the last. It leaves out those that are too large.
func withFewerRules[Tree any](rules int, run func(count int) (Tree, error)) (trees []Tree, err error) {
	for count := range rules {
		tree, err := run(count)
		switch {
		case err == nil:
			trees = append(trees, tree)
		case !errors.Is(err, search.ErrTooManyNodes):
			return nil, err
		}
	}
	return trees, nil
}

// showMistake runs a mistake on the lecture's board if that gives a wrong board, and otherwise on the catalogue's counterexample.
func showMistake(ctx context.Context, name string, start board.Board, settings trace.Settings) (*trace.Tree, error) {
	m, err := mistake.Named(name)
	if err != nil {
		return nil, err
	}
	tree := new(trace.Tree)
	if err := m.Search(ctx, start, settings, tree); err != nil {
		return nil, err
	}
	for n := range tree.All() {
		if n.Depth > 0 && tree.Board(n.Parent).Play(board.Line{n.Dir}) != n.Board {
			return tree, nil
		}
	}
	entry, err := m.Describe(ctx)
	if err != nil {
		return nil, err
	}
	tree = new(trace.Tree)
	return tree, m.Search(ctx, entry.Board, trace.Settings{Depth: trace.JudgeDepth}, tree)
}

func (t *other) lecture(ctx context.Context) (l render.Lecture, err error) {
	pruned, err := t.tree(ctx)
	if err != nil || t.puzzle == nil {
		return render.Lecture{Searches: []search.Tree{pruned}}, err
	}
	rules := namesOf(pruned.Header().Rules, func(rule search.Rule) string { return rule.Reason })
	l.Searches, err = withFewerRules(len(rules), func(count int) (search.Tree, error) {
		return t.treeWith(ctx, rules[:count], mostCompared)
	})
	if err != nil {
		return l, err
	}
	comparison, err := t.comparison(ctx)
	if err != nil {
		return l, err
	}
	l.Searches, l.Growth = append(l.Searches, pruned), comparison.Growth
	return l, nil
}
