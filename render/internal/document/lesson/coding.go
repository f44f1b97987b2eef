package lesson

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/document/plain"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/render/internal/figure/lane"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A codingSection shows how programs carry out a move.
type codingSection struct {
	Intro string
	Ways  []passage
}

// coding puts the way that goes with the search's style first. It returns nil where no move is made.
func (w writer) coding(start board.Board, line board.Line, settings trace.Settings) *codingSection {
	l := lane.Best(lane.Along(start, line, settings.Style))
	if !l.Moves() || settings.Depth == 0 {
		return nil
	}
	way := func(name string, style trace.Style) passage {
		l.Style = style
		return passage{w.Text("coding." + name + ".heading"), w.Text("coding." + name + ".text"), []page.Figure{w.laneFigure("lane-"+name, l)}}
	}
	passes, inPlace := way("passes", trace.Rotate), way("in-place", trace.Copy)
	section := &codingSection{
		Intro: w.Text("coding.intro", "Vertical", l.Dir.Vertical(), "Lane", l.Index+1, "Dir", l.Dir, "Turned", l.Dir != board.Left,
			"Number", min(len(l.Played)+1, len(line)), "Line", line.Arrows()),
		Ways: []passage{inPlace, passes},
	}
	if settings.Style == trace.Rotate {
		section.Ways = []passage{passes, inPlace, w.turnThenSlide(start, line, settings)}
	}
	return section
}

// turnThenSlide shows a first move, since only at the root does the program's array face the player.
// It prefers the line's own, but avoids the move left, which comes only after a whole turn.
func (w writer) turnThenSlide(start board.Board, line board.Line, settings trace.Settings) passage {
	moves := settings.MovesFrom(trace.Visit{})
	candidates := moves[:]
	if len(line) > 0 && line[0] != board.Left {
		candidates = line[:1]
	}
	d := candidates[max(0, slices.IndexFunc(candidates, func(d board.Dir) bool { return !slices.Contains(noopMoves(start), d) }))]
	turns := 1 + slices.Index(moves[:], d)
	turned := start.Turn(turns)
	return passage{
		Heading: w.Text("coding.turn.heading"),
		Text:    w.Text("coding.turn.text", "Dir", d, "Turns", turns, "Degrees", 90*turns),
		Figures: []page.Figure{w.move("turn", boardview.Move{Before: start, Dir: d, Style: trace.Rotate},
			panel.Panel{Caption: w.Text("explain.start"), Board: start},
			panel.Panel{Caption: w.Text("coding.turn.turned", "Degrees", 90*turns), Board: turned},
			panel.Panel{Caption: w.Text("coding.turn.slid"), Board: turned.Play(board.Line{board.Left})},
			panel.Panel{Caption: w.Text("coding.turn.seat", "Dir", d), Board: start.Play(board.Line{d})},
		)},
	}
}

func (w writer) laneFigure(name string, l lane.Lane) page.Figure {
	return page.Figure{
		Name: name,
		Draw: func(width float64) (scene.Scene, error) {
			o := view.OnPage(w.Printer, width)
			o.NoLegend = true // the words around it say what is marked
			return l.Figure(lane.Options{Options: o}), nil
		},
		Text: func(width int) plain.Block { return laneText(l.Rows(w.Printer), width) },
	}
}

// laneText shows as many cells, from the wall, as the width holds.
func laneText(rows []lane.Row, width int) plain.Block {
	var digits int
	for _, row := range rows {
		digits = max(digits, plain.Digits(slices.Max(row.Tiles)))
	}
	shown, more := len(rows[0].Tiles), ""
	if cell := digits + len("[]"); len("|")+shown*cell > width {
		shown, more = max(1, (width-plain.Width("|…"))/cell), "…"
	}
	var beside, above plain.Block
	for _, row := range rows {
		cells := plain.Row(row.Tiles[:shown], digits, func(i int) bool { return slices.Contains(row.Marked, i) })
		if row.Blank {
			cells = strings.Repeat(" "+strings.Repeat("_", digits)+" ", shown)
		}
		cells = "|" + cells + more
		beside, above = append(beside, cells+"  "+row.Label), append(append(above, plain.Wrap(row.Label, width)...), cells)
	}
	if beside.Width() > width {
		return above
	}
	return beside
}
