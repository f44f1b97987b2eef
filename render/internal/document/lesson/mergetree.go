package lesson

import (
	"fmt"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// A mergeNode is one of the winning tile's ancestors, from the moment at which it was made.
type mergeNode struct {
	tile    int64
	cell    board.Cell
	move    int // the move that made it, or after which the tree starts
	parents []*mergeNode
}

func (n *mergeNode) label() string { return fmt.Sprint(n.tile, " ", n.cell) }

// MergeTree shows which tiles joined on which move. With one merge in all, the steps have said it.
func (w explanation) MergeTree() *introducedFigure {
	const mostLeaves, mostMoves = 32, 5 // so that it fits a phone
	if len(w.Shortest.Sources) <= 2 {
		return nil
	}
	from, leaves := 0, len(w.Shortest.Sources)
	for ; leaves > mostLeaves || mergingMoves(w.Shortest.Steps[from:]) > mostMoves; from++ {
		leaves = len(w.Shortest.Steps[from].Ancestors)
	}
	root, moves := w.mergeTreeFrom(from)
	alt := w.Text("merges.alt", "Count", leaves, "Tile", w.Answer, "Moves", mapped(moves[1:], strconv.Itoa))
	return &introducedFigure{
		Intro: w.Text("merges.intro", "From", from, "Count", leaves, "Tile", w.Answer),
		Figure: page.Figure{
			Name: "merge-tree",
			Draw: func(width float64) (scene.Scene, error) {
				picture := w.mergeScene(root, moves, width)
				picture.Alt = alt
				return picture, nil
			},
			Text: func(width int) plain.Block {
				if text := w.mergeText(root, moves); text.Width() <= width {
					return text
				}
				return w.mergeOutline(root, "", "")
			},
		},
	}
}

func mergingMoves(steps []facts.Step) (count int) {
	for _, step := range steps {
		if len(step.Joins) > 0 {
			count++
		}
	}
	return count
}

// mergeTreeFrom follows the ancestors forward. moves holds from, then each later move that joins some.
func (w explanation) mergeTreeFrom(from int) (root *mergeNode, moves []int) {
	b, cells := w.boardAfter(w.Shortest, from)
	alive := map[board.Cell]*mergeNode{}
	for _, c := range cells {
		alive[c] = &mergeNode{tile: b.At(c), cell: c, move: from}
	}
	moves = []int{from}
	for i := from; i < len(w.Shortest.Steps); i++ {
		step, next := w.Shortest.Steps[i], map[board.Cell]*mergeNode{}
		for _, m := range b.Motions(step.Dir) {
			if tile := alive[m.From]; tile != nil {
				next[m.To] = tile
			}
		}
		for _, join := range step.Joins {
			root = &mergeNode{join.Tile, join.To, i + 1, []*mergeNode{alive[join.From[0]], alive[join.From[1]]}}
			next[join.To] = root
		}
		if len(step.Joins) > 0 {
			moves = append(moves, i+1)
		}
		b, alive = step.Board, next
	}
	return root, moves
}

func (w explanation) moveName(move int) string {
	if move == 0 {
		return w.Text("explain.start")
	}
	return w.Text("merges.move", "Number", move, "Dir", w.Shortest.Line[move-1])
}
