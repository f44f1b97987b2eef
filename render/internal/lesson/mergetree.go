package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/page"
	"github.com/tiletree/tiletree/render/internal/plain"
	"github.com/tiletree/tiletree/render/internal/scene"
	"github.com/tiletree/tiletree/render/internal/theme"
	"github.com/tiletree/tiletree/trace/board"
)

// A lineage is one of the winning tile's ancestors, from the moment at which it was made.
type lineage struct {
	tile    int64
	cell    board.Cell
	move    int // the move that made it, or after which the tree starts
	parents []*lineage
}

func (l *lineage) label() string { return fmt.Sprint(l.tile, " ", l.cell) }

// MergeTree shows which tiles joined on which move. With one merge in all, the steps have said it.
func (w why) MergeTree() *shown {
	const mostLeaves = 32
	if len(w.Shortest.Sources) <= 2 {
		return nil
	}
	from, leaves := 0, len(w.Shortest.Sources)
	for ; leaves > mostLeaves; from++ {
		leaves = len(w.Shortest.Steps[from].Ancestors)
	}
	root, moves := w.lineageFrom(from)
	alt := w.Text("merges.alt", "Count", leaves, "Tile", w.Answer, "Moves", mapped(moves[1:], strconv.Itoa))
	return &shown{
		Intro: w.Text("merges.intro", "From", from, "Count", leaves, "Tile", w.Answer),
		Figure: page.Figure{
			Name: "merge-tree",
			Draw: func() (scene.Scene, error) { return w.lineageScene(root, moves, alt), nil },
			Text: func(width int) plain.Block {
				if text := w.lineageText(root, moves); text.Width() <= width {
					return text
				}
				return w.lineageOutline(root, "", "")
			},
		},
	}
}

// lineageFrom follows the ancestors forward. moves holds from, then each later move that joins some.
func (w why) lineageFrom(from int) (root *lineage, moves []int) {
	b, cells := w.stageOf(w.Shortest, from)
	alive := map[board.Cell]*lineage{}
	for _, c := range cells {
		alive[c] = &lineage{tile: b.At(c), cell: c, move: from}
	}
	moves = []int{from}
	for i := from; i < len(w.Shortest.Steps); i++ {
		step, next := w.Shortest.Steps[i], map[board.Cell]*lineage{}
		for _, m := range b.Motions(step.Dir) {
			if tile := alive[m.From]; tile != nil {
				next[m.To] = tile
			}
		}
		for _, join := range step.Joins {
			root = &lineage{join.Tile, join.To, i + 1, []*lineage{alive[join.From[0]], alive[join.From[1]]}}
			next[join.To] = root
		}
		if len(step.Joins) > 0 {
			moves = append(moves, i+1)
		}
		b, alive = step.Board, next
	}
	return root, moves
}

func (w why) stageName(move int) string {
	if move == 0 {
		return w.Text("explain.start")
	}
	return w.Text("merges.move", "Number", move, "Dir", w.Shortest.Line[move-1])
}

// lineageScene gives each move a column and each leaf a row; a merged tile sits between its parents.
func (w why) lineageScene(root *lineage, moves []int, alt string) scene.Scene {
	const top, rowGap, wire, tileHeight = 30, 8, 34, 28
	placeFont := scene.Font{Size: 14, Color: theme.Muted}
	tileWidth := max(38, scene.Strong.Width(fmt.Sprint(root.tile))+14)
	placeWidth := placeFont.Width(board.Cell{Row: w.Board.Size() - 1, Col: w.Board.Size() - 1}.String()) + 10
	pitch := tileWidth + placeWidth + wire

	picture := scene.Scene{W: pitch*float64(len(moves)) - wire + 16, H: top, Alt: alt}
	for column, move := range moves {
		middle := pitch*float64(column) + (tileWidth+placeWidth)/2
		picture.Add(scene.Text{At: scene.Point{X: middle, Y: 11}, Align: scene.Middle, Words: w.stageName(move), Font: scene.Strong})
	}
	var place func(l *lineage) scene.Point // gives the point from which its wire leaves
	place = func(l *lineage) scene.Point {
		at := scene.Point{X: pitch * float64(slices.Index(moves, l.move)), Y: picture.H + tileHeight/2}
		if l.parents == nil {
			picture.H += tileHeight + rowGap
		} else {
			upper, lower := place(l.parents[0]), place(l.parents[1])
			at.Y = (upper.Y + lower.Y) / 2
			joint, style := at.X-wire/2, scene.Style{Stroke: theme.Line, Width: 1.5}
			picture.Add(scene.Polyline(style, upper, scene.Point{X: joint, Y: upper.Y}, scene.Point{X: joint, Y: lower.Y}, lower),
				scene.Polyline(style, scene.Point{X: joint, Y: at.Y}, at))
		}
		face := scene.Label(fmt.Sprint(l.tile), scene.Strong.In(theme.OnStrong)).Centered(tileWidth, tileHeight)
		picture.Add(scene.Group{Scene: face.Boxed(scene.Style{Fill: theme.Accent}, 4), At: scene.Point{X: at.X, Y: at.Y - tileHeight/2}, Scale: 1},
			scene.Text{At: scene.Point{X: at.X + tileWidth + 5, Y: at.Y}, Words: l.cell.String(), Font: placeFont})
		return scene.Point{X: at.X + tileWidth + placeWidth, Y: at.Y}
	}
	place(root)
	return picture
}

// lineageText has the same columns as the picture. A merged tile stands on the row of its first parent.
func (w why) lineageText(root *lineage, moves []int) plain.Block {
	pitch := max(plain.Digits(root.tile)+2*plain.Digits(int64(w.Board.Size()))+4, plain.Width(w.stageName(root.move))) + len(" -+- ")
	var rows func(l *lineage) plain.Block
	rows = func(l *lineage) plain.Block {
		if l.parents == nil {
			return plain.Block{l.label() + " "}
		}
		joint := pitch*slices.Index(moves, l.move) - len("+- ")
		wired := func(line string) string { return line + strings.Repeat("─", joint-plain.Width(line)) }
		upper, lower := rows(l.parents[0]), rows(l.parents[1])
		upper[0], lower[0] = wired(upper[0])+"┬─ "+l.label()+" ", wired(lower[0])+"┘"
		for i := 1; i < len(upper); i++ {
			upper[i] = plain.PadRight(upper[i], joint) + "│"
		}
		return append(upper, lower...)
	}
	var heading string
	for _, move := range moves {
		heading += plain.PadRight(plain.Bold(w.stageName(move)), pitch)
	}
	return append(plain.Block{heading}, rows(root)...)
}

// lineageOutline is the tree for a narrow page: each tile stands above the two that made it.
func (w why) lineageOutline(l *lineage, branch, indent string) plain.Block {
	line := plain.Block{branch + l.label() + "  " + w.stageName(l.move)}
	if l.parents == nil {
		return line
	}
	return slices.Concat(line, w.lineageOutline(l.parents[0], indent+"├ ", indent+"│ "), w.lineageOutline(l.parents[1], indent+"└ ", indent+"  "))
}
