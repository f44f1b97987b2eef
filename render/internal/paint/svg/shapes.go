package svg

import (
	"fmt"
	"strconv"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
)

func (p painter) rect(r scene.Rect) {
	corners := ""
	if r.Radius > 0 {
		corners = ` rx="` + number(min(r.Radius, r.W/2, r.H/2)) + `"`
	}
	fmt.Fprintf(p, `<rect x="%s" y="%s" width="%s" height="%s"%s%s/>`+"\n",
		number(r.X), number(r.Y), number(r.W), number(r.H), corners, p.style(r.Style))
}

func (p painter) path(path scene.Path) {
	fmt.Fprintf(p, `<path d="%s"%s/>`+"\n", pathData(path), p.style(path.Style))
}

func pathData(path scene.Path) []byte {
	var data []byte
	for _, step := range path.Steps {
		data = append(data, byte(step.Verb))
		if step.Verb == scene.Curve {
			data = append(data, point(step.C1)+" "+point(step.C2)+" "...)
		}
		if step.Verb != scene.Close {
			data = append(data, point(step.To)...)
		}
	}
	return data
}

// mosaic paints each square as a short thick stroke on a grid of whole numbers, which takes the fewest bytes.
func (p painter) mosaic(m scene.Mosaic) {
	side := m.Side / m.Pitch
	stroke := "h" + number(side)
	data := make([]byte, 0, 12*len(m.Squares))
	for _, square := range m.Squares {
		data = strconv.AppendInt(append(data, 'M'), int64(square[1]), 10)
		data = strconv.AppendInt(append(data, ' '), int64(square[0]), 10)
		data = append(data, stroke...)
	}
	fmt.Fprintf(p, `<path%s d="%s"%s/>`+"\n",
		transform(scene.Point{X: m.At.X, Y: m.At.Y + m.Side/2}, m.Pitch), data, p.style(scene.Style{Stroke: m.Fill, Width: side}))
}
