package puzzle

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

// A census is a search's nodes, counted and not kept.
type census struct {
	visited       int64
	byDepth, cuts []int64
}

// count returns nil for a search that passes maxNodes.
func (p Puzzle) count(ctx context.Context, rules []string, maxNodes int64) (*census, error) {
	depth, _ := p.model.shape()
	c := &census{byDepth: make([]int64, depth+1), cuts: make([]int64, depth+1)}
	p.prune = rules
	_, err := p.run(ctx, func(node step) error {
		if c.visited++; c.visited > maxNodes {
			return search.ErrTooManyNodes
		}
		c.byDepth[node.depth]++
		if node.rule != uncut {
			c.cuts[node.depth]++
		}
		return nil
	})
	if errors.Is(err, search.ErrTooManyNodes) {
		return nil, nil
	}
	return c, err
}

// Fits counts the search's nodes. Past maxNodes it returns an error that wraps [search.ErrTooManyNodes] and names a search that fits.
func (p Puzzle) Fits(ctx context.Context, maxNodes int64) error {
	if p.kind == nil {
		return errZeroPuzzle
	}
	if c, err := p.count(ctx, p.prune, maxNodes); c != nil || err != nil {
		return err
	}
	return phrase.Errorf("%w: the limit is %d, and %w", search.ErrTooManyNodes, maxNodes, p.remedy(ctx, maxNodes))
}

func (p Puzzle) remedy(ctx context.Context, maxNodes int64) error {
	fits := func(m model) bool {
		c, err := Puzzle{p.kind, m, nil}.count(ctx, p.kind.rules, maxNodes)
		return c != nil && err == nil
	}
	if len(p.prune) < len(p.kind.rules) && fits(p.model) {
		return phrase.Errorf("with all its rules on (--prune all) this puzzle stays within it")
	}
	if _, isQueens := p.model.(queens); isQueens && fits(queens(1)) {
		most := queens(1)
		for fits(most + 1) {
			most++
		}
		return phrase.Errorf("up to %d queens stay within it, with all rules on", most)
	}
	// Each item doubles the unpruned tree.
	if items := bits.Len64(uint64(maxNodes)+1) - 2; items > 0 && p.kind != &queensKind {
		return phrase.Errorf("up to %d items always stay within it", items)
	}
	return phrase.Errorf("no such puzzle stays within it")
}

// CompareRules searches the puzzle with each rule alone, and with the rules added one after another.
// A search past maxNodes gets no count.
func (p Puzzle) CompareRules(ctx context.Context, words facts.Words, maxNodes int64) (*facts.Comparison, error) {
	if p.kind == nil {
		return nil, errZeroPuzzle
	}
	rules := p.kind.rules
	alone, added := make([]*census, len(rules)), make([]*census, len(rules))
	var counting errgroup.Group
	for i := range rules {
		counting.Go(func() (err error) {
			alone[i], err = p.count(ctx, rules[i:i+1], maxNodes)
			if added[i] = alone[i]; i > 0 && err == nil {
				added[i], err = p.count(ctx, rules[:i+1], maxNodes)
			}
			return err
		})
	}
	if err := counting.Wait(); err != nil {
		return nil, err
	}
	c := &facts.Comparison{Rules: newSpeaker(p.kind, words).rules(rules), Alone: map[string]*int64{}, Added: map[string]*int64{}}
	for i, rule := range rules {
		c.Alone[rule] = p.note(c, alone[i], rules[i:i+1], true)
		c.Added[rule] = p.note(c, added[i], rules[:i+1], i+1 == len(rules))
	}
	return c, nil
}

// note adds what one search shows to a comparison, and returns its nodes.
func (p Puzzle) note(c *facts.Comparison, counted *census, rules []string, plotted bool) *int64 {
	if counted == nil {
		return nil
	}
	if c.Growth == nil {
		c.Growth = facts.Growth{{Rules: []string{}, ByDepth: p.unpruned(counted)}}
		for _, nodes := range c.Growth[0].ByDepth {
			c.Full += nodes
		}
	}
	if plotted {
		c.Growth = append(c.Growth, facts.Curve{Rules: slices.Clone(rules), ByDepth: counted.byDepth})
	}
	return &counted.visited
}

// unpruned adds to each depth's visited nodes those that lie below the cuts of the depths above.
func (p Puzzle) unpruned(c *census) []int64 {
	_, width := p.model.shape()
	all, hidden := slices.Clone(c.byDepth), int64(0)
	for depth := range all {
		all[depth] += hidden
		hidden = (hidden + c.cuts[depth]) * int64(width)
	}
	return all
}
