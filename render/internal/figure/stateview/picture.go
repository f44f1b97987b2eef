package stateview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A picture is a node in a diagram: its call, its state below that, and last what it printed.
type picture struct {
	call, result []string // as lines
	resultInline bool     // the result follows the call on its last line
	resultBeside bool     // it stands beside the state, if it is narrower
	note         string   // says whose state it is, if not the node's own
	printed      []string
	silenced     bool        // there is no room for what it printed
	tint         theme.Color // shared by equal calls

	parts      []part   // but for the arguments that the call spells out
	dropped    []string // the names of the parts that there is no room for
	hasMore    bool     // an ellipsis stands for those
	ofParent   bool     // the node is a cut, which was tried on this state
	partial    bool     // the recording lacks some of the state
	changes    []square // from the parent's state
	rejected   map[square]diagram.Tag
	tall       bool // as in [view.Detail]
	colorsOnly bool // grids are small, and have no text
	unfinished bool // the result and the output only keep their room
}

func textPicture(text string) picture {
	return picture{parts: []part{{Part: state.Part{Kind: state.Text, Rows: [][]state.Cell{{{Text: text}}}}}}}
}

func (p picture) isEmpty() bool { return len(p.parts) == 0 && p.call == nil && p.printed == nil }

func (p picture) Scene(look diagram.Look) scene.Scene {
	const radius = 4
	inside := p.partsScene().Padded(6, 3)
	switch {
	case p.call != nil || p.result != nil || p.printed != nil || p.note != "":
		inside = p.callScene().Padded(6, 3)
	case p.isOneGrid():
		inside = p.cells(p.parts[0]).Padded(1.5, 1.5)
	}
	frame := look.Frame()
	out := frame.Width/2 - 0.5 // a thick frame grows outward, and leaves the cells whole
	s := inside.Boxed(scene.Style{Fill: cmp.Or(p.tint, theme.Paper)}, radius)
	s.Add(scene.Rect{X: -out, Y: -out, W: s.W + 2*out, H: s.H + 2*out, Radius: radius + out, Style: frame})
	return s
}

// callScene sets the call over the state, and the output under it.
func (p picture) callScene() scene.Scene {
	result := diagram.Lines(p.result, scene.Strong, scene.Middle)
	var note, parts, printed scene.Scene
	if p.note != "" {
		note = scene.Label(p.note, scene.Quiet)
	}
	if len(p.parts) > 0 {
		parts = p.partsScene()
	}
	if p.printed != nil {
		printed = printedScene(p.printed).Padded(0, 2)
	}
	if p.unfinished {
		result.Items, printed.Items = nil, nil
	}
	if p.unfinished && p.result != nil {
		result = scene.Label("= ?", scene.Quiet).Centered(result.W, result.H)
	}
	call := p.call
	if p.resultBeside && result.W < parts.W {
		parts, result = scene.Row(scene.Middle, 4, parts, result), scene.Scene{}
	}
	if last := len(call) - 1; p.resultInline {
		call, result = call[:last], scene.Row(scene.Middle, 4, scene.Label(call[last], scene.Plain), result)
	}
	head := scene.Column(scene.Middle, -1, diagram.Lines(call, scene.Plain, scene.Middle), result)
	return scene.Column(scene.Middle, 1, head, note, parts, printed)
}

// printedSign stands before a program's output where there is only text.
const printedSign = ">"

// printedScene sets output as a terminal shows it.
func printedScene(lines []string) scene.Scene {
	return diagram.Lines(lines, scene.Code.In(theme.OnStrong), scene.Start).Padded(5, 0.5).Boxed(scene.Style{Fill: theme.Ink}, 3)
}

// isOneGrid reports whether the picture needs no name and no margin.
func (p picture) isOneGrid() bool {
	return len(p.parts) == 1 && p.parts[0].Kind != state.Text && p.heading(p.parts[0]) == ""
}

// heading returns a part's name with its indexes. A lone grid needs no name, nor does the one part that was kept of several.
func (p picture) heading(part part) string {
	if part.indexes == "" && len(p.parts) == 1 && (part.Kind == state.Grid || part.Kind == state.Row && p.dropped != nil) {
		return ""
	}
	return scene.Quiet.Clip(part.Name, widestPart) + part.indexes
}

// underName reports whether a part is too large to stand beside its name.
func (p part) underName() bool { return p.Kind == state.Grid || p.indexes != "" && len(p.Rows[0]) > 6 }

// partsScene sets each part beside or under its name.
func (p picture) partsScene() scene.Scene {
	const gap = 7
	names, values := make([]scene.Scene, len(p.parts)), make([]scene.Scene, len(p.parts))
	nameWidth := 0.0
	for i, part := range p.parts {
		if heading := p.heading(part); heading != "" {
			names[i] = scene.Label(heading, scene.Quiet)
		}
		if part.Kind == state.Text {
			values[i] = p.textScene(part.Rows[0][0])
		} else {
			values[i] = p.cells(part).Padded(0, 1.5)
		}
		if !part.underName() {
			nameWidth = max(nameWidth, names[i].W)
		}
	}
	var lines []scene.Scene
	for i, part := range p.parts {
		if part.underName() {
			lines = append(lines, names[i], values[i])
			continue
		}
		names[i].W = nameWidth
		lines = append(lines, scene.Row(scene.Middle, gap, names[i], values[i]))
	}
	if p.hasMore {
		lines = append(lines, scene.Label("…", scene.Quiet))
	}
	return scene.Column(scene.Start, -1, lines...).Centered(14, scene.Plain.LineHeight())
}

func (p picture) textScene(c state.Cell) scene.Scene {
	font := scene.Plain
	switch {
	case c.Changed:
		font = scene.Strong
	case c.Missing:
		font = scene.Quiet
	}
	return diagram.Lines(view.Detail{Tall: p.tall}.Wrapped(c.Text, font, widestLabel*0.8, 3), font, scene.Start)
}

// shows reports whether one of the picture's texts is a given one.
func (p picture) shows(text string) bool {
	return slices.ContainsFunc(p.parts, func(part part) bool { return part.Kind == state.Text && part.Rows[0][0].Text == text })
}

// spells reports whether a label such as "n=3, k=2" only repeats what the picture shows.
func (p picture) spells(label string) bool {
	for setting := range strings.SplitSeq(label, ",") {
		name, value, _ := strings.Cut(strings.ReplaceAll(setting, " ", ""), "=")
		if !slices.ContainsFunc(p.parts, func(part part) bool {
			return name != "" && part.Name == name && part.Kind == state.Text && part.Rows[0][0].Text == value
		}) {
			return false
		}
	}
	return true
}

// showsEmpty reports whether a square of a grid is in sight, and empty.
func (p picture) showsEmpty(s square) bool {
	return slices.ContainsFunc(p.parts, func(part part) bool {
		r, c := s.row-part.top, s.column-part.left
		return part.index == s.part && part.Kind == state.Grid && r >= 0 && r < len(part.Rows) && c >= 0 && c < len(part.Rows[r]) && isBlank(part.Rows[r][c])
	})
}

// hasCell reports whether a row or a grid shows a cell of some kind.
func (p picture) hasCell(is func(state.Cell) bool) bool {
	return slices.ContainsFunc(p.parts, func(part part) bool {
		return part.Kind != state.Text && slices.ContainsFunc(part.Rows, func(row []state.Cell) bool { return slices.ContainsFunc(row, is) })
	})
}
