package boardview

import (
	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
)

// A Move is one move, as some search plays it.
type Move struct {
	Before board.Board
	Dir    board.Dir
	Style  trace.Style
	Played board.Line // the moves that made Before from the start
	// For a faulty search, the name of its mistake and the board that it makes:
	Mistake string
	Got     board.Board
}

// Figure shows the board before and after, with an arrow for each tile that slides and every merge marked.
// It also gives the boards as a diagram, for DOT.
func (m Move) Figure(o view.Options) (scene.Scene, diagram.Diagram) {
	const largestAtAGlance = 8
	stages, words := m.stages(o), m.words(o)
	var largest int64
	for _, s := range stages {
		largest = max(largest, s.board.Max())
	}
	sizes := numbersThenColors(m.Before.Size(), largest)
	sizes[0].side = max(sizes[0].side, scene.SideForMotions(m.Before.Size(), largest, scene.TextSize))
	type arranged struct {
		sheet.Framed
		graph diagram.Diagram
	}
	best := sheet.Fit(o.Canvas, sizes, func(size boardSize) (figures []arranged) {
		d := m.diagram(stages, size)
		d.Sheet = o.NewSheet(words)
		d.Keys = d.SwatchKeys()
		painted := d.Sheet
		painted.Keys = append(m.keys(o), d.Keys...)
		var lane scene.Scene
		if size.noNumbers || m.Before.Size() > largestAtAGlance {
			lane = m.lane(largest, o)
		}
		for _, columns := range view.ColumnCounts(len(stages), o.Canvas) {
			boards := m.strip(stages, size, columns, lane.W > 0)
			figures = append(figures, arranged{sheet.Framed{Sheet: painted, Picture: scene.Column(scene.Middle, 12, boards, lane)}, d})
		}
		return figures
	})
	return best.Scene(), best.graph
}

func (m Move) faulty() bool { return m.Mistake != "" }

// turns gives the quarter turns clockwise after which the move is a slide to the left.
func (m Move) turns() int { return trace.Settings{Style: m.Style}.Turns(m.Dir) }

func (m Move) stages(o view.Options) []stage {
	before, after := beforeAndAfter(m.Before, m.Dir)
	before.caption, after.caption = o.Say("move.before"), o.Say("move.after", "Arrow", m.Dir.Arrow())
	switch {
	case m.faulty():
		after.caption, after.look.Marked = o.Say("move.right"), nil
		before.look.Marked = nil
		return []stage{before, after, wrongStage(o.Say("move.got", "Wrong", m.Got != after.board), m.Got, after.board)}
	case m.turns() > 0:
		turned, slid := beforeAndAfter(m.Before.Turn(m.turns()), board.Left)
		turned.caption, slid.caption = o.Say("move.turned", "Degrees", 90*m.turns()), o.Say("move.slid")
		turned.turned, slid.turned = true, true
		before.look, after.caption = scene.BoardLook{}, o.Say("move.turned-back", "Arrow", m.Dir.Arrow())
		return []stage{before, turned, slid, after}
	}
	return []stage{before, after}
}

// strip sets the stages in rows. A wrong board does not follow from the right one, so a sign stands between them.
func (m Move) strip(stages []stage, size boardSize, columns int, framesLane bool) (strip scene.Scene) {
	const gap = 32
	boards, width := make([]scene.Scene, len(stages)), 0.0
	for i, s := range stages {
		if framesLane && !s.turned {
			s.look.Lane = m.Before.Lane(m.Dir, m.tellingLane())
		}
		boards[i] = s.scene(size)
		width = max(width, boards[i].W)
	}
	for i, b := range boards {
		x, y := float64(i%columns)*(width+gap), float64(i/columns)*(b.H+gap/2)
		strip.Place(b.Centered(width, 0), x, y)
		between := scene.Point{X: x - gap/2, Y: y + b.H - size.side/2}
		switch {
		case i%columns == 0:
		case m.faulty() && i == 2:
			sign := "≠"
			if m.Got == stages[1].board {
				sign = "="
			}
			strip.Add(scene.Text{At: between, Align: scene.Middle, Words: sign, Font: scene.Font{Size: 22, Bold: true, Color: theme.Ink}})
		default:
			strip.Add(view.Chevron(between.X, between.Y))
		}
	}
	return strip
}

func (m Move) diagram(stages []stage, size boardSize) diagram.Diagram {
	d := diagram.Diagram{Arrangement: diagram.Sideways}
	for i, s := range stages {
		from := i - 1
		if m.faulty() && i > 0 {
			from = 0
		}
		n := diagram.Node{Caption: s.caption, Picture: boardPicture{boardSize: size, board: s.board, marked: s.look.Marked}}
		n.Highlight = s.look.MarkColor
		if from >= 0 {
			n.Level = d.Nodes[from].Level + 1
			d.Edges = append(d.Edges, diagram.Edge{From: from, To: i})
		}
		d.Nodes = append(d.Nodes, n)
	}
	return d
}
