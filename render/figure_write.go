package render

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/tiletree/tiletree/render/internal/paint/font"
	"github.com/tiletree/tiletree/render/internal/paint/pdf"
	"github.com/tiletree/tiletree/render/internal/paint/raster"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/svg"
)

// A FigureFormat is a kind of file that a figure can be written as.
type FigureFormat string

// The formats. PDF and GIF hold any number of frames, the others one.
const (
	DOT FigureFormat = "dot" // for Graphviz; not for the icicle or for frames
	SVG FigureFormat = "svg"
	PNG FigureFormat = "png"
	PDF FigureFormat = "pdf"
	GIF FigureFormat = "gif"
)

// Write writes the figure. The same figure always gives the same bytes.
func (f *Figure) Write(ctx context.Context, w io.Writer, format FigureFormat) error {
	if format == DOT {
		if f.graph == nil {
			return errors.New("an icicle, a chart or a sequence of frames has no DOT form: choose svg, png, pdf or gif")
		}
		return f.graph.WriteDOT(w, f.palette)
	}
	frames, err := f.frames()
	switch {
	case err != nil:
		return err
	case format == PDF:
		return pdf.Write(ctx, w, frames, f.palette)
	case format == GIF:
		return raster.WriteGIF(ctx, w, frames, f.palette, 1)
	case format != SVG && format != PNG:
		return fmt.Errorf("unknown format %q: choose from dot, svg, png, pdf, gif", format)
	case frames.Count > 1:
		return fmt.Errorf("one %s file cannot hold %d frames: choose pdf or gif, or write each frame on its own", format, frames.Count)
	case format == SVG:
		return svg.Write(w, frames.Frame(0), f.palette)
	}
	s, density := frames.Frame(0), 2.0 // sharp on dense screens, where the size is ours to choose
	if f.sized || raster.Check(s, density) != nil {
		density = 1
	}
	return raster.WritePNG(ctx, w, s, f.palette, density)
}

// Frames gives each frame as a figure of its own.
func (f *Figure) Frames() ([]*Figure, error) {
	frames, err := f.frames()
	if err != nil {
		return nil, err
	}
	figures := make([]*Figure, frames.Count)
	for i := range figures {
		figures[i] = &Figure{palette: f.palette, sized: f.sized}
		figures[i].show(scene.Frames{Count: 1, Frame: func(int) scene.Scene { return frames.Frame(i) }})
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
