package boardview

import (
	"maps"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/board"
	"github.com/tiletree/tiletree/trace/facts"
)

// PathOptions choose how the path view looks.
type PathOptions struct {
	view.Options
}

// A pathView is an explanation's line, as one stop for the start and one for each move.
type pathView struct {
	PathOptions
	facts.Explanation
}

// A stop is one board of the line, with what is said about it.
type stop struct {
	caption, role string
	board         board.Board
	marked, made  []board.Cell // the goal's ancestors, and those among them that this move made
	tone          theme.Color  // of the role
	step          *facts.Step  // nil at the start
	lost          bool         // this move lets the answer slip
}

func (v pathView) stops() []stop {
	stops := []stop{{
		caption: v.Say("start"), role: v.Say("path.sources", "Count", len(v.Sources)),
		board: v.Board, marked: v.Sources, tone: theme.Accent,
	}}
	if len(v.Steps) == 0 {
		stops[0].role = ""
	}
	for i, step := range v.Steps {
		s := stop{
			caption: v.Say("path.move", "Number", i+1, "Arrow", step.Dir.Arrow()), role: v.Say("path.setup"), tone: theme.Muted,
			board: step.Board, marked: step.Ancestors, step: &v.Steps[i], lost: v.LostAt != nil && *v.LostAt == i+1,
		}
		for _, join := range step.Joins {
			s.made = append(s.made, join.To)
		}
		switch {
		case step.Role == facts.Merge:
			s.role, s.tone = v.Say("path.merges", "Count", len(step.Joins)), theme.Accent
		case !step.Changed:
			s.role = v.Say("stub.unchanged")
		}
		stops = append(stops, s)
	}
	return stops
}

func (v pathView) words() sheet.Sheet {
	title := result(v.Printer, v.Line, v.Answer, v.Depth)
	subtitle := v.Say("path.winning", "Winning", v.WinningLines, "Total", v.TotalLines, "Depth", v.Depth)
	switch {
	case v.LostAt != nil:
		title = v.Say("title.own", "Line", v.Line.Arrows(), "Tile", v.Reached, "Answer", v.Answer)
		subtitle = v.Say("path.judged", "LostAt", *v.LostAt, "Answer", v.Answer, "Won", v.Reached == v.Answer)
	case len(v.Line) == 0:
		subtitle = ""
	}
	s := v.NewSheet(view.Words{Title: title, Subtitle: subtitle})
	s.Alt = v.Say("alt.path", "Board", boardInWords(v.Printer, v.Board), "Line", v.Line.String(), "Tile", v.Reached)
	if v.Reached > 0 {
		s.Keys = append(s.Keys, sheet.Key{
			Sample: sheet.Swatch(scene.Style{Fill: theme.Accent}), Sign: "■", Color: theme.Accent,
			Words: v.Say("key.ancestors", "Tile", v.Reached, "Moves", len(v.Line)),
		})
	}
	return s
}

// makeUp lists the marked tiles of a board that has no numbers, as in "3 tiles of 128, 1 of 64".
func (v pathView) makeUp(s stop) string {
	counts := map[int64]int{}
	for _, cell := range s.marked {
		counts[s.board.At(cell)]++
	}
	var parts []string
	for _, tile := range slices.Backward(slices.Sorted(maps.Keys(counts))) {
		parts = append(parts, v.Say("path.tiles", "Tile", tile, "Count", counts[tile], "First", parts == nil))
	}
	return strings.Join(parts, ", ")
}

func optionText(step *facts.Step, d board.Dir) string {
	return d.Arrow() + " " + tileText(step.Options[d])
}

// PathDiagram describes an explanation's line as a chain of nodes, for DOT.
func PathDiagram(e facts.Explanation, o PathOptions) diagram.Diagram {
	v := pathView{o, e}
	d, size := diagram.Diagram{Sheet: v.words(), Arrangement: diagram.Sideways}, sizeFor(e.Board.Size(), e.Reached, o.Canvas)
	for i, s := range v.stops() {
		n := diagram.Node{Level: i, Caption: s.caption, Picture: boardPicture{size, s.board, s.marked, nil}, Remarks: []diagram.Remark{{Text: s.role}}}
		if size.noNumbers {
			n.Remark(v.makeUp(s))
		}
		if s.step != nil {
			n.Tag.Lines = []string{
				optionText(s.step, board.Up) + "  " + optionText(s.step, board.Down),
				optionText(s.step, board.Left) + "  " + optionText(s.step, board.Right),
			}
			d.Edges = append(d.Edges, diagram.Edge{From: i - 1, To: i, Highlight: theme.Accent})
		}
		if s.lost {
			n.Remark(v.Say("path.lost", "Answer", e.Answer))
		}
		d.Nodes = append(d.Nodes, n)
	}
	if len(e.Steps) > 0 {
		d.Keys = append(d.Keys, sheet.Key{Sign: "↑ ↓ ← →", Words: v.Say("path.options")})
	}
	return d
}

// lowerPart returns a move's four options, and under the start says what they are.
func (v pathView) lowerPart(s stop, width float64) scene.Scene {
	const height = 26
	if s.step == nil {
		return scene.Paragraph(v.Say("path.options"), scene.Quiet, width, scene.Middle).Centered(width, 2*height+optionGap)
	}
	chipWidth := (width - optionGap) / 2
	if chipWidth < v.optionWidth()-0.01 {
		chipWidth = width
	}
	var chips []scene.Scene
	for _, d := range board.Dirs() {
		style, font := v.optionLook(s, d)
		chips = append(chips, scene.Label(optionText(s.step, d), font).Centered(chipWidth, height).Boxed(style, 4))
	}
	options := scene.Flow(scene.Start, width+1, optionGap, optionGap, chips...)
	if !s.lost {
		return options
	}
	return scene.Column(scene.Middle, 4, options,
		scene.Paragraph(v.Say("path.lost", "Answer", v.Answer), scene.Strong.In(theme.Alert), width, scene.Middle))
}

var winningStyle = scene.Style{Fill: theme.AccentSoft, Stroke: theme.Accent, Width: 1}

func (v pathView) optionLook(s stop, d board.Dir) (scene.Style, scene.Font) {
	switch {
	case d == s.step.Dir && s.lost:
		return scene.Style{Fill: theme.Alert}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir && s.step.Options[d] < v.Answer:
		return scene.Style{Fill: theme.Muted}, scene.Strong.In(theme.OnStrong)
	case d == s.step.Dir:
		return scene.Style{Fill: theme.Accent}, scene.Strong.In(theme.OnStrong)
	case s.step.Options[d] == v.Answer:
		return winningStyle, scene.Strong.In(theme.Accent)
	}
	return scene.Style{Fill: theme.Panel, Stroke: theme.Grid, Width: 0.5}, scene.Quiet
}

func (v pathView) stripKeys(stops []stop) []sheet.Key {
	var merges, setups, alternatives bool
	for _, s := range stops[1:] {
		merges, setups = merges || len(s.made) > 0, setups || len(s.made) == 0 && s.step.Changed
		for d, value := range s.step.Options {
			alternatives = alternatives || d != s.step.Dir && value == v.Answer
		}
	}
	var keys []sheet.Key
	if setups {
		keys = append(keys, sheet.SignKey(v.Say("path.setup"), v.Say("key.setup")))
	}
	if merges {
		ringed := sheet.Swatch(scene.Style{Fill: theme.Accent}).Scaled(0.75).Padded(3, 3).Boxed(scene.Style{Stroke: theme.Accent, Width: 1.6}, 5)
		keys = append(keys, sheet.Key{Sample: ringed, Words: v.Say("key.made")})
	}
	if alternatives {
		keys = append(keys, sheet.Key{Sample: sheet.Swatch(winningStyle), Words: v.Say("key.alternative", "Answer", v.Answer)})
	}
	return keys
}
