package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// A presenter shows one kind of search to the views.
type presenter interface {
	view.TreePresenter
	view.DAGPresenter
}

func (data FigureData) present(o FigureOptions) (presenter, error) {
	if data.Search != nil {
		return data.presentSearch(o)
	}
	return data.presentBoards(o)
}

func (data FigureData) presentSearch(o FigureOptions) (stateview.Presenter, error) {
	if err := validSearch(data.Search); err != nil {
		return stateview.Presenter{}, err
	}
	if o.Root != nil || o.Path != nil {
		return stateview.Presenter{}, errors.New("the options Root and Path are moves of 2048: name the nodes of another search in RootNode and PathNode")
	}
	return stateview.Present(data.Search, o.printer()).Within(o.RootNode, o.PathNode)
}

func (data FigureData) presentBoards(o FigureOptions) (boardview.Presenter, error) {
	if err := validTree(data.Tree); err != nil {
		return boardview.Presenter{}, err
	}
	root, errRoot := movesTo(data.Tree, o.RootNode, o.Root)
	path, errPath := movesTo(data.Tree, o.PathNode, o.Path)
	p, errReach := boardview.Present(data.Tree, o.printer()).Judged(data.Reach)
	if err := cmp.Or(errRoot, errPath, errReach); err != nil {
		return p, err
	}
	return p.Within(root, path)
}

// movesTo gives the moves to a named node, or some others if the name is empty.
func movesTo(t *trace.Tree, name string, otherwise board.Line) (board.Line, error) {
	if name == "" {
		return otherwise, nil
	}
	id, err := search.Find(t.Search(), name)
	if err != nil {
		return nil, err
	}
	return t.Line(id), nil
}

// presentTwin shows the subtree that has the same labels as the top of another figure.
func (data FigureData) presentTwin(other presenter, o FigureOptions) (presenter, error) {
	whole, err := data.present(FigureOptions{Options: o.Options})
	if err != nil {
		return nil, err
	}
	twin := whole.Top()
	for _, id := range search.Path(other.Tree(), other.Top())[other.Tree().Node(search.Top(other.Tree())).Depth+1:] {
		children := search.Children(whole.Tree(), twin)
		i := slices.IndexFunc(children, func(child search.ID) bool { return whole.Tree().Node(child).Label == other.Tree().Node(id).Label })
		if i < 0 {
			return nil, fmt.Errorf("node #%d is not in the unpruned tree", id)
		}
		twin = children[i]
	}
	if twin == whole.Top() {
		return whole, nil
	}
	return data.present(FigureOptions{Options: o.Options, RootNode: strconv.Itoa(int(twin))})
}

func (data FigureData) path(o FigureOptions) (scene.Scene, diagram.Diagram, error) {
	if data.Search != nil {
		p, err := data.presentSearch(o)
		if err != nil {
			return scene.Scene{}, diagram.Diagram{}, err
		}
		return p.Line(o.forView())
	}
	if data.Tree != nil && data.Tree.Header().Mistake != "" { // an explanation knows only the true rule
		p, err := data.presentBoards(o)
		if err != nil {
			return scene.Scene{}, diagram.Diagram{}, err
		}
		return p.FaultyLine(o.forView())
	}
	if data.Explanation == nil {
		return scene.Scene{}, diagram.Diagram{}, errors.New("the path view needs an explanation")
	}
	if err := validExplanation(*data.Explanation); err != nil {
		return scene.Scene{}, diagram.Diagram{}, err
	}
	options := boardview.PathOptions{Options: o.forView()}
	return boardview.Path(*data.Explanation, options), boardview.PathDiagram(*data.Explanation, options), nil
}

func (data FigureData) icicle(o FigureOptions) (scene.Scene, error) {
	options := view.IcicleOptions{Options: o.forView(), Levels: o.Levels}
	if data.Search == nil {
		p, err := data.presentBoards(o)
		if err != nil {
			return scene.Scene{}, err
		}
		return p.Icicle(options, colorings[o.ColorBy], data.Reach)
	}
	if o.ColorBy == ByReach {
		return scene.Scene{}, errors.New("colouring by reach is for 2048 alone: another search is coloured by rule")
	}
	p, err := data.presentSearch(o)
	if err != nil {
		return scene.Scene{}, err
	}
	return p.Icicle(options), nil
}
