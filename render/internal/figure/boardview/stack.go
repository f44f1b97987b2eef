package boardview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
)

// Stack shows the call stack at a node. For a faulty search that is by default its first wrong board, with how it came about.
func (p Presenter) Stack(at *search.ID, o view.Options) (scene.Scene, diagram.Diagram, error) {
	if wrong, found := p.firstWrong(); found && at == nil {
		at = &wrong
	}
	id, err := view.NodeToShow(p, at)
	if err != nil {
		return scene.Scene{}, diagram.Diagram{}, err
	}
	words, options := p.TreeWords(), view.StackOptions{Options: o, At: &id}
	if p.isWrong(id) {
		v := p.tree.Visit(id)
		leftBy, shared := p.leftBy(id)
		words.Subtitle = p.say("stack.wrong", "Shared", shared, "Parent", v.Parent, "LeftBy", leftBy, "Arrow", v.Dir.Arrow())
		options.Fault = func(d view.Detail) scene.Scene { return p.fault(id, p.boardSize(d)) }
	}
	return view.Stack(p, words, options)
}

// firstWrong finds the first node whose board does not follow from its parent's.
func (p Presenter) firstWrong() (search.ID, bool) {
	for id := trace.Root; p.faulty() && int(id) < p.tree.Len(); id++ {
		if p.isWrong(id) {
			return id, true
		}
	}
	return search.NoNode, false
}

// leftBy finds the finished call from whose board a wrong node follows: the call before it, or its previous sibling.
// It looks only under the mistakes that share a board, since under others such a match would be chance.
func (p Presenter) leftBy(id search.ID) (search.ID, bool) {
	v := p.tree.Visit(id)
	siblings := p.tree.Children(v.Parent)
	place := slices.Index(siblings, id)
	if place == 0 || !slices.Contains([]string{"no-restore", "siblings-chain", "shallow-copy"}, p.tree.Header().Mistake) {
		return search.NoNode, false
	}
	for _, earlier := range []search.ID{id - 1, siblings[place-1]} {
		if p.tree.Board(earlier).Play(board.Line{v.Dir}) == p.tree.Board(id) {
			return earlier, true
		}
	}
	return search.NoNode, false
}

// fault sets the move that a node should have made beside the one that it made.
func (p Presenter) fault(id search.ID, size boardSize) scene.Scene {
	v := p.tree.Visit(id)
	own := stage{caption: p.say("stack.own", "Node", v.Parent), board: p.tree.Board(v.Parent)}
	want := stage{caption: p.say("move.right"), board: own.board.Play(board.Line{v.Dir})}
	got, start := wrongStage(p.say("move.got", "Wrong", true), p.tree.Board(id), want.board), own
	if leftBy, shared := p.leftBy(id); shared {
		start = wrongStage(p.say("stack.left-by", "Node", leftBy), p.tree.Board(leftBy), own.board)
		start.look.Marked, got.look.Marked = nil, nil // nearly every cell differs
	}
	played := func(from, to stage) scene.Scene {
		arrow := scene.Scene{W: 44, H: 12, Items: []scene.Item{scene.Arrow(scene.Point{Y: 6}, scene.Point{X: 44, Y: 6}, theme.Line, 2)}}
		move := scene.Column(scene.Middle, 0, scene.Label(p.say("stack.move", "Arrow", v.Dir.Arrow()), scene.Plain), arrow)
		return scene.Row(scene.Middle, 10, from.scene(size), move, to.scene(size))
	}
	return scene.Row(scene.Middle, 56, played(own, want), played(start, got))
}
