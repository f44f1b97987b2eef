package render

import (
	"errors"
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/lane"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/search"
)

// A View is the name of one way to picture a search. [Views] lists them.
type View string

// A ViewSpec tells a front end how to offer a view, and what to work out for it.
type ViewSpec struct {
	Name    View
	Summary string
	Needs   Need
	// Takes lists, by the names of their flags, the options that are not for every view.
	Takes []string
	// NoDOT is set for a view that has no DOT form. It is what a message calls the view.
	NoDOT string

	draw func(FigureData, FigureOptions) (drawing, error)
}

// A Need is the part of [FigureData] that a view is drawn from.
type Need uint8

// The needs.
const (
	NeedsTree   Need = iota
	NeedsStart       // of a right 2048 search, the root is enough, unless a node is named by its number
	NeedsLine        // of a right 2048 search, the Explanation is enough
	NeedsGrowth      // the tree and its Growth
)

// views has a row for each view. The first is the default.
var views = []ViewSpec{
	{
		Name: "tree", Summary: "the search tree, folded to about 20 nodes around the winning line", draw: FigureData.tree,
		Takes: []string{"root", "levels", "max-nodes", "rankdir", "path", "at", "boards", "frames", "code", "ghost", "plain"},
	},
	{
		Name: "path", Summary: "the winning line as a strip of boards, or any search's line as its states", draw: FigureData.path,
		Takes: []string{"path", "plain"}, Needs: NeedsLine,
	},
	{
		Name: "icicle", Summary: "every node of the tree, coloured by what it can reach or what cut it", draw: FigureData.icicle,
		Takes: []string{"root", "levels", "color-by"}, NoDOT: "the icicle",
	},
	{
		Name: "dag", Summary: "each distinct board or state once, at the depth where it is first reached", draw: FigureData.dag,
		Takes: []string{"root", "levels", "max-nodes", "rankdir", "plain"},
	},
	{
		Name: "board", Summary: "one board or state, filling the canvas", draw: FigureData.board,
		Takes: []string{"path", "at"}, Needs: NeedsStart,
	},
	{
		Name: "move", Summary: "one move of 2048, with an arrow for each tile that slides", draw: FigureData.move,
		Takes: []string{"path", "at"}, Needs: NeedsStart,
	},
	{
		Name: "lane", Summary: "how code slides one row of a move of 2048, step by step", draw: FigureData.lane,
		Takes: []string{"path", "frames", "code"}, Needs: NeedsStart, NoDOT: "the lane view",
	},
	{
		Name: "stack", Summary: "the calls that are open at a node, each with its own state", draw: FigureData.stack,
		Takes: []string{"path", "at"},
	},
	{
		Name: "growth", Summary: "nodes against depth, unpruned and with each rule", draw: FigureData.growth,
		Needs: NeedsGrowth, NoDOT: "the growth chart",
	},
}

// Views returns every view, the default first.
func Views() []ViewSpec { return slices.Clone(views) }

// Spec returns the view's row of [Views]. An empty or unknown name gets the default's.
func (v View) Spec() ViewSpec {
	return views[max(0, slices.IndexFunc(views, func(spec ViewSpec) bool { return spec.Name == v }))]
}

func (data FigureData) tree(o FigureOptions) (drawing, error) {
	p, err := data.present(o)
	switch {
	case err != nil:
		return drawing{}, err
	case o.Ghost:
		return data.ghost(p, o)
	case o.Frames:
		frames, err := view.TreeFrames(p, o.forTree())
		return film(frames), err
	}
	return laidOut(view.Tree(p, o.forTree()))
}

func (data FigureData) ghost(pruned presenter, o FigureOptions) (drawing, error) {
	if data.Unpruned == nil {
		return drawing{}, errors.New("a ghost needs the same search without its rules")
	}
	whole, err := data.Unpruned.presentTwin(pruned, o)
	if err != nil {
		return drawing{}, err
	}
	return laidOut(view.Ghost(pruned, whole, o.forTree()))
}

func (data FigureData) path(o FigureOptions) (drawing, error) {
	if data.Search != nil {
		p, err := data.presentSearch(o)
		if err != nil {
			return drawing{}, err
		}
		return painted(p.Line(o.forView()))
	}
	if data.Tree != nil && data.Tree.Header().Mistake != "" { // an explanation knows only the true rule
		p, err := data.presentBoards(o)
		if err != nil {
			return drawing{}, err
		}
		return painted(p.FaultyLine(o.forView()))
	}
	if data.Explanation == nil {
		return drawing{}, errors.New("the path view needs an explanation")
	}
	if err := validExplanation(*data.Explanation); err != nil {
		return drawing{}, err
	}
	options := boardview.PathOptions{Options: o.forView()}
	return painted(boardview.Path(*data.Explanation, options), boardview.PathDiagram(*data.Explanation, options), nil)
}

func (data FigureData) icicle(o FigureOptions) (drawing, error) {
	options := view.IcicleOptions{Options: o.forView(), Levels: o.Levels}
	if data.Search == nil {
		p, err := data.presentBoards(o)
		if err != nil {
			return drawing{}, err
		}
		s, err := p.Icicle(options, boardview.Coloring(o.ColorBy), data.Reach)
		return film(scene.Still(s)), err
	}
	if boardview.Coloring(o.ColorBy) == boardview.ByReach {
		return drawing{}, errors.New("colouring by reach is for 2048 alone: another search is coloured by rule")
	}
	p, err := data.presentSearch(o)
	if err != nil {
		return drawing{}, err
	}
	return film(scene.Still(p.Icicle(options))), nil
}

func (data FigureData) dag(o FigureOptions) (drawing, error) {
	p, err := data.present(o)
	if err != nil {
		return drawing{}, err
	}
	return laidOut(view.DAG(p, view.DAGOptions{Options: o.forView(), Levels: o.Levels, MaxNodes: o.MaxNodes, Direction: view.Direction(o.RankDir)}))
}

func (data FigureData) board(o FigureOptions) (drawing, error) {
	if data.Search != nil {
		p, err := data.presentSearch(o)
		if err != nil {
			return drawing{}, err
		}
		id, err := view.NodeToShow(p, o.chosenNode(p, new(search.ID)))
		if err != nil {
			return drawing{}, err
		}
		return painted(view.State(p, id, p.TreeWords(), o.forView()))
	}
	line, err := data.chosenLine(o)
	if err != nil {
		return drawing{}, err
	}
	b, err := data.boardAfter(line)
	if err != nil {
		return drawing{}, err
	}
	s, d := boardview.Board(b, line, data.Tree.Header().Mistake, o.forView())
	return painted(s, d, nil)
}

func (data FigureData) move(o FigureOptions) (drawing, error) {
	move, err := data.chosenMove(o)
	if err != nil {
		return drawing{}, err
	}
	s, d := move.Figure(o.forView())
	return painted(s, d, nil)
}

func (data FigureData) lane(o FigureOptions) (drawing, error) {
	move, err := data.chosenMove(o)
	if err != nil {
		return drawing{}, err
	}
	lanes := lane.Of(move.Before, move.Played, move.Dir, move.Style)
	if named, _ := data.chosenLine(o); named == nil && move.Mistake == "" { // the best lane need not be in the busiest move
		lanes = lane.Along(move.Before, nil, move.Style)
	}
	lanes, err = lane.WithMistake(lanes, move.Mistake)
	if err != nil {
		return drawing{}, err
	}
	options := lane.Options{Options: o.forView(), Code: o.Code}
	if o.Frames {
		return film(lane.Best(lanes).Frames(options)), nil
	}
	return film(scene.Still(lane.Best(lanes).Figure(options))), nil
}

func (data FigureData) stack(o FigureOptions) (drawing, error) {
	p, err := data.present(o)
	if err != nil {
		return drawing{}, err
	}
	if boards, is2048 := p.(boardview.Presenter); is2048 {
		return painted(boards.Stack(o.chosenNode(p, nil), o.forView()))
	}
	return painted(view.Stack(p, p.TreeWords(), view.StackOptions{Options: o.forView(), At: o.chosenNode(p, nil)}))
}

func (data FigureData) growth(o FigureOptions) (drawing, error) {
	p, err := data.present(o)
	if err != nil {
		return drawing{}, err
	}
	return film(scene.Still(view.Growth(p, data.Growth, p.TreeWords(), o.forView()))), nil
}
