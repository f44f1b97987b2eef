package render

import (
	"io"

	"github.com/tiletree/tiletree/render/internal/document/searchreport"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/search"
)

// Diff says in words where two traces part. The names are those of A and B.
func Diff(w io.Writer, d *trace.Diff, names [2]string, o DocumentOptions) error {
	return o.write(w, o.adviser().Diff(d, names))
}

// SearchDiff is [Diff] for any two searches.
func SearchDiff(w io.Writer, d *search.Diff, names [2]string, o DocumentOptions) error {
	return o.write(w, searchreport.Diff(o.printer(), o.Title, d, names))
}

// DrawDiff makes one tree of two compared traces, folded around the place where they part.
// Of the options it heeds Options, Theme, Size, Plain, MaxNodes and RankDir.
func DrawDiff(d *trace.Diff, names [2]string, o FigureOptions) (*Figure, error) {
	return o.drawCompared(boardview.Compared(d, names, o.printer()))
}

// DrawSearchDiff is [DrawDiff] for any two searches.
func DrawSearchDiff(d *search.Diff, names [2]string, o FigureOptions) (*Figure, error) {
	return o.drawCompared(stateview.Compared(d, names, o.printer()))
}

func (o FigureOptions) drawCompared(c view.Comparison) (*Figure, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	return o.figure(laidOut(view.Diff(c, view.TreeOptions{Options: o.forView(), MaxNodes: o.MaxNodes, Direction: view.Direction(o.RankDir)})))
}
