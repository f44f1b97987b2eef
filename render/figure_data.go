package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/stateview"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
	"github.com/tiletree/tiletree/trace/phrase"
	"github.com/tiletree/tiletree/trace/search"
)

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
	return stateview.Present(data.Search, o.printer()).Within(o.Root, o.Path)
}

func (data FigureData) presentBoards(o FigureOptions) (boardview.Presenter, error) {
	if err := validTree(data.Tree); err != nil {
		return boardview.Presenter{}, err
	}
	root, errRoot := movesTo(data.Tree, o.Root)
	path, errPath := movesTo(data.Tree, o.Path)
	p, errReach := boardview.Present(data.Tree, o.printer()).Judged(data.Reach)
	if err := cmp.Or(errRoot, errPath, errReach); err != nil {
		return p, err
	}
	return p.Within(root, path)
}

// movesTo returns the moves to a node that is named by its number or by those moves, or nil if the name is empty.
// Moves are returned even if the tree does not hold them.
func movesTo(t *trace.Tree, name string) (board.Line, error) {
	if name == "" {
		return nil, nil
	}
	if line, err := board.ParseLine(name); err == nil {
		return line, nil
	}
	id, err := search.Find(t.Search(), name)
	return t.Line(id), err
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
	return data.present(FigureOptions{Options: o.Options, Root: strconv.Itoa(int(twin))})
}

// chosenMove returns the last move of the chosen line, or else one that shows much of the rule.
func (data FigureData) chosenMove(o FigureOptions) (move boardview.Move, err error) {
	if data.Search != nil {
		return move, phrase.Errorf("the %s view is for 2048 alone: the path view shows the steps of another search", o.View)
	}
	line, err := data.chosenLine(o)
	switch {
	case err != nil:
		return move, err
	case line == nil:
		line = boardview.Present(data.Tree, o.printer()).TellingLine()
	case len(line) == 0:
		return move, errors.New("no move leads to the start: name a move, such as L")
	}
	h, last := data.Tree.Header(), len(line)-1
	move = boardview.Move{Dir: line[last], Played: line[:last], Style: h.Style, Mistake: h.Mistake}
	move.Before, _ = data.boardAfter(line[:last]) // it lies on the way to Got
	move.Got, err = data.boardAfter(line)
	return move, err
}

// chosenLine returns the moves to the 2048 node that the options name, or nil if they name none.
func (data FigureData) chosenLine(o FigureOptions) (board.Line, error) {
	if err := validTree(data.Tree); err != nil {
		return nil, err
	}
	if o.At != nil {
		o.Path = fmt.Sprint(*o.At)
	}
	return movesTo(data.Tree, o.Path)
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

// chosenNode returns the node that the options name, by number or as the end of the presenter's line.
func (o FigureOptions) chosenNode(p view.Presenter, otherwise *search.ID) *search.ID {
	switch {
	case o.At != nil:
		return o.At
	case o.Path != "":
		return new(p.Traits().End)
	}
	return otherwise
}
