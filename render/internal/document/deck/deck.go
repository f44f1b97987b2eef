// Package deck makes a lecture of a search: slides of one idea each, written as PDF pages or as Marp Markdown.
// Its pictures are the ordinary views, drawn bare.
package deck

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tiletree/tiletree/render/internal/figure/sheet"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/msg"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
	"github.com/tiletree/tiletree/trace/phrase"
)

// A Deck is a lecture's slides, in order.
type Deck struct {
	printer *msg.Printer
	Palette *theme.Palette
	Slides  []Slide
}

// A Slide is one idea. All its words are plain text.
type Slide struct {
	Section string // the name by which it is chosen
	Layout  Layout
	Title   string
	Points  []string
	Notes   string   // for the speaker
	Line    string   // of code, below the points
	Code    []string // the Figure as text, where it is a listing that can be edited
	Figure  scene.Scene

	drawings []drawing // the ways to make the Figure, the best first
}

// A drawing makes a picture that fills the options' canvas.
type drawing func(view.Options) (scene.Scene, error)

// A Layout says where a slide has its words and its figure.
type Layout string

// The layouts.
const (
	Cover Layout = "cover" // only words
	Wide  Layout = "wide"  // two lines of words above the figure
	Coded Layout = "coded" // the same, with a line of code between them
	Split Layout = "split" // the words stand to the left of the figure
)

// assemble keeps the slides of some sections, or all, and draws their figures.
// A slide that is about a figure is left out if no drawing of it is legible.
func assemble(ctx context.Context, slides []Slide, o Options) (Deck, error) {
	var known []string
	for _, s := range slides {
		known = append(known, s.Section)
	}
	for _, name := range o.Sections {
		if !slices.Contains(known, name) {
			return Deck{}, phrase.Errorf("this lecture has no section %q: choose from %s", name, strings.Join(slices.Compact(known), ", "))
		}
	}
	d := Deck{printer: o.Printer, Palette: cmp.Or(o.Palette, theme.Light)}
	for _, s := range slides {
		if ctx.Err() != nil {
			return Deck{}, context.Cause(ctx)
		}
		if len(o.Sections) > 0 && !slices.Contains(o.Sections, s.Section) {
			continue
		}
		if err := s.draw(o.Printer); err != nil {
			return Deck{}, err
		}
		s.Points = slices.DeleteFunc(s.Points, func(point string) bool { return point == "" })
		if s.hasFigure() || s.Layout == Cover || s.Layout == Split {
			d.Slides = append(d.Slides, s)
		} else if o.LeftOut != nil {
			o.LeftOut(s.Title)
		}
	}
	if len(d.Slides) == 0 {
		return Deck{}, phrase.Errorf("those sections have no figure that is legible on a slide")
	}
	return d, nil
}

func (s *Slide) draw(printer *msg.Printer) error {
	for _, draw := range s.drawings {
		figure, err := draw(view.Options{Printer: printer, Bare: true, Canvas: s.Layout.canvas()})
		if err != nil {
			return err
		}
		if figure.SmallestText() >= sheet.LegibleText-1e-3 {
			s.Figure = figure
			return nil
		}
	}
	return nil
}

func (s Slide) hasFigure() bool { return s.Figure.W > 0 }
