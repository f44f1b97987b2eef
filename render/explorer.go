package render

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/tiletree/tiletree/render/internal/explorer"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// ErrExplorerTooLarge is wrapped by the error for a tree that does not fit in one file.
var ErrExplorerTooLarge = explorer.ErrTooLarge

// ExplorerData is a finished search: 2048's Tree, or any other Search.
// A built-in puzzle's also has the Puzzle's text and all its Rules.
type ExplorerData = explorer.Search

// An Explorer is the interactive view of one search. It is safe for concurrent use.
type Explorer struct{ index *explorer.Index }

// NewExplorer reads a search once through, so that most answers about it take no time.
func NewExplorer(data ExplorerData) *Explorer { return &Explorer{explorer.NewIndex(data)} }

// Answer replies to a question that an [ExplorerPage] asks. Both are JSON. Only 2048 needs a reach.
func (x *Explorer) Answer(ctx context.Context, question []byte, reach facts.Reach) ([]byte, error) {
	return x.index.Answer(ctx, question, reach)
}

// ExplorerFileOptions give a file what only a search can tell.
type ExplorerFileOptions struct {
	Options
	// Reach returns the values that a pruned or faulty 2048 tree does not hold. Without it, such a tree is an error.
	Reach facts.Reach
	// Again runs the search with other rules on, so that the file can switch them.
	// Past maxNodes it returns an error that wraps [search.ErrTooManyNodes].
	Again func(rules []string, maxNodes int64) (ExplorerData, error)
}

// WriteFile writes the explorer as one HTML file that needs no network.
func (x *Explorer) WriteFile(w io.Writer, o ExplorerFileOptions) error {
	bundle, err := x.index.Bundle(o.Again, o.Reach)
	if err != nil {
		return err
	}
	return explorer.Page{Lang: string(o.Lang), Title: o.Title, Bundle: bundle}.Write(w)
}

// ExplorerPage writes the explorer with no search in it. The page asks the server that it came from,
// which passes the questions to [Explorer.Answer]. docs/architecture.md has the routes.
func ExplorerPage(w io.Writer, examples []facts.Example, o Options) error {
	return explorer.Page{Lang: string(o.Lang), Title: o.Title, Examples: examples}.Write(w)
}

// SitePage writes the static site's page: an [ExplorerPage] that asks a worker, and runs Python programs too.
// The script stands at its top as it is, and defines the tiletreeSite of templates/explorer/types.d.ts.
func SitePage(w io.Writer, examples []facts.Example, script string) error {
	return explorer.Page{Examples: examples, Site: script}.Write(w)
}

// ExploreOptions are [ExplorerFileOptions] in 2048's terms.
type ExploreOptions struct {
	Options
	Reach facts.Reach
	// Search runs the tree's search again with other rules. Without it, the rules cannot be switched.
	Search func(trace.Rules) (*trace.Tree, error)
}

// Explore is [Explorer.WriteFile] for a 2048 tree.
func Explore(w io.Writer, tree *trace.Tree, o ExploreOptions) error {
	if err := validTree(tree); err != nil {
		return err
	}
	file := ExplorerFileOptions{Options: o.Options, Reach: o.Reach}
	file.Again = func(names []string, maxNodes int64) (ExplorerData, error) {
		if o.Search == nil || trace.FullSize(tree.Header().Depth) > maxNodes {
			return ExplorerData{}, search.ErrTooManyNodes
		}
		rules, err := trace.ParseRules(cmp.Or(strings.Join(names, ","), "none"))
		if err != nil {
			return ExplorerData{}, err
		}
		other, err := o.Search(rules)
		return ExplorerData{Tree: other}, err
	}
	return NewExplorer(ExplorerData{Tree: tree}).WriteFile(w, file)
}
