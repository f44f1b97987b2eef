package render

import (
	"cmp"
	"errors"
	"sync"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/search"
)

// The limits of a figure. Each is reported before the memory is spent.
var (
	ErrTooManyNodes  = diagram.ErrTooManyNodes // more than 5,461 nodes through Graphviz
	ErrTooManyFrames = view.ErrTooManyFrames   // more than 400 nodes to play
	ErrTooLarge      = scene.ErrTooLarge       // too many pixels for PNG or GIF, or shapes for PDF
)

// ErrNoLine refuses the path view of a search that has no score or solution, unless a node is named.
var ErrNoLine = view.ErrNoLine

// FigureData is what a figure is drawn from: Search, or else a 2048 search's Tree and facts.
type FigureData struct {
	// Search is any search.
	Search search.Tree
	// Tree is a 2048 search. The path view needs it only if it has a mistake.
	Tree *trace.Tree
	// Explanation holds the line of a 2048 path view.
	Explanation *facts.Explanation
	// Reach lets the icicle of a pruned 2048 search be coloured by what its branches can reach,
	// and the figures of a faulty one give the true answer.
	Reach facts.Reach
	// Unpruned holds the same Search or Tree without its rules, for [FigureOptions.Ghost].
	Unpruned *FigureData
	// Growth gives the growth view a curve for each rule. Without it, the view has only that of the search itself.
	Growth facts.Growth
}

// A Figure is a picture, or a sequence of frames, that can be written in several formats.
type Figure struct {
	palette *theme.Palette
	sized   bool
	graph   *diagram.Diagram // nil where there is no DOT
	// frames waits for its first use, because DOT needs no layout.
	frames func() (scene.Frames, error)
}

var drawers = map[View]func(*Figure, FigureData, FigureOptions) error{
	TreeView: (*Figure).drawTree, PathView: withDOT(FigureData.path), IcicleView: (*Figure).drawIcicle, DAGView: (*Figure).drawDAG,
	BoardView: withDOT(FigureData.board), MoveView: withDOT(FigureData.move), StackView: withDOT(FigureData.stack), GrowthView: (*Figure).drawGrowth,
}

// Draw makes a figure.
func Draw(data FigureData, o FigureOptions) (*Figure, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	f := &Figure{palette: palettes[cmp.Or(o.Theme, LightTheme)], sized: o.Size != Size{}}
	if err := drawers[cmp.Or(o.View, TreeView)](f, data, o); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *Figure) drawTree(data FigureData, o FigureOptions) error {
	p, err := data.present(o)
	switch {
	case err != nil:
		return err
	case o.Ghost:
		return f.drawGhost(p, data.Unpruned, o)
	case o.Frames:
		frames, err := view.TreeFrames(p, o.forTree())
		f.show(frames)
		return err
	}
	d, err := view.Tree(p, o.forTree())
	f.showDiagram(d)
	return err
}

func (f *Figure) drawGhost(pruned presenter, unpruned *FigureData, o FigureOptions) error {
	if unpruned == nil {
		return errors.New("a ghost needs the same search without its rules")
	}
	whole, err := unpruned.presentTwin(pruned, o)
	if err != nil {
		return err
	}
	d, err := view.Ghost(pruned, whole, o.forTree())
	f.showDiagram(d)
	return err
}

func (f *Figure) drawDAG(data FigureData, o FigureOptions) error {
	o.Path, o.PathNode = nil, ""
	p, err := data.present(o)
	if err != nil {
		return err
	}
	d, err := view.DAG(p, view.DAGOptions{Options: o.forView(), Levels: o.Levels, MaxNodes: o.MaxNodes, Direction: directions[o.RankDir]})
	f.showDiagram(d)
	return err
}

func (f *Figure) drawIcicle(data FigureData, o FigureOptions) error {
	o.Path, o.PathNode = nil, ""
	s, err := data.icicle(o)
	f.show(scene.Still(s))
	return err
}

func (f *Figure) show(frames scene.Frames) {
	f.frames = func() (scene.Frames, error) { return frames, nil }
}

func (f *Figure) showDiagram(d diagram.Diagram) {
	f.graph = &d
	f.frames = sync.OnceValues(func() (scene.Frames, error) {
		s, err := d.Scene()
		return scene.Still(s), err
	})
}
