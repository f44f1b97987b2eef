package render

import (
	"io"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace"
)

// Diff says in words where two traces part. The names are those of A and B.
func Diff(w io.Writer, d *trace.Diff, names [2]string, o DocumentOptions) error {
	return o.write(w, o.adviser().Diff(d, names))
}

// DrawDiff makes one tree of two compared traces, folded around the place where they part.
// Of the options it heeds Options, Theme, Size, MaxNodes and RankDir.
func DrawDiff(d *trace.Diff, names [2]string, o FigureOptions) (*Figure, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	return o.figure(laidOut(boardview.Diff(d, boardview.DiffOptions{Options: o.forView(), Names: names, MaxNodes: o.MaxNodes, Direction: view.Direction(o.RankDir)})))
}
