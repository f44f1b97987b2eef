package render

import (
	"context"
	"errors"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/searchreport"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// SearchReport writes the walkthrough of any search: its result, the line to it, the tree, and what was cut.
// The comparison is that of a built-in puzzle's rules, or nil.
func SearchReport(w io.Writer, t search.Tree, c *facts.Comparison, o DocumentOptions) error {
	return o.writeSearch(w, t, c, searchreport.Report)
}

// SearchStats writes the part of [SearchReport] that counts.
func SearchStats(w io.Writer, t search.Tree, c *facts.Comparison, o DocumentOptions) error {
	return o.writeSearch(w, t, c, searchreport.Stats)
}

// SearchVerdict says that a search trace, having been read, is well formed.
func SearchVerdict(w io.Writer, t search.Tree, o DocumentOptions) error {
	return o.writeSearch(w, t, nil, searchreport.Verdict)
}

type searchPage func(*msg.Printer, string, search.Tree, search.Stats, *facts.Comparison) page.Page

func (o DocumentOptions) writeSearch(w io.Writer, t search.Tree, c *facts.Comparison, document searchPage) error {
	if t == nil || t.Len() == 0 {
		return errors.New("the search has no nodes")
	}
	stats, err := search.Count(context.Background(), t)
	if err != nil {
		return err
	}
	return o.write(w, document(o.printer(), o.Title, t, stats, c))
}
