package lesson

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// The exercises on the shape of a depth-first search.

func (w worksheet) size() *exercise {
	if w.Depth == 0 {
		return nil
	}
	var levels []string
	for depth := range w.Depth + 1 {
		levels = append(levels, msg.Number(1<<(2*depth)))
	}
	if len(levels) > 6 {
		levels = slices.Replace(levels, 3, len(levels)-1, "…")
	}
	return w.ask("size", []string{"nodes"}, "Depth", w.Depth, "Sum", strings.Join(levels, " + "), "Full", trace.FullSize(w.Depth))
}

// order asks about three different branches of the root, so that no part shows the answer to another.
func (w worksheet) order() *exercise {
	const depth, listed = 3, 5
	p, order := w.practice("order"), board.Dirs()
	p.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	visits := depthFirst(nil, order, depth)
	indexOf := func(line ...board.Dir) int {
		return slices.IndexFunc(visits, func(l board.Line) bool { return slices.Equal(l, line) })
	}
	last, numbered := indexOf(order[1], order[p.IntN(4)], order[3]), indexOf(order[3], order[p.IntN(4)])
	return w.ask("order", []string{"first", "next", "number"}, "Depth", depth, "Order", board.Line(order[:]).Arrows(),
		"Count", listed, "First", strings.Join(mapped(visits[1:1+listed], board.Line.Arrows), " / "),
		"Last", visits[last].Arrows(), "Next", visits[last+1].Arrows(), "Numbered", visits[numbered].Arrows(), "Number", numbered)
}

// depthFirst lists a line and all that continue it by up to some moves, as an unpruned search visits them.
func depthFirst(line board.Line, order [4]board.Dir, moves int) []board.Line {
	visits := []board.Line{line}
	if moves > 0 {
		for _, d := range order {
			visits = append(visits, depthFirst(append(slices.Clip(line), d), order, moves-1)...)
		}
	}
	return visits
}

// A treeBranch is a child of the root in the tree that the student draws.
type treeBranch struct {
	Arrow               string
	Number, First, Last int // its own number, and those of its children; First is 0 if it is cut
}

func (w worksheet) drawTree() *exercise {
	start := w.practice("tree").board(2, func(b board.Board) bool { return len(noopMoves(b)) == 1 || len(noopMoves(b)) == 2 })
	var branches []treeBranch
	nodes := 1
	for _, d := range board.Dirs() {
		branch := treeBranch{Arrow: d.Arrow(), Number: nodes}
		nodes++
		if !slices.Contains(noopMoves(start), d) {
			branch.First, branch.Last = nodes, nodes+3
			nodes += 4
		}
		branches = append(branches, branch)
	}
	e := w.ask("tree", []string{"nodes"}, "Branches", branches, "Nodes", nodes)
	e.aboutCuts = true
	e.Given = []page.Figure{w.board(w.prefix+"tree-root", w.Text("worksheet.given"), start, nil)}
	e.Blanks = []page.Figure{drawingSpace(w.Text("worksheet.tree.space"))}
	return e
}

// drawingSpace is an empty frame with the root at its top.
func drawingSpace(alt string) page.Figure {
	const height, widest, lines = 220, 740, 8
	return page.Figure{
		Name: "drawing-space",
		Draw: func(width float64) (scene.Scene, error) {
			space := scene.Scene{W: min(width, widest), H: height, Alt: alt}.Boxed(scene.Style{Stroke: theme.Grid, Width: 1}, 6)
			root := scene.Label("#0", scene.Plain).Padded(10, 3).Boxed(scene.Style{Stroke: theme.Line, Width: 1.5}, 13)
			space.Place(root, (space.W-root.W)/2, 8)
			return space, nil
		},
		Text: func(width int) plain.Block {
			return append(plain.Block{plain.PadLeft("#0", min(width, 80)/2)}, make(plain.Block, lines)...)
		},
	}
}
