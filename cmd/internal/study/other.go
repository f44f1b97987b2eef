package study

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render"
	"github.com/tiletree/tiletree/solver/puzzle"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// An other is any search but 2048's: a built-in puzzle, or a stored search trace.
type other struct {
	study  *Study
	puzzle *puzzle.Puzzle
	stored io.Reader
	kept   search.Tree // once set, it stands for the search
}

func (s *Study) openPuzzle(text string) error {
	p, err := puzzle.Parse(text)
	if err != nil {
		return err
	}
	s.name, s.search = phrase.Errorf("the puzzle %q", p), &other{study: s, puzzle: &p}
	if err := s.refuseWhatNeeds2048(); err != nil || !s.options.has("prune") {
		return err
	}
	p, err = p.PrunedBy(s.options.given["prune"])
	return err
}

func (s *Study) openSearchTrace(in io.Reader) error {
	s.search = &other{study: s, stored: in}
	if err := s.refuseWhatNeeds2048(); err != nil || !s.options.has("prune") {
		return err
	}
	return phrase.Errorf("--prune cannot change a search that is over, as the one in %s is: drop the flag", s.name)
}

// TakesAnySearch reports whether a command takes other searches than 2048's.
func TakesAnySearch(command string) bool { return command != "explain" && command != "move" }

// refuseWhatNeeds2048 is the one guard of all that only a game can do.
func (s *Study) refuseWhatNeeds2048() error {
	o := &s.options
	if !TakesAnySearch(o.Command) {
		return needs2048(o.Command, s.name)
	}
	for _, option := range o.All() {
		if option.only2048 && o.has(option.Name) {
			return needs2048("--"+option.Name, s.name)
		}
	}
	return nil
}

func needs2048(what string, input error) error {
	return phrase.Errorf("%s is for 2048 alone, and %s is another kind of search", what, input)
}

func (t *other) words() facts.Words { return render.PuzzleWords(t.study.options.wording.Lang) }

// emit passes the search to a sink.
func (t *other) emit(ctx context.Context, sink search.Sink) error {
	switch {
	case t.puzzle != nil:
		if err := t.puzzle.Fits(ctx, t.study.MaxNodes); err != nil {
			return err
		}
		return t.puzzle.Search(ctx, t.words(), sink)
	case t.kept != nil:
		return replaySearch(ctx, t.kept, sink)
	}
	return inTrace(t.study.name, search.Read(ctx, t.stored, search.Limit(sink, t.study.MaxNodes)))
}

func replaySearch(ctx context.Context, tree search.Tree, sink search.Sink) error {
	err := sink.Begin(tree.Header())
	for id := search.ID(0); err == nil && int(id) < tree.Len(); id++ {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		n := tree.Node(id)
		err = sink.Add(search.Visit{
			Depth: n.Depth, Label: n.Label, State: tree.State(id), Solution: n.Solution, Score: n.Score, Cut: n.Cut, Line: n.Line,
			Call: n.Call, Chosen: n.Chosen, Partial: n.Partial, Cached: n.Cached,
		})
		for ; err == nil && n.ID != search.NoNode && n.Last() == id; n = tree.Node(n.Parent) {
			r := search.Return{Depth: n.Depth, Value: n.Value, Exit: n.Exit, Line: n.ExitLine, Printed: n.Printed}
			if r != (search.Return{Depth: n.Depth}) {
				err = sink.Return(r)
			}
		}
	}
	if err != nil {
		return err
	}
	return sink.End(tree.Summary())
}

func (t *other) tree(ctx context.Context) (search.Tree, error) {
	switch {
	case t.kept != nil:
		return t.kept, nil
	case t.puzzle != nil:
		return t.puzzle.Tree(ctx, t.words(), t.study.MaxNodes)
	}
	store := new(search.Store)
	return store, t.emit(ctx, store)
}

// treeWith runs a puzzle again with only some of its rules, and at most maxNodes nodes.
func (t *other) treeWith(ctx context.Context, rules []string, maxNodes int64) (search.Tree, error) {
	p, err := t.puzzle.PrunedBy(ruleList(rules))
	if err != nil {
		return nil, err
	}
	return p.Tree(ctx, t.words(), min(t.study.MaxNodes, maxNodes))
}

// ruleList returns rules as the option prune takes them.
func ruleList(rules []string) string { return cmp.Or(strings.Join(rules, ","), "none") }

// comparison returns what each rule would save, or nil for a stored trace, which cannot be run again.
func (t *other) comparison(ctx context.Context) (*facts.Comparison, error) {
	if t.puzzle == nil {
		return nil, nil
	}
	return t.puzzle.CompareRules(ctx, t.words(), t.study.MaxNodes)
}

func (t *other) writeTrace(ctx context.Context, to Destination) error {
	return to.WriteSearch(func(sink search.Sink) error { return t.emit(ctx, sink) })
}

func (t *other) keep(ctx context.Context) (render.ExplorerData, error) {
	tree, err := t.tree(ctx)
	if err == nil {
		t.kept = tree
	}
	return t.explorerData(tree), err
}

func (t *other) again(ctx context.Context, rules []string, maxNodes int64) (render.ExplorerData, error) {
	tree, err := t.treeWith(ctx, rules, maxNodes)
	return t.explorerData(tree), err
}

func (t *other) explorerData(tree search.Tree) render.ExplorerData {
	if t.puzzle == nil {
		return render.ExplorerData{Search: tree}
	}
	return render.ExplorerData{Search: tree, Puzzle: t.puzzle.String(), Rules: t.puzzle.Rules()}
}

func (t *other) restate() map[string]string {
	if t.puzzle == nil {
		return nil
	}
	texts, rules := map[string]string{"puzzle": t.puzzle.String()}, t.study.options.given["prune"]
	if rules != "" && !slices.Contains([]string{"all", ruleList(t.puzzle.Rules())}, rules) {
		texts["prune"] = rules
	}
	return texts
}

func (t *other) within(s *Study) (kind, error) {
	moved := *t
	moved.study = s
	if t.puzzle != nil && s.options.language() != t.study.options.language() {
		moved.kept = nil // its labels are words
	}
	return &moved, s.refuseWhatNeeds2048()
}

func (o *Options) language() render.Language { return cmp.Or(o.wording.Lang, render.English) }
