package stateview

import (
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/state"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A picture is a state in a diagram.
type picture struct {
	parts      []part
	hasMore    bool     // some parts are left out
	changes    []square // from the parent's state
	rejected   map[square]diagram.Tag
	colorsOnly bool // grids are small, and have no text
}

func textPicture(text string) picture {
	return picture{parts: []part{{Part: state.Part{Kind: state.Text, Rows: [][]state.Cell{{{Text: text}}}}}}}
}

func (p picture) Scene(look diagram.Look) scene.Scene {
	inside := p.partsScene().Padded(6, 3)
	if p.isOneGrid() {
		inside = p.cells(p.parts[0]).Padded(1.5, 1.5)
	}
	const radius = 4
	frame := look.Frame()
	out := frame.Width/2 - 0.5 // a thick frame grows outward, and leaves the cells whole
	s := inside.Boxed(scene.Style{Fill: theme.Paper}, radius)
	s.Add(scene.Rect{X: -out, Y: -out, W: s.W + 2*out, H: s.H + 2*out, Radius: radius + out, Style: frame})
	return s
}

// isOneGrid reports whether the picture needs no name and no margin.
func (p picture) isOneGrid() bool {
	return len(p.parts) == 1 && (p.parts[0].Kind == state.Grid || p.parts[0].Kind == state.Row && p.parts[0].Name == "")
}

// partsScene sets each text or row after its name, and each grid under its name.
func (p picture) partsScene() scene.Scene {
	const gap = 7
	names, values := make([]scene.Scene, len(p.parts)), make([]scene.Scene, len(p.parts))
	nameWidth := 0.0
	for i, part := range p.parts {
		if part.Name != "" {
			names[i] = scene.Label(part.Name, scene.Quiet)
		}
		if part.Kind == state.Text {
			values[i] = textScene(part.Rows[0][0])
		} else {
			values[i] = p.cells(part).Padded(0, 1.5)
		}
		if part.Kind != state.Grid {
			nameWidth = max(nameWidth, names[i].W)
		}
	}
	var lines []scene.Scene
	for i, part := range p.parts {
		if part.Kind == state.Grid {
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

func textScene(c state.Cell) scene.Scene {
	font := scene.Plain
	if c.Changed {
		font = scene.Strong
	}
	var lines []scene.Scene
	for _, line := range wrapped(c.Text, font, widestLabel, 2) {
		lines = append(lines, scene.Label(line, font))
	}
	return scene.Column(scene.Start, -1, lines...)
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

// boldensChange reports whether a text is bold because it changed, beside others that may not be.
func (p picture) boldensChange() bool { return len(p.parts) > 1 && len(p.changes) > 0 }

// marksChange reports whether a cell is outlined as changed.
func (p picture) marksChange() bool {
	return slices.ContainsFunc(p.parts, func(part part) bool {
		return part.Kind != state.Text && slices.ContainsFunc(p.changes, func(s square) bool { return s.part == part.index })
	})
}
