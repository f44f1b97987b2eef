package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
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

// mergeScene writes each tile's place beside it, or where the width is short, below it.
func (w explanation) mergeScene(root *mergeNode, moves []int, width float64) scene.Scene {
	const tileHeight = 28
	farthest := board.Cell{Row: w.Board.Size() - 1, Col: w.Board.Size() - 1}.String()
	face := func(n *mergeNode, font scene.Font) scene.Scene {
		tileWidth := max(38, font.Width(fmt.Sprint(root.tile))+font.Size/2)
		return scene.Label(fmt.Sprint(n.tile), font.In(theme.OnStrong)).Centered(tileWidth, tileHeight).Boxed(scene.Style{Fill: theme.Accent}, 4)
	}
	roomy := drawMergeTree(root, moves, 34, func(move int) scene.Scene { return scene.Label(w.moveName(move), scene.Strong) },
		func(n *mergeNode) scene.Scene {
			font := scene.Font{Size: 14, Color: theme.Muted}
			return scene.Row(scene.Middle, 0, face(n, scene.Strong), scene.Label(n.cell.String(), font).Centered(font.Width(farthest)+10, 0))
		})
	if roomy.W <= width {
		return roomy
	}
	bold, small := scene.Font{Size: 13, Bold: true, Color: theme.Ink}, scene.Font{Size: 11, Color: theme.Muted}
	return drawMergeTree(root, moves, 14,
		func(move int) scene.Scene {
			if move == 0 {
				return scene.Label(w.moveName(move), bold)
			}
			return scene.Label(moveCaption(move, w.Shortest.Line[move-1]), bold)
		},
		func(n *mergeNode) scene.Scene {
			place := scene.Label(n.cell.String(), small)
			return scene.Column(scene.Middle, 0, face(n, bold), place).Centered(small.Width(farthest), 0)
		})
}

// drawMergeTree returns each move a column and each leaf a row; a merged tile sits between its parents.
// The boxes of all tiles have one size, and their wires meet them at a tile's middle.
func drawMergeTree(root *mergeNode, moves []int, wire float64, heading func(move int) scene.Scene, box func(*mergeNode) scene.Scene) scene.Scene {
	const top, rowGap, tileMiddle = 30, 6, 14
	size := box(root)
	pitch := size.W + wire
	picture := scene.Scene{H: top}
	for column, move := range moves {
		label := heading(move)
		picture.Place(label, max(0, pitch*float64(column)+(size.W-label.W)/2), 0)
	}
	var place func(n *mergeNode) scene.Point // gives the point from which its wire leaves
	place = func(n *mergeNode) scene.Point {
		at := scene.Point{X: pitch * float64(slices.Index(moves, n.move)), Y: picture.H + tileMiddle}
		if n.parents == nil {
			picture.H += size.H + rowGap
		} else {
			upper, lower := place(n.parents[0]), place(n.parents[1])
			at.Y = (upper.Y + lower.Y) / 2
			joint, style := at.X-wire/2, scene.Style{Stroke: theme.Line, Width: 1.5}
			picture.Add(scene.Polyline(style, upper, scene.Point{X: joint, Y: upper.Y}, scene.Point{X: joint, Y: lower.Y}, lower),
				scene.Polyline(style, scene.Point{X: joint, Y: at.Y}, at))
		}
		picture.Place(box(n), at.X, at.Y-tileMiddle)
		return scene.Point{X: at.X + size.W, Y: at.Y}
	}
	place(root)
	return picture
}

// mergeText has the same columns as the picture. A merged tile stands on the row of its first parent.
func (w explanation) mergeText(root *mergeNode, moves []int) plain.Block {
	pitch := max(plain.Digits(root.tile)+2*plain.Digits(int64(w.Board.Size()))+4, plain.Width(w.moveName(root.move))) + len(" -+- ")
	var rows func(n *mergeNode) plain.Block
	rows = func(n *mergeNode) plain.Block {
		if n.parents == nil {
			return plain.Block{n.label() + " "}
		}
		joint := pitch*slices.Index(moves, n.move) - len("+- ")
		wired := func(line string) string { return line + strings.Repeat("─", joint-plain.Width(line)) }
		upper, lower := rows(n.parents[0]), rows(n.parents[1])
		upper[0], lower[0] = wired(upper[0])+"┬─ "+n.label()+" ", wired(lower[0])+"┘"
		for i := 1; i < len(upper); i++ {
			upper[i] = plain.PadRight(upper[i], joint) + "│"
		}
		return append(upper, lower...)
	}
	var heading string
	for _, move := range moves {
		heading += plain.PadRight(plain.Bold(w.moveName(move)), pitch)
	}
	return append(plain.Block{heading}, rows(root)...)
}

// mergeOutline is the tree for a narrow page: each tile stands above the two that made it.
func (w explanation) mergeOutline(n *mergeNode, branch, indent string) plain.Block {
	line := plain.Block{branch + n.label() + "  " + w.moveName(n.move)}
	if n.parents == nil {
		return line
	}
	return slices.Concat(line, w.mergeOutline(n.parents[0], indent+"├ ", indent+"│ "), w.mergeOutline(n.parents[1], indent+"└ ", indent+"  "))
}
