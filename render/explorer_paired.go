package render

import (
	"context"
	"io"

	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// An ExplorerPuzzle is a search that can be run again with other rules.
type ExplorerPuzzle struct {
	Text   string
	Rules  []string
	Search func(rules []string, maxNodes int64) (search.Tree, error)
}

func (p *ExplorerPuzzle) data(tree search.Tree) ExplorerData {
	if p == nil {
		return ExplorerData{Search: tree}
	}
	return ExplorerData{Search: tree, Puzzle: p.Text, Rules: p.Rules}
}

// ExploreSearch is [Explorer.WriteFile].
func ExploreSearch(w io.Writer, tree search.Tree, p *ExplorerPuzzle, o Options) error {
	again := func(rules []string, maxNodes int64) (ExplorerData, error) {
		other, err := p.Search(rules, maxNodes)
		return p.data(other), err
	}
	return NewExplorer(p.data(tree)).WriteFile(w, ExplorerFileOptions{Options: o, Again: again})
}

// ExplorerAnswers is [Explorer.Answer].
type ExplorerAnswers func(ctx context.Context, question []byte, reach facts.Reach) ([]byte, error)

// IndexForExplorer is [NewExplorer].
func IndexForExplorer(tree *trace.Tree) ExplorerAnswers {
	return NewExplorer(ExplorerData{Tree: tree}).Answer
}

// IndexSearchForExplorer is [NewExplorer].
func IndexSearchForExplorer(tree search.Tree, p *ExplorerPuzzle) ExplorerAnswers {
	return NewExplorer(p.data(tree)).Answer
}
