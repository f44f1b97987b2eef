package render

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/tiletree/tiletree/render/internal/figure/diagram"
	"github.com/tiletree/tiletree/render/internal/figure/view"
	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/theme"
)

// The limits of a figure. Each is reported before the memory is spent.
var (
	ErrTooManyNodes  = diagram.ErrTooManyNodes // more than 5,461 nodes through Graphviz
	ErrTooManyFrames = view.ErrTooManyFrames   // more than 400 nodes to play
	ErrTooLarge      = scene.ErrTooLarge       // too many pixels for PNG or GIF, or shapes for PDF
)

// ErrNoLine refuses the path view of a search that has no score or solution, unless a node is named.
var ErrNoLine = view.ErrNoLine

// A Figure is a picture, or a sequence of frames, that can be written in several formats.
type Figure struct {
	drawing
	palette *theme.Palette
	sized   bool
}

// A drawing is what a view makes.
type drawing struct {
	graph *diagram.Diagram // nil where there is no DOT
	// frames waits for its first use, because DOT needs no layout.
	frames func() (scene.Frames, error)
}

// film returns a drawing with no DOT form.
func film(frames scene.Frames) drawing {
	return drawing{frames: func() (scene.Frames, error) { return frames, nil }}
}

// laidOut returns the drawing of a view that leaves its layout to Graphviz.
func laidOut(d diagram.Diagram, err error) (drawing, error) {
	return drawing{&d, sync.OnceValues(func() (scene.Frames, error) {
		s, err := d.Scene()
		return scene.Still(s), err
	})}, err
}

// painted returns the drawing of a view that paints itself, and has a diagram only for DOT.
func painted(s scene.Scene, d diagram.Diagram, err error) (drawing, error) {
	return drawing{&d, film(scene.Still(s)).frames}, err
}

// Draw makes a figure.
func Draw(data FigureData, o FigureOptions) (*Figure, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	spec := o.View.Spec()
	if !slices.Contains(spec.Takes, "root") {
		o.Root = ""
	}
	if !slices.Contains(spec.Takes, "path") {
		o.Path = ""
	}
	return o.figure(spec.draw(data, o))
}

func (o FigureOptions) figure(d drawing, err error) (*Figure, error) {
	if err != nil {
		return nil, err
	}
	return &Figure{d, palettes[cmp.Or(o.Theme, LightTheme)], o.Size != Size{}}, nil
}

// Write writes the figure. The same figure always gives the same bytes.
func (f *Figure) Write(ctx context.Context, w io.Writer, format Format) error {
	write := format.Spec().figure
	if write == nil {
		return fmt.Errorf("unknown format %q: choose from %s", format, strings.Join(FigureFormats(), ", "))
	}
	return write(ctx, w, f)
}

// Frames returns each frame as a figure of its own.
func (f *Figure) Frames() ([]*Figure, error) {
	frames, err := f.frames()
	if err != nil {
		return nil, err
	}
	figures := make([]*Figure, frames.Count)
	for i := range figures {
		one := scene.Frames{Count: 1, Frame: func(int) scene.Scene { return frames.Frame(i) }}
		figures[i] = &Figure{film(one), f.palette, f.sized}
	}
	return figures, nil
}

// Legibility says how well a painted figure can be read.
type Legibility struct {
	// SmallestText is in pixels. Under [LegibleText], the options did not allow enough folding for the size.
	SmallestText float64
	// Missing holds the characters that the embedded font lacks. PNG, PDF and GIF show them as boxes.
	Missing string
}

// Legibility measures the figure's text.
func (f *Figure) Legibility() (Legibility, error) {
	frames, err := f.frames()
	if err != nil {
		return Legibility{}, err
	}
	last := frames.Frame(frames.Count - 1)
	var missing []rune
	for item := range last.Flat() {
		if text, isText := item.(scene.Text); isText {
			missing = append(missing, []rune(font.Missing(text.Words))...)
		}
	}
	slices.Sort(missing)
	return Legibility{SmallestText: last.SmallestText(), Missing: string(slices.Compact(missing))}, nil
}
