package render

import (
	"errors"
	"fmt"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// The views here each show one idea: a state, a move, the call stack, or how the tree grows.

// withDOT makes a drawer of a view that paints itself, and gives a diagram only for DOT.
func withDOT(draw func(FigureData, FigureOptions) (scene.Scene, diagram.Diagram, error)) func(*Figure, FigureData, FigureOptions) error {
	return func(f *Figure, data FigureData, o FigureOptions) error {
		o.Root, o.RootNode = nil, ""
		s, d, err := draw(data, o)
		f.graph = &d
		f.show(scene.Still(s))
		return err
	}
}

func (data FigureData) board(o FigureOptions) (s scene.Scene, d diagram.Diagram, err error) {
	if data.Search != nil {
		p, err := data.presentSearch(o)
		if err != nil {
			return s, d, err
		}
		id, err := view.NodeToShow(p, o.chosenNode(p, new(search.ID)))
		if err != nil {
			return s, d, err
		}
		return view.State(p, id, p.TreeWords(), o.forView())
	}
	line, err := data.chosenLine(o)
	if err != nil {
		return s, d, err
	}
	b, err := data.boardAfter(line)
	if err != nil {
		return s, d, err
	}
	s, d = boardview.Board(b, line, data.Tree.Header().Mistake, o.forView())
	return s, d, nil
}

func (data FigureData) move(o FigureOptions) (s scene.Scene, d diagram.Diagram, err error) {
	if data.Search != nil {
		return s, d, errors.New("the move view is for 2048 alone: the path view shows the steps of another search")
	}
	line, err := data.chosenLine(o)
	switch {
	case err != nil:
		return s, d, err
	case line == nil:
		line = boardview.Present(data.Tree, o.printer()).TellingLine()
	case len(line) == 0:
		return s, d, errors.New("no move leads to the start: name a move, such as L")
	}
	h, last := data.Tree.Header(), len(line)-1
	move := boardview.Move{Dir: line[last], Played: line[:last], Style: h.Style, Mistake: h.Mistake}
	move.Got, err = data.boardAfter(line)
	if err != nil {
		return s, d, err
	}
	move.Before, _ = data.boardAfter(line[:last]) // it lies on the way
	s, d = move.Figure(o.forView())
	return s, d, nil
}

// chosenLine gives the moves to the 2048 node that the options name, or nil if they name none.
func (data FigureData) chosenLine(o FigureOptions) (board.Line, error) {
	if err := validTree(data.Tree); err != nil {
		return nil, err
	}
	if o.At != nil {
		o.PathNode = fmt.Sprint(*o.At)
	}
	line, err := movesTo(data.Tree, o.PathNode, o.Path)
	if o.PathNode != "" && line == nil {
		line = board.Line{}
	}
	return line, err
}

// boardAfter plays moves from the start. Only a faulty search must hold them, since its boards follow no rule.
func (data FigureData) boardAfter(line board.Line) (board.Board, error) {
	if data.Tree.Header().Mistake == "" {
		return data.Tree.Board(trace.Root).Play(line), nil
	}
	id, whole := data.Tree.Follow(line)
	if !whole {
		return board.Board{}, fmt.Errorf("the faulty search never plays %s: it follows those moves only as far as #%d", line, id)
	}
	return data.Tree.Board(id), nil
}

func (data FigureData) stack(o FigureOptions) (scene.Scene, diagram.Diagram, error) {
	p, err := data.present(o)
	if err != nil {
		return scene.Scene{}, diagram.Diagram{}, err
	}
	if boards, is2048 := p.(boardview.Presenter); is2048 {
		return boards.Stack(o.chosenNode(p, nil), o.forView())
	}
	return view.Stack(p, p.TreeWords(), view.StackOptions{Options: o.forView(), At: o.chosenNode(p, nil)})
}

// chosenNode gives the node that the options name, by number or as the end of the presenter's line.
func (o FigureOptions) chosenNode(p view.Presenter, otherwise *search.ID) *search.ID {
	switch {
	case o.At != nil:
		return o.At
	case o.Path != nil || o.PathNode != "":
		return new(p.Traits().End)
	}
	return otherwise
}

func (f *Figure) drawGrowth(data FigureData, o FigureOptions) error {
	p, err := data.present(FigureOptions{Options: o.Options})
	if err != nil {
		return err
	}
	f.show(scene.Still(view.Growth(p, data.Growth, p.TreeWords(), o.forView())))
	return nil
}
