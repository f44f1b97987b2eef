package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/tiletree/tiletree/render/internal/document/page"
	"github.com/tiletree/tiletree/render/internal/paint/pdf"
	"github.com/tiletree/tiletree/render/internal/paint/raster"
	"github.com/tiletree/tiletree/render/internal/paint/scene"
	"github.com/tiletree/tiletree/render/internal/paint/svg"
)

// A Format is a kind of file for a document or a figure. Its name is its usual extension.
type Format string

// The formats.
const (
	Text     Format = "text" // wrapped for a terminal
	Markdown Format = "md"
	HTML     Format = "html" // one file that needs no network

	DOT Format = "dot" // for Graphviz
	SVG Format = "svg"
	PNG Format = "png"
	PDF Format = "pdf"
	GIF Format = "gif"
)

// A FormatSpec tells a front end how to offer a format.
type FormatSpec struct {
	Name Format
	// Extension is another ending that its files may have.
	Extension string
	// Binary is set for a format that a terminal cannot show.
	Binary bool
	// OneFrame is set for a picture format in which each frame needs a file of its own.
	OneFrame bool

	document func(io.Writer, page.Page, DocumentOptions) error
	figure   func(context.Context, io.Writer, *Figure) error
}

// formats has a row for each format. The first for documents and the first for figures are the defaults.
var formats = []FormatSpec{
	{Name: Text, Extension: "txt", document: writeText},
	{Name: Markdown, Extension: "markdown", document: writeMarkdown},
	{Name: HTML, Extension: "htm", document: writeHTML},
	{Name: DOT, Extension: "gv", figure: writeDOT},
	{Name: SVG, OneFrame: true, figure: writeSVG},
	{Name: PNG, Binary: true, OneFrame: true, figure: writePNG},
	{Name: PDF, Binary: true, figure: writePDF},
	{Name: GIF, Binary: true, figure: writeGIF},
}

// Spec returns the row of the format that has this name or extension, or else the zero FormatSpec.
func (f Format) Spec() FormatSpec {
	for _, spec := range formats {
		if f != "" && (f == spec.Name || string(f) == spec.Extension) {
			return spec
		}
	}
	return FormatSpec{}
}

// FigureFormats returns the names of the formats for a figure, the default first.
func FigureFormats() []string {
	return formatNames(func(spec FormatSpec) bool { return spec.figure != nil })
}

func formatNames(wanted func(FormatSpec) bool) (names []string) {
	for _, spec := range formats {
		if wanted(spec) {
			names = append(names, string(spec.Name))
		}
	}
	return names
}

func writeText(w io.Writer, p page.Page, o DocumentOptions) error {
	const usualWidth = 80
	return p.Terminal(w, cmp.Or(max(o.Width, 0), usualWidth), o.Color)
}

func writeMarkdown(w io.Writer, p page.Page, o DocumentOptions) error {
	return p.Markdown(w, page.Images{Store: o.SaveFigure, PNG: o.PNGFigures, BaseURL: o.BaseURL})
}

func writeHTML(w io.Writer, p page.Page, _ DocumentOptions) error { return p.HTML(w) }

func writeDOT(_ context.Context, w io.Writer, f *Figure) error {
	if f.graph == nil {
		return errors.New("an icicle, a chart or a sequence of frames has no DOT form: choose svg, png, pdf or gif")
	}
	return f.graph.WriteDOT(w, f.palette)
}

func writeSVG(_ context.Context, w io.Writer, f *Figure) error {
	s, err := f.onlyFrame(SVG)
	if err != nil {
		return err
	}
	return svg.Write(w, s, f.palette)
}

func writePNG(ctx context.Context, w io.Writer, f *Figure) error {
	s, err := f.onlyFrame(PNG)
	if err != nil {
		return err
	}
	density := 2.0 // sharp on dense screens, where the size is ours to choose
	if f.sized || raster.Check(s, density) != nil {
		density = 1
	}
	return raster.WritePNG(ctx, w, s, f.palette, density)
}

func writePDF(ctx context.Context, w io.Writer, f *Figure) error {
	frames, err := f.frames()
	if err != nil {
		return err
	}
	return pdf.Write(ctx, w, frames, f.palette)
}

func writeGIF(ctx context.Context, w io.Writer, f *Figure) error {
	frames, err := f.frames()
	if err != nil {
		return err
	}
	return raster.WriteGIF(ctx, w, frames, f.palette, 1)
}

func (f *Figure) onlyFrame(format Format) (scene.Scene, error) {
	frames, err := f.frames()
	switch {
	case err != nil:
		return scene.Scene{}, err
	case frames.Count > 1:
		return scene.Scene{}, fmt.Errorf("one %s file cannot hold %d frames: choose pdf or gif, or write each frame on its own", format, frames.Count)
	}
	return frames.Frame(0), nil
}
