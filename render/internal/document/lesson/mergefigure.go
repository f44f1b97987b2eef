package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
)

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

// drawMergeTree gives each move a column and each leaf a row; a merged tile sits between its parents.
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
