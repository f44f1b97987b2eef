package lesson

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/document/panel"
	"github.com/tiletree/tiletree/render/internal/figure/boardview"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A codingSection shows how programs carry out a move.
type codingSection struct {
	Intro string
	Ways  []passage
}

// coding puts the way that goes with the search's style first. It gives nil where no move is made.
func (w writer) coding(start board.Board, line board.Line, settings trace.Settings) *codingSection {
	l, found := bestLane(start, line)
	if !found || settings.Depth == 0 {
		return nil
	}
	way := func(name string, rows []laneRow) passage {
		heading := w.Text("coding." + name + ".heading")
		return passage{heading, w.Text("coding." + name + ".text"), []page.Figure{laneFigure("lane-"+name, heading, rows)}}
	}
	passes, inPlace := way("passes", w.inPasses(l)), way("in-place", w.inPlace(l))
	section := &codingSection{
		Intro: w.Text("coding.intro", "Vertical", l.dir.Vertical(), "Lane", l.index+1, "Dir", l.dir, "Turned", l.dir != board.Left,
			"Number", l.move, "Line", line.Arrows()),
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
