// Package svg paints scenes as SVG: files that stand alone, and elements for a page.
package svg

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// Write paints a file that looks the same everywhere: it has its own background, and its letters as outlines.
func Write(w io.Writer, s scene.Scene, palette *theme.Palette) error {
	p := painter{Writer: bufio.NewWriter(w), palette: palette}
	p.open(s, `xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(p, "<title>%s</title>\n", escape(s.Alt))
	p.defineGlyphs(s)
	p.rect(scene.Rect{W: math.Ceil(s.W), H: math.Ceil(s.H), Style: scene.Style{Fill: theme.Paper}})
	p.items(s.Items)
	fmt.Fprintln(p, "</svg>")
	return p.Flush()
}

// Inline returns an element for a page that includes [StyleSheet]. It uses the reader's
// fonts and the page's colours, and has no ids, so a page may hold any number of them.
func Inline(s scene.Scene) string {
	var element strings.Builder
	p := painter{Writer: bufio.NewWriter(&element)}
	p.open(s, `class="tt"`)
	p.items(s.Items)
	fmt.Fprint(p, "</svg>")
	_ = p.Flush() // a Builder takes everything
	return element.String()
}

// Fonts whose widths are near those of the embedded one, by which all text was measured.
const fontFamilies = `'Noto Sans KR','Noto Sans CJK KR','Apple SD Gothic Neo','Malgun Gothic',Arial,sans-serif`

// StyleSheet returns the CSS that [Inline] figures need. It includes [theme.StyleSheet].
func StyleSheet() string {
	var css strings.Builder
	fmt.Fprintf(&css, "%ssvg.tt{max-width:100%%;height:auto;overflow:visible;font-family:%s}\n", theme.StyleSheet(), fontFamilies)
	for _, c := range theme.Colors() {
		fmt.Fprintf(&css, ".f-%[1]s{fill:%[2]s}.s-%[1]s{stroke:%[2]s}", c, c.Var())
	}
	return css.String() + "\n"
}

// A painter leaves write errors to its Flush.
type painter struct {
	*bufio.Writer
	palette *theme.Palette // nil on a page
}

func (p painter) open(s scene.Scene, attributes string) {
	fmt.Fprintf(p, `<svg %s width="%[2]s" height="%[3]s" viewBox="0 0 %[2]s %[3]s" fill="none" stroke-linejoin="round" role="img" aria-label="%[4]s">`+"\n",
		attributes, number(math.Ceil(s.W)), number(math.Ceil(s.H)), escape(s.Alt))
}

func (p painter) items(items []scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case scene.Group:
			p.group(item)
		case scene.Rect:
			p.rect(item)
		case scene.Path:
			p.path(item)
		case scene.Mosaic:
			p.mosaic(item)
		case scene.Text:
			p.text(item)
		}
	}
}

func (p painter) group(g scene.Group) {
	attributes := transform(g.At, g.Scale)
	if g.Node != "" {
		attributes = ` data-node="` + escape(g.Node) + `"` + attributes
	}
	if attributes == "" {
		p.items(g.Items)
		return
	}
	fmt.Fprintf(p, "<g%s>\n", attributes)
	p.items(g.Items)
	fmt.Fprintln(p, "</g>")
}

func transform(at scene.Point, scale float64) string {
	var steps []string
	if at != (scene.Point{}) {
		steps = append(steps, "translate("+point(at)+")")
	}
	if scale != 1 {
		steps = append(steps, "scale("+strconv.FormatFloat(scale, 'g', 5, 64)+")")
	}
	if steps == nil {
		return ""
	}
	return ` transform="` + strings.Join(steps, " ") + `"`
}

// style returns the attributes that paint a shape.
func (p painter) style(s scene.Style) string {
	var attributes string
	var classes []string
	for i, c := range [...]theme.Color{s.Fill, s.Stroke} {
		property := [...]string{"fill", "stroke"}[i]
		switch {
		case c == theme.None:
		case p.palette == nil:
			classes = append(classes, property[:1]+"-"+c.String())
		default:
			attributes += " " + property + `="` + p.palette[c].String() + `"`
		}
	}
	if classes != nil {
		attributes = ` class="` + strings.Join(classes, " ") + `"`
	}
	if s.Stroke != theme.None {
		attributes += ` stroke-width="` + number(s.Width) + `"`
	}
	if dashes := s.Dashes(); dashes != nil {
		attributes += ` stroke-dasharray="` + number(dashes[0]) + " " + number(dashes[1]) + `"`
	}
	return attributes
}

func number(x float64) string {
	// The nudge settles exact halves alike on processors that round their products differently.
	return strconv.FormatFloat(math.Floor(x*100+0.500001)/100, 'f', -1, 64)
}

func point(p scene.Point) string { return number(p.X) + " " + number(p.Y) }

func escape(text string) string { return html.EscapeString(scene.Clean(text)) }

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
