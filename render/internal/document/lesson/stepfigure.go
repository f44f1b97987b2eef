package lesson

import (
	"fmt"
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace/board"
)

// stepBoards shows a move with an arrow for each tile that slides, and its result with the merges ringed.
// It has no text form: as text, the lead picture has shown these boards a few lines earlier.
func (w explanation) stepBoards(i int) page.Figure {
	step, large := w.Shortest.Steps[i], panel.IsLarge(w.Board)
	b, marked := w.boardAfter(w.Shortest, i)
	before := markedPanel(w.Text("steps.before"), b, marked)
	before.Look.Motions = slices.DeleteFunc(b.Motions(step.Dir), func(m board.Motion) bool {
		return large && !slices.Contains(marked, m.From) // hundreds of arrows would hide those that matter
	})
	after := markedPanel(w.Text("steps.after", "Moves", step.Dir.Arrow()), step.Board, step.Ancestors)
	for _, join := range step.Joins {
		after.Look.Ringed = append(after.Look.Ringed, join.To)
	}
	draw := func(width float64) (scene.Scene, error) {
		const margins = 40 // of each board: its coordinates, its frame and half the gap
		// The boards stand side by side if their numbers allow it.
		least, most := scene.SideForMotions(b.Size(), w.Answer, 12), scene.SideForMotions(b.Size(), w.Answer, 22)
		if large {
			least = scene.SideFor(b.Size(), w.Answer, scene.SmallestNumber)
		}
		var pair []page.Figure
		for _, p := range []panel.Panel{before, after} {
			p.RoomFor, p.Coordinates, p.Look.Side = w.Answer, true, max(least, min(most, width/2-margins))
			pair = append(pair, p.Figure(w.Printer, ""))
		}
		return page.Joined("", pair).Draw(width)
	}
	return page.Figure{Name: fmt.Sprint("move-", i+1), Draw: draw}
}
