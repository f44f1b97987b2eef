package deck

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// A marpSlide is a slide as Markdown.
type marpSlide struct {
	Layout                   Layout
	Title, Notes, Line, Code string
	Points                   []string
	Figures                  []page.Figure

	LongTitle, LongPoints bool // they need smaller type, which Marp cannot choose for itself
}

// imageKeyword matches the words of an image's description that Marp takes as orders to move, size or filter it.
var imageKeyword = regexp.MustCompile(`(^|\s)(bg|[wh]:|width:|height:|blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia)`)

// Marp returns the deck as a page whose Markdown is in Marp's dialect.
func (d Deck) Marp() page.Page {
	var slides []marpSlide
	for i, s := range d.Slides {
		m := marpSlide{Layout: s.Layout, Title: page.Escape(s.Title), Notes: strings.ReplaceAll(scene.Clean(s.Notes), "--", "- -")}
		m.LongTitle, m.LongPoints = s.titleBox().overflows(), s.pointsBox().overflows()
		for _, point := range s.Points {
			m.Points = append(m.Points, page.EscapeParagraph(point))
		}
		if s.Line != "" {
			m.Line = page.CodeBlock(scene.Clean(s.Line))
		}
		switch {
		case s.Code != nil:
			m.Code = page.CodeBlock(strings.Join(s.Code, "\n"))
		case s.hasFigure():
			s.Figure.Alt = imageKeyword.ReplaceAllString(s.Figure.Alt, "$1\u2060$2") // an invisible joiner hides the word
			m.Figures = []page.Figure{{
				Name: fmt.Sprintf("%02d-%s", i+1, s.Section),
				Draw: func(float64) (scene.Scene, error) { return s.Figure, nil },
			}}
		}
		slides = append(slides, m)
	}
	colors := d.Palette
	return page.Page{Printer: d.printer, Template: "slides/marp.md.tmpl", Palette: colors, Data: map[string]any{
		"Lang": d.printer.Lang(), "Slides": slides,
		"Paper": colors[theme.Paper], "Ink": colors[theme.Ink], "Muted": colors[theme.Muted], "Panel": colors[theme.Panel],
	}}
}
