package boardview

import (
	"slices"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/search"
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

// turns returns the quarter turns clockwise after which the move is a slide to the left.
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

// TellingLine picks a move to show, as the last of a line: a faulty search's shallowest wrong one, or else the first move in which most happens.
func (p Presenter) TellingLine() board.Line {
	if m, _, found := p.WrongMove(); found {
		return append(m.Played, m.Dir)
	}
	return board.Line{TellingMove(p.tree.Board(trace.Root), p.tree.Header().Style).Dir}
}

// WrongMove finds a faulty search's shallowest wrong move, and says whether it was played on a board that another call left behind.
func (p Presenter) WrongMove() (m Move, shared, found bool) {
	for id := trace.Root; p.faulty() && int(id) < p.tree.Len(); id++ {
		v := p.tree.Visit(id)
		if (!found || v.Depth <= len(m.Played)) && p.isWrong(id) {
			m = Move{Before: p.tree.Board(v.Parent), Dir: v.Dir, Played: p.tree.Line(v.Parent), Mistake: p.tree.Header().Mistake, Got: p.tree.Board(id)}
			_, shared = p.leftBy(id)
			found = true
		}
	}
	return m, shared, found
}

// TellingMove returns the move with the most merges, and then the most slides. In the rotate style it is one that needs a turn.
func TellingMove(b board.Board, style trace.Style) (best Move) {
	bestScore := -1
	for _, d := range []board.Dir{board.Left, board.Right, board.Up, board.Down} {
		m := Move{Before: b, Dir: d, Style: style}
		_, merges := b.Move(d)
		score := merges*b.Size()*b.Size() + m.sliding()
		if score > bestScore && (style != trace.Rotate || m.turns() > 0) {
			best, bestScore = m, score
		}
	}
	return best
}

// BoundedBy returns the moves left and the best so far at a cut, and whether its rule judges by them.
func (p Presenter) BoundedBy(cut search.ID) (left int, best int64, bounded bool) {
	v := p.tree.Visit(cut)
	return p.tree.Header().Depth - v.Depth, v.Cut.Best, v.Cut.Rule == trace.Bound || v.Cut.Rule == trace.Pairs
}

// ComparedWith returns the node beside which a cut is best understood, if any, and says whether it has been met before.
func (p Presenter) ComparedWith(cut search.ID) (other search.ID, repeated bool) {
	v := p.tree.Visit(cut)
	switch v.Cut.Rule {
	case trace.Seen:
		return v.Cut.SameAs, true
	case trace.Bound, trace.Pairs:
		return search.NoNode, false
	default:
		return v.Parent, false
	}
}

// sliding counts the tiles that change their place.
func (m Move) sliding() int {
	return len(slices.DeleteFunc(m.Before.Motions(m.Dir), func(motion board.Motion) bool { return motion.From == motion.To }))
}

func (m Move) words(o view.Options) view.Words {
	after, merges := m.Before.Move(m.Dir)
	w := view.Words{
		Title:   o.Say("move.title", "Dir", m.Dir, "Sliding", m.sliding(), "Merges", merges),
		Warning: warning(o.Printer, m.Mistake), Note: o.Say("move.played", "Line", m.Played.Arrows()),
		Alt: o.Say("move.alt", "Before", boardInWords(o.Printer, m.Before), "After", boardInWords(o.Printer, after)),
	}
	switch {
	case m.faulty():
		w.Title = o.Say("move.title-faulty", "Dir", m.Dir, "Cells", len(after.Differences(m.Got)))
		if key := "mistake." + m.Mistake + ".title"; m.Got != after && o.Printer.Has(key) {
			w.Subtitle = o.Say("move.mistake", "What", o.Printer.Text(key))
		}
	case m.Style == trace.Rotate:
		w.Subtitle = o.Say("move.rotate", "Dir", m.Dir, "Degrees", 90*m.turns())
	}
	return w
}

func (m Move) keys(o view.Options) (keys []sheet.Key) {
	after, merges := m.Before.Move(m.Dir)
	if m.sliding() > 0 {
		arrow := scene.Scene{W: 28, H: 18, Items: []scene.Item{scene.Arrow(scene.Point{Y: 9}, scene.Point{X: 28, Y: 9}, theme.Ink, 2.2)}}
		keys = append(keys, sheet.Key{Sample: arrow, Words: o.Say("move.key-slides")})
	}
	switch {
	case m.faulty() && m.Got != after:
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: theme.Alert}), Words: o.Say("move.key-wrong")})
	case !m.faulty() && merges > 0:
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(scene.Style{Fill: theme.Accent}), Words: o.Say("move.key-merges")})
	}
	return keys
}

// A stage is one of the boards that tell a move.
type stage struct {
	caption string
	board   board.Board
	look    scene.BoardLook
	turned  bool
}

// beforeAndAfter returns the two boards of a move, with the tiles that merge marked on both.
func beforeAndAfter(b board.Board, d board.Dir) (before, after stage) {
	before, after = stage{board: b, look: scene.BoardLook{Motions: b.Motions(d)}}, stage{board: b.Play(board.Line{d})}
	for _, motion := range before.look.Motions {
		if motion.Merged {
			before.look.Marked, after.look.Marked = append(before.look.Marked, motion.From), append(after.look.Marked, motion.To)
		}
	}
	return before, after
}

// wrongStage marks the cells in which a board differs from the right one.
func wrongStage(caption string, got, want board.Board) stage {
	s := stage{caption: caption, board: got}
	if got != want {
		s.look = scene.BoardLook{Marked: want.Differences(got), MarkColor: theme.Alert, Frame: diagram.Look{Highlight: theme.Alert}.Frame()}
	}
	return s
}

func (s stage) scene(size boardSize) scene.Scene {
	font := scene.Strong
	if s.look.MarkColor != theme.None {
		font.Color = s.look.MarkColor
	}
	s.look.Side, s.look.NoNumbers, s.look.Tight = size.side, size.noNumbers, size.tight
	s.look.Dim = size.noNumbers && s.look.MarkColor == theme.Alert && s.look.Marked != nil // or red marks are lost among red tiles
	return scene.Column(scene.Middle, 5, scene.Label(s.caption, font), scene.Board(s.board, s.look))
}
