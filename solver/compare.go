package solver

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// maxCachedPositions keeps the move cache of the searches to about 20 MB.
const maxCachedPositions = 250_000

// CompareRules counts a tree, and searches its board again with each rule alone
// and with the rules added one after another. A search past maxNodes gets no count;
// 0 stands for [search.DefaultMaxNodes].
func CompareRules(ctx context.Context, tree *trace.Tree, maxNodes int64) (facts.Pruning, error) {
	if tree == nil || tree.Len() == 0 {
		return facts.Pruning{}, errors.New("the trace has no nodes")
	}
	maxNodes, err := nodeLimit(maxNodes)
	if err != nil {
		return facts.Pruning{}, err
	}
	p := facts.Pruning{Header: tree.Header(), Rises: tree.Rises(), Examples: []facts.CutExample{}}
	p.Comparison = facts.Comparison{Full: trace.FullSize(p.Header.Depth), Alone: map[string]*int64{}, Added: map[string]*int64{}}
	searches := map[trace.Rules]*countingSearch{}
	for _, r := range trace.AllRules.List() {
		searches[trace.RulesOf(r)], searches[rulesUpTo(r)] = &countingSearch{rule: r}, &countingSearch{rule: r}
	}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		p.Stats, err = tree.Count(ctx)
		return err
	})
	// Searches that cut by the best so far visit much the same boards, and so do the others.
	for _, rules := range [...]trace.Rules{rulesByBest, trace.AllRules &^ rulesByBest} {
		group.Go(func() error { return runCounts(ctx, tree, searches, rules, maxNodes) })
	}
	if err := group.Wait(); err != nil {
		return facts.Pruning{}, err
	}

	for _, r := range trace.AllRules.List() {
		alone, added := searches[trace.RulesOf(r)], searches[rulesUpTo(r)]
		p.Rules = append(p.Rules, search.Rule{Reason: r.String()})
		p.Alone[r.String()], p.Added[r.String()] = alone.visited, added.visited
		// Alone, a rule mostly cuts what a simpler one would, which makes a poor example.
		for _, example := range []*facts.CutExample{firstCutIn(tree, r), added.example, alone.example} {
			if example != nil {
				p.Examples = append(p.Examples, *example)
				break
			}
		}
	}
	p.Growth = growthOf(searches, p.Header.Depth)
	return p, nil
}

func growthOf(searches map[trace.Rules]*countingSearch, depth int) facts.Growth {
	unpruned := []int64{1}
	for d := range depth {
		unpruned = append(unpruned, trace.FullSize(d+1)-trace.FullSize(d))
	}
	growth := facts.Growth{{Rules: []string{}, ByDepth: unpruned}}
	add := func(rules ...trace.Rule) {
		c := searches[trace.RulesOf(rules...)]
		curve := facts.Curve{ByDepth: c.byDepth}
		for _, r := range rules {
			curve.Rules = append(curve.Rules, r.String())
		}
		if c.visited != nil {
			growth = append(growth, curve)
		}
	}
	for _, r := range trace.AllRules.List() {
		add(r)
	}
	add(trace.AllRules.List()...)
	return growth
}

// runCounts runs the searches of some rules one after another, so that they can share a move cache.
func runCounts(ctx context.Context, tree *trace.Tree, searches map[trace.Rules]*countingSearch, rules trace.Rules, maxNodes int64) error {
	start, settings := tree.Board(trace.Root), tree.Header().Settings
	moves := newMoveCache(start, maxCachedPositions)
	for prune, c := range searches {
		if !rules.Has(c.rule) {
			continue
		}
		settings.Prune = prune
		if err := c.run(ctx, start, settings, moves, maxNodes); err != nil {
			return err
		}
	}
	return nil
}

func rulesUpTo(last trace.Rule) trace.Rules {
	return trace.RulesOf(trace.AllRules.List()[:last]...)
}

func firstCutIn(tree *trace.Tree, r trace.Rule) *facts.CutExample {
	h := tree.Header()
	// The cuts of a faulty search prove nothing.
	if h.Mistake != "" || !h.OwnPruning && !h.Prune.Has(r) {
		return nil
	}
	for id := range search.ID(tree.Len()) {
		if tree.Visit(id).Cut.Rule == r {
			return cutExample(tree, id)
		}
	}
	return nil
}

func cutExample(tree *trace.Tree, id search.ID) *facts.CutExample {
	n, header := tree.Node(id), tree.Header()
	example := &facts.CutExample{
		Rule: n.Cut.Rule, Node: id, Prune: header.Prune, Line: tree.Line(id), Board: n.Board,
		Left: header.Depth - n.Depth, Saved: n.Cut.Saved, Bound: n.Cut.Bound, Best: n.Best,
	}
	if n.Cut.Rule == trace.Seen {
		example.SameAs = tree.Line(n.Cut.SameAs)
	}
	return example
}

// A countingSearch only counts its nodes. It keeps them up to the first cut by its rule.
type countingSearch struct {
	rule    trace.Rule
	visited *int64 // nil past the limit
	byDepth []int64
	example *facts.CutExample

	nodes, maxNodes int64
	untilCut        trace.Tree
}

func (c *countingSearch) run(ctx context.Context, start board.Board, settings trace.Settings, moves *moveCache, maxNodes int64) error {
	c.maxNodes, c.byDepth = maxNodes, make([]int64, settings.Depth+1)
	if err := c.untilCut.Begin(trace.Header{Settings: settings, Size: start.Size()}); err != nil {
		return err
	}
	s := newSearcher(settings)
	s.moves = moves
	root := s.root(start)
	err := c.explore(ctx, s, &root, nil)
	c.untilCut = trace.Tree{}
	if errors.Is(err, search.ErrTooManyNodes) {
		return nil
	}
	c.visited = &c.nodes
	return err
}

// explore is [searcher.explore] with a short cut. Most nodes are leaves, and a leaf affects
// the search only by raising the best, which it cannot if its parent's largest tile is below it.
func (c *countingSearch) explore(ctx context.Context, s *searcher, n, parent *trace.Node) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	s.cut(n, parent, s.rules)
	if err := c.add(n); err != nil || !s.expands(n) {
		return err
	}
	s.recordExpansion(n)
	moves := &s.order[n.Turns]
	if s.movesLeft(n) == 1 && (n.Max < s.best || c.ignoresBest(s)) {
		return c.count(len(moves), n.Depth+1)
	}
	child := &s.path[n.Depth+1]
	for _, d := range moves {
		s.move(child, n, d)
		if err := c.explore(ctx, s, child, n); err != nil {
			return err
		}
	}
	return nil
}

// ignoresBest reports whether the best so far has no further use: no rule needs it, and the example has been taken.
func (c *countingSearch) ignoresBest(s *searcher) bool {
	return c.example != nil && s.Prune&rulesByBest == 0
}

func (c *countingSearch) count(nodes, depth int) error {
	c.nodes += int64(nodes)
	c.byDepth[depth] += int64(nodes)
	if c.nodes > c.maxNodes {
		return search.ErrTooManyNodes
	}
	return nil
}

func (c *countingSearch) add(n *trace.Node) error {
	if err := c.count(1, n.Depth); err != nil || c.example != nil {
		return err
	}
	if err := c.keep(n); err != nil {
		return err
	}
	if n.Cut.Rule == c.rule {
		c.example = cutExample(&c.untilCut, n.ID)
		c.example.Node, c.untilCut = search.NoNode, trace.Tree{}
	}
	return nil
}

func (c *countingSearch) keep(n *trace.Node) error {
	if n.ID == trace.Root {
		return c.untilCut.Add(*n)
	}
	return c.untilCut.AddMove(n.Visit, search.NoNode)
}
